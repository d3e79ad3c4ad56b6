import { maxBy, sumBy } from 'es-toolkit';
import type { Span } from '../domain/span.ts';
import { weights } from '../domain/weights.ts';
import { classify } from './classifier.ts';
import { isQuestion, sentenceSpans } from './sentences.ts';
import { queryTerms } from './terms.ts';
import type { Thesaurus } from './thesaurus.ts';

/** Whether a sentence tells how something stands, that it has changed, something that seldom changes, or nothing. */
export const STATE_KINDS = ['state', 'change', 'steady', 'idle'] as const;

/** What a user tells the memory or an assistant, what people say to each other, or any other text. */
export type Genre = 'told' | 'chat' | 'document';

export interface Words extends Span {
  text: string;
}

/** Short sentences lean on each other, so up to this length they are read together. */
const LONGEST_RUN = 140;
/** Little in a chat or a document ever changes, and there is too much of it to read. */
const LEAST_CHANCE = { told: 0.3, document: 0.3, aloneInChat: 0.4, chat: 0.7 };

export function wordsAt(text: string, { from, to }: Span): Words {
  const whole = text.slice(from, to);
  const start = from + whole.length - whole.trimStart().length;
  return { from: start, to: start + whole.trim().length, text: whole.trim() };
}

export function sentencesAt(text: string, within: Span = { from: 0, to: text.length }): Words[] {
  return sentenceSpans(text.slice(within.from, within.to))
    .map(({ from, to }) => wordsAt(text, { from: within.from + from, to: within.from + to }))
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence.text));
}

export const stateKindOf = (text: string): Record<(typeof STATE_KINDS)[number], number> =>
  classify(weights().classifiers.state, text);

/** The sentences of a text that could replace another, or be replaced. */
export function statementsIn(text: string, genre: Genre = 'told'): Words[] {
  const sentences = sentencesAt(text);
  const isShort = sumBy(sentences, ({ text: words }) => words.length) <= LONGEST_RUN;
  const least = LEAST_CHANCE[genre === 'chat' && sentences.length === 1 ? 'aloneInChat' : genre];
  const mayState = ({ text: words }: Words): boolean => {
    // What is given to a memory in a few words is always read.
    if (isShort && genre !== 'chat' && !isQuestion(words)) return true;
    const { state, change, steady } = stateKindOf(words);
    return state + change + (genre === 'told' ? steady : 0) >= least;
  };
  const runs: Span[] = [];
  for (const sentence of isShort && sentences.some(mayState) ? sentences : sentences.filter(mayState)) {
    const last = runs.at(-1);
    if (last && (isShort || sentence.to - last.from <= LONGEST_RUN)) last.to = sentence.to;
    else runs.push({ from: sentence.from, to: sentence.to });
  }
  return runs.map((run) => wordsAt(text, run));
}

/** For any text, the share of these terms that it has, or has a related word for. */
export function coverageOf(terms: string[], thesaurus: Thesaurus): (text: string) => number {
  const forms = terms.map((term) => [{ term, cosine: 1 }, ...thesaurus(term)]);
  return (text) => {
    const held = new Set(queryTerms(text));
    const found = forms.map((some) => some.filter(({ term }) => held.has(term)));
    return sumBy(found, (some) => (maxBy(some, ({ cosine }) => cosine)?.cosine ?? 0) ** 2) / (terms.length || 1);
  };
}
