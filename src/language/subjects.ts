import { uniq, uniqBy } from 'es-toolkit';
import { indexTerms } from './terms.ts';
import { isCalendarWord } from './vocabulary/calendar.ts';
import { RELATIVES } from './vocabulary/people.ts';
import { STOP_WORDS } from './vocabulary/stop-words.ts';
import { wordSet } from './vocabulary/word-set.ts';

/** "I", "you", and "he" or "she". No term is spelt like these. */
export const SPEAKER = '<I>';
export const LISTENER = '<you>';
export const SOMEONE = '<someone>';

/** The first person that a sentence refers to, unless only to address them. */
export interface Subject {
  /** The term of an earlier word that stands where a name would, and may be one. */
  perhaps?: string;
  /** One of the three marks, or the terms of a name with spaces between. */
  person?: string;
  /** It is about this kind of relative of that person. */
  relative?: string;
}

const PRONOUNS = new Map([
  ...[...wordSet('i im ive me my mine myself we our us')].map((word) => [word, SPEAKER] as const),
  ...[...wordSet('you your yours ur u')].map((word) => [word, LISTENER] as const),
  ...[...wordSet('he she his her hes shes')].map((word) => [word, SOMEONE] as const),
]);
const POSSESSIVES = wordSet('my our your ur his her');
const ARTICLES = wordSet('a an the');
const WORD = /(\p{L}[\p{L}\d_-]*)('s\b)?(?:'\p{L}+)?([,:!])?/gu;
/** In words, from a possessive to its noun: "my best friend". */
const REACH = 2;
const MOST_KEPT = 6;
const NONE: readonly never[] = [];

interface Word {
  written: string;
  lower: string;
  owns: boolean;
  pause: boolean;
}

function wordsIn(sentence: string): Word[] {
  return Array.from(sentence.matchAll(WORD), ([, written = '', owns, pause]) => ({
    written,
    lower: written.toLowerCase(),
    owns: owns !== undefined,
    pause: pause !== undefined,
  }));
}

const relativeOf = ({ lower }: Word): string | undefined =>
  RELATIVES.get(lower) ?? RELATIVES.get(lower.replace(/s$/, ''));

const looksLikeName = ({ written, lower }: Word): boolean =>
  /^\p{Lu}/u.test(written) && !STOP_WORDS.has(lower) && !isCalendarWord(lower);

const termsOf = (words: Word[]): string => indexTerms(words.map(({ lower }) => lower).join(' ')).join(' ');

/** Follows "my brother's wife" to its end. */
function relativeAfter(words: Word[], at: number): string | undefined {
  const { owns, lower } = words[at] as Word;
  if (!owns && !POSSESSIVES.has(lower)) return undefined;
  const next = words.slice(at + 1, at + 1 + REACH).findIndex(relativeOf);
  if (next < 0) return undefined;
  return [relativeOf(words[at + 1 + next] as Word), relativeAfter(words, at + 1 + next) ?? []].flat().join(' ');
}

function nameAt(words: Word[], at: number): Subject {
  let last = at;
  for (let next = words[last + 1]; next && looksLikeName(next); next = words[last + 1]) {
    if (words[last]?.owns || words[last]?.pause) break;
    last++;
  }
  return { person: termsOf(words.slice(at, last + 1)), relative: relativeAfter(words, last) };
}

/** "Bram, nice car" and "good luck, Bram", but not "Bram, who drives, is late". */
function isAddressed(words: Word[], at: number): boolean {
  if (!words[at]?.pause) return at === words.length - 1 && words[at - 1]?.pause === true;
  const aside = words.slice(at + 1, -1);
  return (
    at <= 2 && !(aside.some(({ pause }) => pause) && !words[at - 1]?.pause && !PRONOUNS.has(aside[0]?.lower ?? ''))
  );
}

function personAt(words: Word[], at: number): Subject | undefined {
  const word = words[at] as Word;
  const pronoun = PRONOUNS.get(word.lower);
  if (pronoun) return { person: pronoun, relative: relativeAfter(words, at) };
  if (isAddressed(words, at)) return undefined;
  const [relative, next] = [relativeOf(word), words[at + 1]];
  const goesOn = next !== undefined && looksLikeName(next) && !word.owns && !word.pause;
  if (relative && !goesOn && !ARTICLES.has(words[at - 1]?.lower ?? ''))
    return { person: SPEAKER, relative: [relative, relativeAfter(words, at) ?? []].flat().join(' ') };
  return looksLikeName(word) && (at > 0 || word.owns || (goesOn && !isAddressed(words, 1)))
    ? nameAt(words, at)
    : undefined;
}

export function subjectOf(sentence: string): Subject {
  const words = wordsIn(sentence);
  let opener: Word | undefined;
  for (const [at, word] of words.entries()) {
    const found = personAt(words, at);
    if (found) return { ...found, perhaps: opener && termsOf([opener]) };
    if (!STOP_WORDS.has(word.lower) && !isAddressed(words, at)) opener ??= word;
  }
  return { perhaps: opener && termsOf([opener]) };
}

export function subjectsOf(sentences: string[]): readonly Subject[] {
  return copied(uniqBy(sentences.slice(0, MOST_KEPT).map(subjectOf), (subject) => Object.values(subject).join()));
}

/** The terms of names that close a short sentence, or stand apart in one, as in "Hi Mel!" and "Good luck, Mel." */
export function addressedIn(sentences: string[]): readonly string[] {
  const names = sentences.map(wordsIn).flatMap((words) =>
    words.filter((word, at) => {
      const closes = word.pause || at === words.length - 1;
      return at > 0 && closes && !word.owns && (at === 1 || words[at - 1]?.pause) && looksLikeName(word);
    }),
  );
  return copied(uniq(names.map((word) => termsOf([word]))).slice(0, MOST_KEPT));
}

/** A slice of a string would keep all of that string alive. */
function copied<Item>(items: Item[]): readonly Item[] {
  return items.length > 0 ? structuredClone(items) : NONE;
}
