// The terms made here are stored in Neo4j. A change to them needs a migration that makes them again.
import { deburr, uniq } from 'es-toolkit';
import { stem } from 'porter2';
import { STOP_WORDS } from './vocabulary/stop-words.ts';

/** Scripts that are written without spaces, or (Hangul) with particles joined to their words. */
export const UNSPACED: string = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{Script=${script}}`)
  .join('')
  .concat('ー');
const WORD = new RegExp(
  `(?<unspaced>(?:(?!\\p{P})[${UNSPACED}])+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}]\\p{M}*)+|\\p{Extended_Pictographic}`,
  'gu',
);
/** In other scripts a mark is a vowel or changes the letter, so it stays. */
const ACCENTS = /(?<=[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Arabic}\p{Script=Hebrew}])\p{M}+/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const CLITIC = /(?<=\p{L})['’](?:s|m|d|re|ve|ll)(?![\p{L}\p{N}])/giu;
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const NAME = /\b[A-Z]{2,}\b|(?<=[\p{Ll},] )[A-Z][a-z]+\b/gu;
/** Such as C++ and F#, which their letter alone wouldn't tell apart. */
const SIGNED_NAME = /\b[a-z](?:\+\+|#)(?!\w)/gi;
/** Well under the length at which Lucene would split a term. */
const LONGEST_TERM = 64;

/** Most text is, and needs none of the costly folding. */
export const isAscii = (text: string): boolean => /^\p{ASCII}*$/u.test(text);

export function fold(text: string): string {
  if (isAscii(text)) return text.replace(CLITIC, '');
  const visible = text.replaceAll('\u200b', ' ').replace(INVISIBLE, '');
  return visible.normalize('NFKD').replace(ACCENTS, '').normalize('NFC').replace(CLITIC, '');
}

/** Every character and every neighbouring pair, so that words of any length are found with no dictionary. */
function grams(run: string): string[] {
  const characters = [...run];
  return [...characters, ...characters.slice(1).map((character, before) => characters[before] + character)];
}

/** The word in lower case, and the parts of an identifier such as `parseHeader`. */
function spellings(word: string): string[] {
  const parts = word.split(CAMEL_HUMP);
  return (parts.length > 1 ? [word, ...parts] : parts).map((part) => {
    const lower = part.slice(0, LONGEST_TERM).toWellFormed().toLowerCase();
    return !isAscii(lower) && /^[\p{Script=Latin}\d]+$/u.test(lower) ? deburr(lower) : lower;
  });
}

function wordsOf(text: string): string[] {
  const folded = fold(text);
  const words = [...folded.matchAll(WORD)].flatMap((match) =>
    match.groups?.unspaced ? grams(match[0]) : spellings(match[0]),
  );
  return [...words, ...(folded.match(SIGNED_NAME) ?? []).map((name) => name.toLowerCase())];
}

function stemmed(word: string): string {
  return /^[a-z]+$/.test(word) ? stem(word) : word;
}

export function indexTerms(text: string): string[] {
  return wordsOf(text).map(stemmed);
}

/** The distinct terms to search for. Stop words count only when there is nothing else. */
export function queryTerms(query: string): string[] {
  const words = wordsOf(query);
  // "IT", "US" and "Will" are names, unless they open a sentence or the whole question is shouted.
  const names = new Set(/\p{Ll}/u.test(query) ? query.match(NAME)?.map((name) => name.toLowerCase()) : []);
  const telling = words.filter((word) => !STOP_WORDS.has(word) || names.has(word));
  return uniq((telling.length > 0 ? telling : words).map(stemmed));
}
