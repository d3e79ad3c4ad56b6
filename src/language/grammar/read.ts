import { uniqBy } from 'es-toolkit';
import type { Excerpt, Mention, Reading } from '../../domain/facts/reading.ts';
import { normalName } from '../names.ts';
import { Ledger } from './meaning/ledger.ts';
import { newReferent } from './meaning/referent.ts';
import { readSentence } from './meaning/sentences.ts';
import { parse, type Sentence } from './syntax/parse.ts';
import { targetsIn } from './words/wiki-links.ts';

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
  const passages = [...excerpt.before, { id: undefined, text: excerpt.text, sameTurn: true }];
  for (const [at, { id, text }] of passages.entries()) {
    ledger.startPassage(id, passages[at - 1]?.sameTurn ?? true);
    for (const sentence of sentencesOf(text)) readSentence(sentence, ledger);
  }
  const mentions = ledger.discourse.cast.mentions();
  return { mentions: [...mentions, ...linkedBesides(mentions, excerpt.text)], claims: ledger.claims };
}

/** A link names its note exactly, also in a line that is no sentence, or where the name could be short for another. */
function linkedBesides(mentions: Mention[], text: string): Mention[] {
  const named = new Set(mentions.map(({ name }) => normalName(name)));
  return uniqBy(targetsIn(text), normalName)
    .filter((name) => !named.has(normalName(name)))
    .map((name) => newReferent(name).mention);
}
