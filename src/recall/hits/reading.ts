import { maxBy } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';
import { isLikely } from '../../language/classifier.ts';
import { shown } from '../../memory/replacements/statement.ts';
import { goesByMeaning, type Search, unlessUnavailable } from '../candidates/search.ts';
import type { Question } from '../question/question.ts';
import { type Reading, readLogOdds } from '../ranker/confidence.ts';
import type { Current } from './current.ts';
import type { Unranked } from './passages.ts';
import type { Relevance } from './relevance.ts';

export interface ReadHit extends Reading {
  hit: Unranked;
}

export const HITS_READ = 3;
const EXCERPT_LENGTH = 200;
const PLAINLY_ANSWERS = 0.8;
/** Within this of the first hit's score, another is often the better answer. */
const CLOSE = 1;
/** What the reader's log odds count for, beside a score. */
const READER_WEIGHT = 0.4;

/** Advice and overviews have no one sentence for an answer, and the reader can't tell who said a thing. FAST has no time for it. */
export function isReadable(search: Search): boolean {
  const { intent, effort } = search.question;
  const asksForOne = !isLikely(intent.request + intent.broad + intent.changes + intent.assistant);
  return effort !== 'FAST' && asksForOne && goesByMeaning({ ...search, signals: ['VECTOR'] });
}

/** In order, until one answers. Where it is settled that there is an answer, only rivals for the first place are read. */
export async function readHits(
  search: Search,
  current: Current,
  relevance: Relevance,
  isSettled: boolean,
): Promise<ReadHit[]> {
  const rivals = contenders(current).filter(({ score }, _, [first]) => score > (first?.score ?? 0) - CLOSE);
  if (isSettled && rivals.length < 2) return [];
  const read: ReadHit[] = [];
  for (const hit of isSettled ? rivals : current.hits.slice(0, HITS_READ)) {
    const { memory } = hit;
    const excerpt = relevance.excerpt(memory, EXCERPT_LENGTH).text;
    const text = shown({ memory, text: `${replacedWords(current, memory)}${excerpt}` });
    const probability = await unlessUnavailable(search, 'The hits were not checked for an answer.', () =>
      search.engine.reader.answers(text, undated(search.question, memory)),
    );
    if (probability === undefined) return [];
    read.push({ hit, probability, share: excerpt.length / memory.text.length });
    if (probability >= PLAINLY_ANSWERS) break;
  }
  return read;
}

/** The hit that should come first. */
export function bestAnswer(current: Current, read: ReadHit[]): Unranked | undefined {
  const free = contenders(current);
  return maxBy(
    read.filter(({ hit }) => free.includes(hit)),
    ({ hit, probability }) => hit.score + READER_WEIGHT * readLogOdds(probability),
  )?.hit;
}

/** An old statement never moves up, and one that leads was asked for. What feedback has put first stays there. */
function contenders({ hits, chains }: Current): Unranked[] {
  const isOld = ({ memory }: Unranked): boolean =>
    chains.all.some(({ earlier, status }) => earlier.memoryId === memory.id && status !== 'REJECTED');
  const [first] = hits;
  const isTaught = first?.signals.some(({ signal, contribution }) => signal === 'USE' && contribution > 0);
  return !first || isOld(first) || isTaught ? [] : hits.slice(0, HITS_READ).filter((hit) => !isOld(hit));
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
