import nlp from 'compromise';
import type { Span } from '../../../domain/passages/split.ts';
import { sentencesOf } from '../../../domain/text/sentences.ts';
import { anyWord } from './find.ts';

export interface Word extends Span {
  text: string;
  tags: string[];
  /** A comma or the like follows it. */
  pause: boolean;
}

interface Term {
  text: string;
  post: string;
  tags: string[];
  offset: { start: number; length: number };
}

const ABBREVIATION = /(?<!\p{L})(?:\p{Lu}|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr)\. $/u;
const WRAPPED = /[\p{L}\p{N},] ?\r?\n$/u;
const PLAINLY_ENGLISH = anyWord('I|the|and|with|of|at|to|is|his|she|from|for|my');
const OFTEN_MISTAGGED = /^(?:\w{3,}ed|works|lives|likes|loves|hates|owns|reports|studies|left)$/;
const JOINS_CLAUSES = /^(?:and|but|then|before|after|while|when|where|because|so|although|whereas|having)$/i;

function runsOn(sofar: string, next: string): boolean {
  if (sofar.endsWith('\r')) return next === '\n';
  return ABBREVIATION.test(sofar) || (WRAPPED.test(sofar) && /^ *["“‘(]?\p{L}/u.test(next));
}

/** Whole sentences: neither an abbreviation nor a wrapped line ends one. */
export function sentenceSpans(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const piece of sentencesOf(text)) {
    const last = spans.at(-1);
    const sofar = last ? text.slice(last.from, last.to) : '';
    const to = from + piece.length;
    if (last && runsOn(sofar, piece)) last.to = to;
    else spans.push({ from, to });
    from = to;
  }
  return spans;
}

/** The grammar checks know only English. Names say nothing of a language, so words in lower case decide. */
export function isEnglish(text: string): boolean {
  const lexicon = (nlp.model() as { one: { lexicon: object } }).one.lexicon;
  const words = text.match(/(?<![\p{L}'’])[\p{Ll}\p{Lo}]+/gu) ?? [];
  const familiar = words.filter((word) => Object.hasOwn(lexicon, word) || Object.hasOwn(lexicon, word.slice(0, -1)));
  return familiar.length >= words.length / (PLAINLY_ENGLISH.test(text) ? 4 : 2);
}

export function wordsIn(text: string, { from, to }: Span): Word[] {
  const sentences: { terms: Term[] }[] = nlp(text.slice(from, to).replace(/\s/g, ' ')).json({ offset: true });
  return sentences
    .flatMap(({ terms }) => terms)
    .map(({ text, post, tags, offset: { start, length } }) => ({
      text,
      tags,
      pause: /[,;:)–—]/.test(post),
      from: from + start,
      to: from + start + length,
    }));
}

export function is(word: Word | undefined, ...tags: string[]): boolean {
  return tags.some((tag) => word?.tags.includes(tag));
}

/** Beside a name that it doesn't know, the tagger takes "joined" for an adjective and "works" for a noun. */
export function isVerb(word: Word | undefined): boolean {
  if (!word || !/^\p{Ll}|^$/u.test(word.text)) return false;
  return is(word, 'Verb') || OFTEN_MISTAGGED.test(word.text);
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
