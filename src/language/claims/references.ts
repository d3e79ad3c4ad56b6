import type { Excerpt, Mention } from '../../domain/facts/reading.ts';
import type { Span } from '../../domain/span.ts';
import { sentenceSpans } from '../sentences.ts';
import { anyWord } from '../vocabulary/any-word.ts';
import { HONORIFICS } from '../vocabulary/people.ts';
import { STOP_WORDS } from '../vocabulary/stop-words.ts';
import { contains, find, overlap, spansOf } from './find.ts';
import type { Party } from './parties.ts';
import { is, type Word, wordsIn } from './sentence.ts';

export interface Scene {
  excerpt: Excerpt;
  known: Mention[];
  english: boolean;
  sentence: Span;
  words: Word[];
}

const FIRST_PERSON = anyWord('I|me|my|we|our', 'gi');
const FIRST_PERSON_ELSEWHERE = anyWord(`je|j(?=['’])|moi|ich|mich|mir|yo|eu|io|ik|jag|jeg|я|меня`, 'gi');
const FIRST_PERSON_UNSPACED = /我|私|僕|저는|나는/gu;
const THIRD_PERSON = anyWord('he|she|him|his|her', 'gi');
const THIRD_PERSON_ELSEWHERE = anyWord('il|elle|er|sie|él|ella|ele|ela|lui|lei|hij|zij|он|она', 'gi');
const BEFORE_NO_PERSON = /^(?:at|in|on|the|joined|left|founded)$/i;
/** Inside these, "I" is whoever is being quoted. */
const DIRECT_SPEECH = /"[^"]*"|“[^”]*”|«[^»]*»|„[^“]*“|「[^」]*」/g;

function firstPersonIn({ excerpt: { text }, english, sentence }: Scene): Span[] {
  const speeches = spansOf(DIRECT_SPEECH, text);
  return (english ? [FIRST_PERSON] : [FIRST_PERSON_ELSEWHERE, FIRST_PERSON_UNSPACED])
    .flatMap((pattern) => spansOf(pattern, text, sentence))
    .filter((span) => !speeches.some((speech) => contains(speech, span)));
}

/** "York" in "New York" is another place, and "Lind" in "Tove Lind" may be another person. */
function isPartOfLongerName({ excerpt: { text }, english, words }: Scene, span: Span): boolean {
  if (!english || !/^\p{Lu}/u.test(text.slice(span.from))) return false;
  return words.some((word) => {
    const touches = /^ $/.test(text.slice(word.to, span.from)) || /^ $/.test(text.slice(span.to, word.from));
    if (!touches || !/^\p{Lu}\p{Ll}+$/u.test(word.text)) return false;
    return is(word, 'NAME') && !HONORIFICS.has(word.text.toLowerCase());
  });
}

/** The tagger knows few names as people's, so any name may be one unless the words around it say otherwise. */
function possiblePeople(words: Word[]): Word[] {
  const isName = (word: Word | undefined): boolean =>
    /^\p{Lu}\p{Ll}/u.test(word?.text ?? '') && is(word, 'NAME') && !STOP_WORDS.has(word?.text.toLowerCase() ?? '');
  return words.filter((word, at) => {
    if (!isName(word)) return false;
    const introduction = words.slice(0, at).findLast((other) => !isName(other));
    return !BEFORE_NO_PERSON.test(introduction?.text ?? '');
  });
}

/** A pronoun counts only if nobody else has been named since the sentence that last named this person. */
function isOnlyAntecedent({ excerpt, known }: Scene, { who, names }: Party, pronoun: Span): boolean {
  const earlier = [...excerpt.before.map(({ text }) => text), excerpt.text.slice(0, pronoun.from)].join('\n\n');
  const own = names.flatMap((name) => find(name, earlier));
  const sentences = sentenceSpans(earlier);
  const last = sentences.findLastIndex((sentence) => own.some((span) => contains(sentence, span)));
  const others = known.filter(({ name, type }) => type === 'PERSON' && !names.includes(name));
  if (last < 0 && (who === 'SPEAKER' || !who.namedIn || (who.namedIn !== 'TOPIC' && others.length > 0))) return false;
  const isOther = (span: Span): boolean => !own.some((name) => overlap(name, span));
  return sentences.slice(Math.max(last, 0)).every((sentence) => {
    const people = possiblePeople(wordsIn(earlier, sentence));
    return ![...people, ...others.flatMap(({ name }) => find(name, earlier, sentence))].some(isOther);
  });
}

/** The places where a sentence refers to a party. */
export function referencesTo(party: Party, scene: Scene): Span[] {
  const { excerpt, english, sentence } = scene;
  const written = party.names.flatMap((name) => find(name, excerpt.text, sentence));
  const named = written.filter((span) => !isPartOfLongerName(scene, span));
  if (party.who === 'SPEAKER') return [...named, ...firstPersonIn(scene)];
  if (party.who.type !== 'PERSON') return named;
  const pronouns = spansOf(english ? THIRD_PERSON : THIRD_PERSON_ELSEWHERE, excerpt.text, sentence);
  return [...named, ...pronouns.filter((pronoun) => isOnlyAntecedent(scene, party, pronoun))];
}
