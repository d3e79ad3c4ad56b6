import type { Span } from '../../domain/span.ts';
import { isInDictionary } from '../grammar/words/tagger.ts';
import type { Tag, Token } from '../grammar/words/token.ts';
import { readWords } from '../grammar/words/words.ts';
import { anyWord } from '../vocabulary/any-word.ts';

export interface Word extends Span {
  text: string;
  lemma: string;
  /** For a word of a name or a date, that of the whole. */
  tag: Tag;
  /** A comma or the like follows it. */
  pause: boolean;
}

const PLAINLY_ENGLISH = anyWord('I|the|and|with|of|at|to|is|his|she|from|for|my');
const JOINS_CLAUSES = /^(?:and|but|then|before|after|while|when|where|because|so|although|whereas|having)$/i;

/** The grammar checks know only English. Names say nothing of a language, so words in lower case decide. */
export function isEnglish(text: string): boolean {
  const words = text.match(/(?<![\p{L}'’])[\p{Ll}\p{Lo}]+/gu) ?? [];
  const familiar = words.filter(isInDictionary);
  return familiar.length >= words.length / (PLAINLY_ENGLISH.test(text) ? 4 : 2);
}

function unfolded(token: Token, whole: Tag = token.tag): Token[] {
  const own = token.parts?.flatMap((part) => unfolded(part, whole)) ?? [{ ...token, tag: whole }];
  return [...own, ...(token.aside ?? []).flatMap((aside) => unfolded(aside))];
}

/** The words as the grammar tags them, one by one. */
export function wordsIn(text: string, { from, to }: Span): Word[] {
  return readWords(text.slice(from, to).replace(/\s/g, ' '))
    .flat()
    .flatMap((token) => unfolded(token))
    .filter((token) => token.tag !== 'POSSESSIVE' && /[\p{L}\p{N}]/u.test(token.text))
    .map(({ text: written, lemma, tag, from: start, to: end }) => ({
      text: written,
      lemma,
      tag,
      pause: /^ ?[,;:)–—]/.test(text.slice(from + end, to)),
      from: from + start,
      to: from + end,
    }));
}

export function is(word: Word | undefined, ...tags: Tag[]): boolean {
  return word !== undefined && tags.includes(word.tag);
}

export function isNoun(word: Word | undefined): boolean {
  return is(word, 'NOUN', 'PROPN', 'NAME');
}

export function isVerb(word: Word | undefined): boolean {
  return is(word, 'VERB', 'AUX');
}

/** The part of a sentence that has one verb and holds `inner`: "left Acme" in "Ana left Acme and joined Brill". */
export function clauseAround(text: string, sentence: Span, words: Word[], inner: Span): Span {
  const starts = words.filter((word, at) => {
    const previous = words[at - 1];
    if (!previous) return false;
    if (text.slice(previous.to, word.from).includes(';')) return true;
    const joined = JOINS_CLAUSES.test(word.text) && words.slice(at + 1, at + 4).some((next) => isVerb(next));
    return joined || (previous.pause && isVerb(word));
  });
  return {
    from: starts.findLast(({ from }) => from <= inner.from)?.from ?? sentence.from,
    to: starts.find(({ from }) => from >= inner.to)?.from ?? sentence.to,
  };
}
