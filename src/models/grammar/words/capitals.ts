import { FRAME_VERBS } from '../frames/verbs.ts';
import { GREETINGS } from '../vocabulary/moods.ts';
import { COMPANIONS, FEMALE_NOUNS, HONORIFICS, JOBS, MALE_NOUNS } from '../vocabulary/people.ts';
import { ORGANIZATION_WORDS, SCHOOLS, VAGUE } from '../vocabulary/things.ts';
import { wordSet } from '../vocabulary/word-set.ts';
import { isCalendarWord } from './date-words.ts';
import { isListedName } from './names.ts';
import { isInDictionary, verbAmong } from './tagger.ts';
import { isCapitalised, isOneOf, isTagged, merged, type Token } from './token.ts';

const STRESSED = wordSet('not so really never very absolutely do am is are was and the my all no love hate');
const ABSTRACT = /(?:..ing|tion|sion|ness|ity|ment|ship|[^s]s)$/;
const NAME_STARTERS = wordSet('new north south east west great united royal national general first saint');
const BEFORE_NAME = wordSet('at in to for from joined left quit married and');
const SINGULAR_AUXILIARIES = wordSet("is was has had does did can 's and no");

function opens(sentence: Token[], at: number): boolean {
  return at === 0 || sentence[at - 1]?.word === ':';
}

/** Whether a capital letter marks a name, and not the start of a sentence or a raised voice. */
export function capitalMarksName(sentence: Token[]): (token: Token, at: number) => boolean {
  const isShouted = sentence.length > 3 && !sentence.some(({ text }) => /\p{Ll}/u.test(text));
  return ({ word, text }, at) => {
    if (GREETINGS.has(word) || (isCalendarWord(word) && word.endsWith('day'))) return false;
    if (!isInDictionary(word)) return !opens(sentence, at) || !isCoinage(word) || isCapitalised(sentence[at + 1]);
    if (isShouted) return false;
    if (text.length > 1 && text === text.toUpperCase()) return !STRESSED.has(word) && !verbAmong(FRAME_VERBS, word);
    return !opens(sentence, at);
  };
}

/** Missing from the dictionary, but made of its words: "Long-term", "Journaling". */
function isCoinage(word: string): boolean {
  if (word.includes('-')) return word.split('-').every((part) => isInDictionary(part) || /^\d/.test(part));
  return /(?:ing|ed|ly)$/.test(word) && isInDictionary(word.replace(/(?:ing|ed|ly)$/, ''));
}

/** An ordinary word at the start of a sentence may be a name too, going by what follows it. */
export function markOpeningNames(sentence: Token[]): void {
  sentence.forEach((token, at) => {
    if (!opens(sentence, at) || !isCapitalised(token) || isTagged(token, 'PROPN', 'NAME', 'DATE', 'OPAQUE')) return;
    if (GREETINGS.has(token.word)) return;
    const [next, afterNext] = [sentence[at + 1], sentence[at + 2]];
    if (startsName(token, next, afterNext)) token.tag = 'PROPN';
    else if (actsAsSubject(token, sentence.slice(at + 1, at + 4))) {
      sentence[at] = { ...merged([token], 'NAME'), doubtful: !isListedName(token.word) };
    }
  });
}

function startsName(token: Token, next: Token | undefined, afterNext: Token | undefined): boolean {
  const { word, tag } = token;
  if (HONORIFICS.has(word) || NAME_STARTERS.has(word))
    return isTagged(next, 'PROPN') && word !== 'miss' && word !== 'great';
  if (next?.word === 'of') return isTagged(afterNext, 'PROPN') && (SCHOOLS.has(word) || ORGANIZATION_WORDS.has(word));
  if (isListedName(word) && tag !== 'AUX' && tag !== 'PRON') return isTagged(next, 'PROPN');
  if (isTagged(next, 'PROPN') && isOneOf(next, ORGANIZATION_WORDS) && tag === 'ADJ') return true;
  if (word === 'will') return isTagged(next, 'PROPN') && /(?:s|ed)$/.test(afterNext?.word ?? '');
  if (tag !== 'NOUN' || isPersonNoun(word) || (verbAmong(FRAME_VERBS, word) ?? word.endsWith('ing'))) return false;
  return isTagged(next, 'PROPN') || (/^\d+$/.test(next?.word ?? '') && !VAGUE.has(word));
}

function isPersonNoun(word: string): boolean {
  return [COMPANIONS, FEMALE_NOUNS, MALE_NOUNS, JOBS].some((nouns) => nouns.has(word));
}

function actsAsSubject({ word, tag }: Token, following: Token[]): boolean {
  const next = following.find((token) => token.tag !== 'ADV');
  if (!next || word === 'us') return false;
  const isListed = isListedName(word);
  if (isListed && tag === 'NOUN') return true;
  const isNounLike = tag === 'NOUN' || tag === 'ADJ' || (tag === 'VERB' && !/(?:ed|t)$/.test(word));
  if (!isListed && (!isNounLike || ABSTRACT.test(word) || VAGUE.has(word) || isPersonNoun(word))) return false;
  if (verbAmong(FRAME_VERBS, word)) return false;
  const verb = verbAmong(FRAME_VERBS, next.word);
  if (next.word === ',') return tag === 'NOUN' && /^(?:a|an|my|our|who|which)$/.test(following[1]?.word ?? '');
  return (
    isOneOf(next, SINGULAR_AUXILIARIES) ||
    (verb !== undefined && !next.word.endsWith('ing') && (verb !== next.word || verb === 'quit'))
  );
}

/** Someone who types no capitals still writes names: words that aren't in the dictionary, where a name would stand. */
export function markLowerCaseNames(sentence: Token[]): void {
  if (sentence.some((token, at) => at > 0 && isCapitalised(token))) return;
  sentence.forEach((token, at) => {
    const [previous, next] = [sentence[at - 1], sentence[at + 1]];
    if (!isTagged(token, 'NOUN', 'ADJ', 'VERB') || !/^\p{L}{2,}$/u.test(token.word) || isCapitalised(token)) return;
    const isUnknown = !isInDictionary(token.word) && !isCoinage(token.word) && !GREETINGS.has(token.word);
    const isListed = isListedName(token.word) || isListedName(`${token.word} ${next?.word}`);
    const isPlaced = !previous || isOneOf(previous, BEFORE_NAME) || isPersonNoun(previous.word);
    const isInstitution = isOneOf(next, ORGANIZATION_WORDS) || isOneOf(next, SCHOOLS);
    const continues = isTagged(previous, 'PROPN') && (isOneOf(token, ORGANIZATION_WORDS) || isOneOf(token, SCHOOLS));
    const isName = (isUnknown || isListed) && (isPlaced || isInstitution || isTagged(previous, 'PROPN'));
    if (isName || (continues && token.word !== 'works')) token.tag = 'PROPN';
  });
}
