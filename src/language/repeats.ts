import { groupBy, isSubset } from 'es-toolkit';
import { NEGATING_ADVERBS, NEGATION, NEGATION_ELSEWHERE } from './negation.ts';
import { sentencesOf } from './sentences.ts';
import { fold, UNSPACED } from './terms.ts';
import { NUMBERS } from './vocabulary/numbers.ts';
import { STOP_WORDS } from './vocabulary/stop-words.ts';
import { wordSet } from './vocabulary/word-set.ts';

interface Word {
  folded: string;
  sentence: number;
  /** It could be a number, a name or a negation, so adding it may change what is said. */
  telling: boolean;
}

/** A text, ready to be compared with many others. */
export interface Phrasing {
  words: Word[];
  distinct: Set<string>;
}

/** A number keeps its sign and separators, and the marks that carry meaning count as words. */
const WORD = new RegExp(
  `(?:(?<![\\p{L}\\p{N}])[-.])?\\p{N}+(?:[.,:/]\\p{N}+)*|(?!\\p{P})[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+|[\\p{S}%#?]|!(?=[\\w(=])`,
  'gu',
);
/** `fold` would drop what follows one, and "I'd go" isn't "I go". */
const APOSTROPHE = /(?<=\p{L})['’](?=\p{L})/gu;
const ARTICLES = new Set(['a', 'an', 'the']);
const FILLERS = new Set(['also', 'still', 'really', 'currently', 'please', 'indeed']);
const QUALIFIERS = wordSet(`no rarely seldom false untrue wrong ex former formerly used stopped except if unless
  zero hundred thousand million billion half dozen once twice first second third minus`);

const isTelling = (word: string): boolean =>
  [QUALIFIERS, NEGATING_ADVERBS, NUMBERS].some((words) => words.has(word)) ||
  [NEGATION, NEGATION_ELSEWHERE].some((negation) => negation.test(word));
/** The share of a text's words that another must have, in their order, to be nearly the same. */
const NEARLY_ALL = 0.8;
/** Fewer words turn up inside another text by chance. */
const SHORTEST_EXCERPT = 3;

export function phrasingOf(text: string): Phrasing {
  const words = sentencesOf(fold(text.replace(APOSTROPHE, ''))).flatMap((written, sentence) =>
    (written.match(WORD) ?? []).flatMap((word, at) => {
      const folded = word.toLowerCase();
      // A capital inside a sentence is a name, as in "plan A".
      const isPlain = /^[a-z]+$/.test(word) || (STOP_WORDS.has(folded) && (at === 0 || word === 'I'));
      if (isPlain && ARTICLES.has(folded)) return [];
      return { folded, sentence, telling: !isPlain || isTelling(folded) };
    }),
  );
  return { words, distinct: new Set(words.map(({ folded }) => folded)) };
}

/**
 * Whether a reader of `whole` would learn nothing from `part`. Words may be added but never changed or moved, as there
 * is no telling "open" for "shut" from a mended typo.
 */
export function saysAllOf(whole: Phrasing, part: Phrasing): boolean {
  const { length } = part.words;
  if (length === 0 || length > whole.words.length) return false;
  if (!part.words.every(({ folded }) => whole.distinct.has(folded))) return false;
  return (
    (length >= whole.words.length * NEARLY_ALL && addsOnlyPlainWords(whole.words, part.words)) ||
    (length >= SHORTEST_EXCERPT && hasExcerpt(whole.words, part.words))
  );
}

/**
 * The stricter test, for where `part` would be dropped: each of its sentences is one of `whole`'s. Any other word
 * around it might turn it, as in "It is unsafe to ...".
 */
export function hasSentencesOf(whole: Phrasing, part: Phrasing): boolean {
  const sentencesIn = ({ words }: Phrasing): string[] =>
    Object.values(
      groupBy(
        words.filter(({ folded }) => !FILLERS.has(folded)),
        ({ sentence }) => sentence,
      ),
    ).map((all) => all.map(({ folded }) => folded).join(' '));
  const wanted = sentencesIn(part);
  return wanted.length > 0 && isSubset(sentencesIn(whole), wanted);
}

function addsOnlyPlainWords(whole: Word[], part: Word[]): boolean {
  let matched = 0;
  for (const { folded, telling } of whole) {
    if (folded === part[matched]?.folded) matched++;
    else if (telling) return false;
  }
  return matched === part.length;
}

/** Other sentences may say anything, but the rest of the excerpt's own could deny it. */
function hasExcerpt(whole: Word[], part: Word[]): boolean {
  return whole.some((first, start) => {
    if (!part.every(({ folded }, at) => whole[start + at]?.folded === folded)) return false;
    const end = start + part.length;
    const sentences = [first.sentence, whole[end - 1]?.sentence];
    const around = [...whole.slice(0, start), ...whole.slice(end)];
    return !around.some(({ sentence, telling }) => telling && sentences.includes(sentence));
  });
}
