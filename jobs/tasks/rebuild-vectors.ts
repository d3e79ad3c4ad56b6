import { memoryIdsAfter } from '../../src/graph/memories.ts';
import type { Engine } from '../../src/memory/engine.ts';
import { MEMORIES_PER_JOB, REBUILD_VECTORS, rebuildJob, syncJobs } from '../../src/memory/indexing/jobs.ts';
import { syncVectors } from '../../src/memory/indexing/sync-vectors.ts';
import { compareWhenIndexed } from '../../src/memory/replacements/compare.ts';
import type { Commit, LeasedJob, Task } from '../queue/job.ts';

/**
 * Each batch queues the next, so new writes are indexed in between. A job carries its own ids, so that a second attempt
 * still knows of a memory that was erased during the first.
 */
export function rebuildVectorsTask(engine: Engine): Task {
  return {
    kind: REBUILD_VECTORS,
    async run({ space, ids }: LeasedJob): Promise<Commit> {
      const { failures, commit } = await syncVectors(engine, space, ids);
      return async (tx) => {
        await commit(tx);
        const next = await memoryIdsAfter(tx, space, ids.at(-1) ?? '', MEMORIES_PER_JOB);
        if (next.length === 0) await compareWhenIndexed(engine, tx, space);
        engine.queue.enqueue(tx, [
          ...syncJobs(space, [...failures.keys()]),
          ...(next.length > 0 ? [rebuildJob(space, next)] : []),
        ]);
      };
    },
  };
}
