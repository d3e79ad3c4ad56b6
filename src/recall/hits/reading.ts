import type { Memory } from '../../domain/memory.ts';
import { isLikely } from '../../language/classifier.ts';
import { shown } from '../../memory/replacements/statement.ts';
import { goesByMeaning, type Search, unlessUnavailable } from '../candidates/search.ts';
import type { Current } from './current.ts';
import type { Unranked } from './passages.ts';
import type { Relevance } from './relevance.ts';

/** What the reader made of the first hits. */
export interface Reading {
  /** The best of their chances of answering. */
  probability: number;
  /** The one that plainly answers, if those before it plainly don't. */
  answer?: Unranked;
}

export const HITS_READ = 3;
const EXCERPT_LENGTH = 200;
const PLAINLY = { not: 0.1, so: 0.8 };
/** Outside these, the other features have settled whether there is an answer. */
const IN_DOUBT = { from: 0.03, to: 0.95 };

/** Advice and overviews have no one sentence for an answer, and FAST has no time for the reader. */
export function isWorthReading(search: Search, confidence: number): boolean {
  const { intent, effort } = search.question;
  const asksForOne = !isLikely(intent.request + intent.broad + intent.changes);
  return (
    effort !== 'FAST' &&
    asksForOne &&
    goesByMeaning({ ...search, signals: ['VECTOR'] }) &&
    IN_DOUBT.from < confidence &&
    confidence < IN_DOUBT.to
  );
}

/** It stops at the first hit that answers. */
export async function readHits(
  search: Search,
  { hits, chains }: Current,
  relevance: Relevance,
): Promise<Reading | undefined> {
  const { engine, question } = search;
  const memories = new Map(hits.map(({ memory }) => [memory.id, memory]));
  const excerptOf = (memory: Memory): string => relevance.excerpt(memory, EXCERPT_LENGTH).text;
  let best: number | undefined;
  for (const hit of hits.slice(0, HITS_READ)) {
    const { memory } = hit;
    // An update leans on what it replaces, so the two are read together.
    const earlier = chains.all.find(
      ({ later, status }) => later.memoryId === memory.id && status !== 'REJECTED',
    )?.earlier;
    const before = earlier && memories.get(earlier.memoryId)?.text.slice(earlier.from, earlier.to);
    const text = before ? `${before}${/[.!?]$/.test(before) ? '' : '.'} ${excerptOf(memory)}` : excerptOf(memory);
    const probability = await unlessUnavailable(search, 'The hits were not checked for an answer.', () =>
      engine.reader.answers(shown({ memory, text }), question.query),
    );
    if (probability === undefined) return undefined;
    const isCurrent = !chains.all.some((one) => one.earlier.memoryId === memory.id && one.status !== 'REJECTED');
    if (probability >= PLAINLY.so)
      return { probability, answer: isCurrent && (best ?? 1) < PLAINLY.not ? hit : undefined };
    best = Math.max(best ?? 0, probability);
  }
  return best === undefined ? undefined : { probability: best };
}
