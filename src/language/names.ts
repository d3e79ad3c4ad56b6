// The forms made here are stored in Neo4j. A change to them needs a migration that makes them again.
import { deburr, uniq } from 'es-toolkit';
import { fold, isAscii, queryTerms, UNSPACED } from './terms.ts';
import { STOP_WORDS } from './vocabulary/stop-words.ts';

/** In a script with no spaces, each character. Signs that change the meaning stay: C++, C#, A-, -5, $5 and 5%. */
const WORD = new RegExp(
  `(?!\\p{P})[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{N}]\\p{M}*)+(?:\\++|#)?|[\\p{Extended_Pictographic}\\p{Sc}%]|(?<![\\p{L}\\p{N}])[-−](?=\\d)|(?<=^\\p{Lu}{1,3})-$`,
  'gu',
);
/** "F.C." is "FC", and "O'Neil" is "ONeil". */
const JOINERS = /(?<=(?<!\p{L})\p{L})\.(?=\p{L}(?!\p{L}))|(?<=\p{L})['’](?=\p{L})/gu;
const ADDRESS = /^[^\s@]+@[^\s@]+$/;
const LEGAL_FORMS = new Set('inc incorporated corp corporation ltd limited llc llp plc gmbh'.split(' '));
/** King Henry isn't Henry King. */
const RANKS = new Set('king queen prince duke earl baron lord bishop pope judge major'.split(' '));
const NUMBER = /\p{N}|^(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})$|^(?:jr|sr)$/u;
/** Well under what an index key may hold. */
const LONGEST_FORM = 1_500;

function writtenWords(text: string): string[] {
  return fold(text).replace(JOINERS, '').match(WORD) ?? [];
}

const plain = (word: string): string =>
  (!isAscii(word) && /\p{Script=Latin}/u.test(word) ? deburr(word) : word).toLowerCase();

export function wordsOf(text: string): string[] {
  // A question's runs of words come back here by the dozen.
  if (/^[a-z]+(?: [a-z]+){0,9}$/.test(text)) return text.split(' ');
  return writtenWords(text).map(plain);
}

/** Without case, accents, punctuation or a leading "the". An e-mail address, or a name with no letters, keeps its marks. */
export function normalName(name: string): string {
  const words = wordsOf(name);
  if (!/\p{L}/u.test(name) || ADDRESS.test(name.trim())) return normalKey(name);
  return (words[0] === 'the' && words.length > 1 ? words.slice(1) : words)
    .join(' ')
    .slice(0, LONGEST_FORM)
    .toWellFormed();
}

/** The same for "Brandt, Tomas" and "Tomas Brandt", or "Acme Ltd" and "Acme". In a common noun, order matters. */
export function tokenSet(name: string): string | undefined {
  const written = writtenWords(name).filter((word, at) => at > 0 || plain(word) !== 'the');
  if (ADDRESS.test(name) || !/^\p{Lu}/u.test(written[0] ?? '') || /^\p{Ll}/u.test(written.at(-1) ?? ''))
    return undefined;
  const words = written.map(plain).filter((word, at) => at === 0 || !LEGAL_FORMS.has(word));
  return (RANKS.has(words[0] ?? '') ? words : words.sort()).join(' ').slice(0, LONGEST_FORM).toWellFormed();
}

/** Digits, and what stands for them: "Henry IV", "Jr". */
export function numbersIn(name: string): string {
  return wordsOf(name)
    .filter((word) => NUMBER.test(word))
    .join(' ');
}

export function normalKey(key: string): string {
  const trimmed = key.trim();
  return ADDRESS.test(trimmed) ? trimmed.toLowerCase() : trimmed;
}

/** What a document is about: its title, less a closing qualifier such as "(film)". */
export function topicOf(title: string | undefined): string | undefined {
  return title?.replace(/(?<=\S) \([^()]*\)\s*$/, '').trim();
}

/** How a title begins, by which it is looked up in a text. One of stop words alone would be found everywhere. */
export function anchorOf(name: string): string | undefined {
  const words = normalName(name).split(' ');
  return words.some((word) => !STOP_WORDS.has(word) && /\p{L}/u.test(word)) ? words.slice(0, 2).join(' ') : undefined;
}

/** A title of one word counts only in its own capitals, as "Time" isn't what "at that time" speaks of. */
export function holdsTitle(text: string, name: string): boolean {
  const normal = normalName(name);
  if (normal.includes(' ')) return ` ${wordsOf(text).join(' ')} `.includes(` ${normal} `);
  const written = writtenWords(name).at(-1) ?? '';
  return writtenWords(text).some((word) => word === written || (written === normal && plain(word) === normal));
}

/** Whether a name is telling enough to be looked for by its spelling alone, as "me" and "42" are not. */
export function isTelling(name: string): boolean {
  return anchorOf(name) !== undefined || wordsOf(name).join('').replace(/\D/g, '').length >= 5;
}

/** As whole words, with or without a possessive. A name of one word counts only in its own capitals. */
export function spellsOut(text: string, name: string): boolean {
  const words = wordsOf(normalName(name));
  const holds = (spelling: string): boolean =>
    words.length > 1 ? ` ${wordsOf(spelling).join(' ')} `.includes(` ${words.join(' ')} `) : holdsTitle(spelling, name);
  return holds(text) || holds(text.replace(/['’]s\b/g, ''));
}

/** A run of capitalised words that doesn't open a sentence. */
const NAME = /(?<=[^\s.!?][ \t]['"“‘(]?)\p{Lu}[\p{L}\p{N}'’-]+(?: \p{Lu}[\p{L}\p{N}'’-]*)*/gu;

const MOST_NAMES = 12;

/** The terms of each name in a question. */
export function namesWrittenIn(query: string): string[][] {
  if (!/\p{Ll}/u.test(query)) return [];
  return uniq(query.match(NAME) ?? [])
    .slice(0, MOST_NAMES)
    .map(queryTerms);
}
