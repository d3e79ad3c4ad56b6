import { chunk, uniq } from 'es-toolkit';
import type { NewJob } from '../../../jobs/queue/job.ts';
import { holds, type Replacement } from '../../domain/replacement.ts';

/** Finds what its passages replace, and what replaces them. With no ids, it takes the next that haven't been compared. */
export const COMPARE = 'compare';
/** Ends the extracted facts whose evidence, in its passages, has been replaced. */
export const END_FACTS = 'end-facts';

export const PASSAGES_PER_COMPARISON = 64;

export function compareJob(space: string, ids: string[] = []): NewJob {
  return { space, kind: COMPARE, ids, lane: 'reader' };
}

/** Their lane puts them behind the extraction of the same passages. */
export function endFactsJobs(space: string, replacements: Replacement[]): NewJob[] {
  const ids = uniq(replacements.filter(holds).map(({ earlier }) => earlier.memoryId));
  return chunk(ids, PASSAGES_PER_COMPARISON).map((some) => ({ space, kind: END_FACTS, ids: some, lane: 'grammar' }));
}

/** When the middle of a chain is erased, what came after it may replace what came before. */
export function rejoiningJobs(space: string, erasedIds: string[], touching: Replacement[]): NewJob[] {
  const erased = new Set(erasedIds);
  const replacing = new Set(touching.map(({ later }) => later.memoryId));
  const ids = touching.flatMap(({ earlier, later }) =>
    erased.has(earlier.memoryId) && replacing.has(earlier.memoryId) ? later.memoryId : [],
  );
  return chunk(uniq(ids), PASSAGES_PER_COMPARISON).map((some) => compareJob(space, some));
}
