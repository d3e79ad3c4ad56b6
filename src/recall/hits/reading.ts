import { memoize } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';
import { isLikely } from '../../language/classifier.ts';
import { shown } from '../../memory/replacements/statement.ts';
import { goesByMeaning, type Search, unlessUnavailable } from '../candidates/search.ts';
import type { Question } from '../question/question.ts';
import type { Reading } from '../ranker/confidence.ts';
import type { Current } from './current.ts';
import type { Unranked } from './passages.ts';
import type { Relevance } from './relevance.ts';

export interface ReadHit extends Reading {
  hit: Unranked;
}

/** It reads each hit once, and gives nothing if the reader abstains or is down. */
export type Read = (hit: Unranked) => Promise<ReadHit | undefined>;

export const HITS_READ = 3;
const EXCERPT_LENGTH = 200;

export const plainlyAnswers = ({ probability }: Reading): boolean => probability >= 0.8;

/** Advice and overviews have no one sentence for an answer, and the reader can't tell who said a thing. FAST has no time for it. */
export function isReadable(search: Search): boolean {
  const { intent, effort } = search.question;
  const asksForOne = !isLikely(intent.request + intent.broad + intent.changes + intent.assistant);
  return effort !== 'FAST' && asksForOne && goesByMeaning({ ...search, signals: ['VECTOR'] });
}

export function readingFor(search: Search, current: Current, relevance: Relevance): Read {
  return memoize(async (hit: Unranked) => {
    const { memory } = hit;
    const excerpt = relevance.excerpt(memory, EXCERPT_LENGTH).text;
    const text = shown({ memory, text: `${replacedWords(current, memory)}${excerpt}` });
    const probability = await unlessUnavailable(search, 'The hits were not checked for an answer.', () =>
      search.engine.reader.answers(text, undated(search.question, memory)),
    );
    return probability === undefined ? undefined : { hit, probability, share: excerpt.length / memory.text.length };
  });
}

export async function readUntilAnswered(read: Read, hits: Unranked[]): Promise<ReadHit[]> {
  const readings: ReadHit[] = [];
  for (const hit of hits.slice(0, HITS_READ)) {
    const one = await read(hit);
    if (!one) return [];
    readings.push(one);
    if (plainlyAnswers(one)) break;
  }
  return readings;
}

/** An update leans on what it replaces, so the two are read together. */
function replacedWords({ hits, chains }: Current, { id }: Memory): string {
  const earlier = chains.all.find(({ later, status }) => later.memoryId === id && status !== 'REJECTED')?.earlier;
  const words = hits
    .find(({ memory }) => memory.id === earlier?.memoryId)
    ?.memory.text.slice(earlier?.from, earlier?.to);
  return words ? `${words}${/[.!?]$/.test(words) ? '' : '.'} ` : '';
}

/** The reader sees no passage's date, so it would take a period that the date answers for a missing detail. */
function undated({ query, times }: Question, { occurredAt, text }: Memory): string {
  return times
    .filter(({ until, words }) => occurredAt < until && !text.toLowerCase().includes(words.toLowerCase()))
    .reduce((rest, { words }) => rest.replace(words, ''), query);
}
