import { sortBy, uniq } from 'es-toolkit';
import type { DerivedMemory } from '../../domain/dream/derived.ts';
import type { MemoryKind } from '../../domain/memory.ts';
import { DAY_MS } from '../../domain/moment.ts';
import type { Candidate } from '../../domain/ranking.ts';
import { derivedById, sourceIdsOf } from '../../graph/derived.ts';
import { type Outline, outlinesInView, searchDerived } from '../../graph/derived-search.ts';
import type { AskedTime } from '../../language/dates/asked.ts';
import { derivedShelfOf } from '../../vectors/store.ts';
import type { Search } from '../candidates/search.ts';

export interface DerivedCandidate {
  memory: DerivedMemory;
  sourceIds: string[];
  /** To the query, less the mean of all that dreams wrote. */
  similarity: number;
}

export interface Wanted {
  kinds: MemoryKind[];
  terms: string[];
  count: number;
}

const MOST_SOURCES = 64;
const BY_TIME = 8;

/** From 0 to 1, how nearly the time that a memory covers is a period asked about, no less and no more. */
export function periodFit(times: AskedTime[], since: number, until: number): number {
  const end = Math.max(until, since + 1);
  const fits = times.map((asked) => {
    const shared = Math.min(end, asked.until) - Math.max(since, asked.from);
    if (shared <= 0) return 0;
    const inside = shared / (end - since);
    return inside * (0.4 + 0.6 * Math.min(1, (shared + DAY_MS) / Math.min(asked.until - asked.from, 366 * DAY_MS)));
  });
  return Math.max(0, ...fits);
}

/** What dreams wrote that matches in words or in meaning, or that suits the time or the person asked about. */
export async function derivedCandidates(
  { engine: { graph }, question, meaning }: Search,
  { kinds, terms, count }: Wanted,
): Promise<DerivedCandidate[]> {
  const { space, filter, query, times, signals } = question;
  const outlines = await outlinesInView(graph, space, filter, kinds);
  if (outlines.length === 0) return [];
  const onlyWords = signals.includes('KEYWORD') && !signals.includes('VECTOR');
  const onlyMeaning = signals.includes('VECTOR') && !signals.includes('KEYWORD');
  const none: Candidate[] = [];
  const [worded, similar = none] = await Promise.all([
    onlyMeaning ? none : searchDerived(graph, space, filter, { kinds, terms, limit: count }),
    onlyWords
      ? none
      : meaning.nearest(
          query,
          outlines.map(({ id }) => id),
          count,
          derivedShelfOf(space),
        ),
  ]);
  const fit = ({ since, until }: Outline): number =>
    times.length > 0 ? periodFit(times, since, until) : Number(terms.length === 0);
  const timely = sortBy(outlines.filter(fit), [(outline) => -fit(outline), ({ until }) => -until, 'since']).slice(
    0,
    BY_TIME,
  );
  const portraits = terms.length === 0 ? outlines.filter(({ form }) => form === 'PORTRAIT') : [];
  const ids = uniq([...worded, ...similar, ...timely, ...portraits].map(({ id }) => id));
  const [memories, sources] = await Promise.all([
    derivedById(graph, space, ids),
    sourceIdsOf(graph, space, ids, MOST_SOURCES),
  ]);
  const similarities = new Map(similar.map(({ id, score }) => [id, score]));
  return memories.map((memory) => ({
    memory,
    sourceIds: sources.get(memory.id) ?? [],
    similarity: similarities.get(memory.id) ?? 0,
  }));
}
