import { sentencesOf } from '../sentences.ts';
import type { Place } from './phrase.ts';

export type Tense = 'past' | 'future' | undefined;
type Located = Pick<Place, 'text' | 'at' | 'end'>;

const TIME_CUE = /\b(?:in|during|since|until|till|before|after|through|throughout|between|as of|year|circa)\s+$/i;
const ANY_CUE = /\b(?:on|of|for|from|by|around|about|to|and|or|at|over|vs\.?|versus)\s+$/i;
const HABIT = /\b(?:every|each|every other|an?|any|per)\s+$/i;
const COUNTED =
  /^(?:\s|-)(?!(?:was|is|has|as|his|this|its|does|plus|versus|vs|thanks|unless|across|perhaps|always)\b)(?:[a-z]{1,20}s|people|men|women|children|feet|percent|bit|byte|word|piece|km|kg|mg|ml|ft|px|rpm|[ap]m|[KMG]B|USD|EUR|GBP)\b/;
const NAME_GOES_ON = /^(?:['’]s\b| (?!I\b)[A-Z][a-z])/;
const FUTURE =
  "will|won['’]t|shall|gonna|upcoming|coming up|can['’]t wait|looking forward|(?:I|we) (?:plan|hope|intend|want|need)|\\w{1,5}['’]ll|(?:am|is|are|\\w{1,5}['’](?:m|re)|what['’]s) (?:\\w{1,20} ){0,2}?(?:(?!\\w{0,5}thing)\\w{2,20}ing|due|scheduled|planned|booked|excited)";
const PAST =
  'was|were|did|had|been|went|got|came|took|made|saw|met|left|ran|won|lost|bought|sold|gave|began|found|spent|told|said|flew|drove|wrote|ate|paid|built|felt|sent|brought|held|\\w{1,20}[^\\We]ed';
const VERB = new RegExp(`\\b(?:(${FUTURE})|${PAST})\\b`, 'gi');
const INTENDED =
  /^(?:decided|agreed|promised|planned|intended|offered|arranged|resolved|voted|scheduled|expected|invited|asked) (?:\w+ ){0,2}to\b/i;
const SCHEDULED =
  /^(?:moved|pushed|shifted|postponed|delayed|extended|(?:re)?scheduled|booked|reserved|planned|arranged|bought|got)\b.* (?:to|for|until|till) (?:the )?$/i;
const CLAUSE_END = /;\s|\b(?:and|but|so)\b/;

export function follows(words: RegExp, { text, at }: Place): boolean {
  return words.test(text.slice(Math.max(0, at - 20), at));
}

export function precedes(words: RegExp, { text, end }: Place): boolean {
  return words.test(text.slice(end, end + 24));
}

/** After a word that seldom leads to anything but a time, or with no other words at all. */
export function isCued(place: Place): boolean {
  return place.expected || follows(TIME_CUE, place) || place.end - place.at >= place.text.length - 1;
}

/** After a word that could lead to a time, and as well to a person or an amount. */
export function isHinted(place: Place): boolean {
  return isCued(place) || follows(ANY_CUE, place);
}

export function isHabit(place: Place): boolean {
  return follows(HABIT, place);
}

/** As in "2048 bits". */
export function isAmount(place: Place): boolean {
  return precedes(COUNTED, place);
}

/** As in "June's" or "April Jones". */
export function isName(place: Place): boolean {
  return precedes(NAME_GOES_ON, place);
}

export function isCapitalised(word: string, { text, at, end }: Place): boolean {
  return text.slice(at, end).includes(word.charAt(0).toUpperCase());
}

/** The sentence's nearest telling verb before the phrase, or else its first one after. */
function tellingVerb({ text, at, end }: Located): { tense: Tense; upToPhrase: string } {
  // With the phrase's first letter, since a sentence may start there.
  const before = (sentencesOf(text.slice(Math.max(0, at - 160), at + 1)).at(-1) ?? '').slice(0, -1);
  const after = sentencesOf(text.slice(end, end + 80))[0]?.split(CLAUSE_END)[0] ?? '';
  const leading = [...before.matchAll(VERB)].at(-1);
  const verb = leading ?? [...after.matchAll(VERB)][0];
  return { tense: verb && (verb[1] ? 'future' : 'past'), upToPhrase: leading ? before.slice(leading.index) : '' };
}

export function tenseAt(place: Located): Tense {
  return tellingVerb(place).tense;
}

/** Which way a date with no year or week points. A plan that was made says nothing of whether its day has come. */
export function leaningAt(place: Located): Tense {
  const { tense, upToPhrase } = tellingVerb(place);
  return INTENDED.test(upToPhrase) || SCHEDULED.test(upToPhrase) ? undefined : tense;
}
