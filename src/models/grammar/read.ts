import type { Excerpt, Reading } from '../../domain/facts/reading.ts';
import { Ledger } from './meaning/ledger.ts';
import { readSentence } from './meaning/sentences.ts';
import { parse, type Sentence } from './syntax/parse.ts';

/** Finds the names and the facts in passages by English grammar alone. It keeps nothing between calls. */
export function readExcerpts(excerpts: Excerpt[]): Reading[] {
  const parses = new Map<string, Sentence[]>();
  const sentencesOf = (text: string): Sentence[] => {
    const sentences = parses.get(text) ?? parse(text);
    parses.set(text, sentences);
    return sentences;
  };
  return excerpts.map((excerpt) => read(excerpt, sentencesOf));
}

function read(excerpt: Excerpt, sentencesOf: (text: string) => Sentence[]): Reading {
  const ledger = new Ledger(excerpt);
  // The passages before are read for who is in them. Their claims are their own.
  for (const { id, text } of [...excerpt.before, { id: undefined, text: excerpt.text }]) {
    ledger.startPassage(id);
    for (const sentence of sentencesOf(text)) readSentence(sentence, ledger);
  }
  return { mentions: ledger.discourse.cast.mentions(), claims: ledger.claims };
}
