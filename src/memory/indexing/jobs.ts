import { chunk } from 'es-toolkit';
import type { NewJob } from '../../../jobs/queue/job.ts';

/** Makes the vectors of its ids match Neo4j. */
export const SYNC_VECTORS = 'sync-vectors';
/** Does the same for a whole space, a batch at a time. Its ids are the batch, which is empty at the start. */
export const REBUILD_VECTORS = 'rebuild-vectors';

/** Under a second of embedding, so that another space's turn comes soon. */
export const MEMORIES_PER_JOB = 32;
const REMOVALS_PER_JOB = 1_000;

export function syncJobs(space: string, ids: string[]): NewJob[] {
  return chunk(ids, MEMORIES_PER_JOB).map((some) => ({ space, kind: SYNC_VECTORS, ids: some }));
}

/** Erasure doesn't wait behind an import. */
export function purgeJobs(space: string, erasedIds: string[]): NewJob[] {
  return chunk(erasedIds, REMOVALS_PER_JOB).map((ids) => ({ space, kind: SYNC_VECTORS, ids, urgent: true }));
}

export function rebuildJob(space: string, ids: string[] = []): NewJob {
  return { space, kind: REBUILD_VECTORS, ids };
}
