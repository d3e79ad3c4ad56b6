import { memoryIdsAfter } from '../../src/graph/memories.ts';
import type { Engine } from '../../src/memory/engine.ts';
import { MEMORIES_PER_JOB, REBUILD_VECTORS, rebuildJob, syncJobs } from '../../src/memory/indexing/jobs.ts';
import { syncVectors } from '../../src/memory/indexing/sync-vectors.ts';
import type { Commit, LeasedJob, Task } from '../queue/job.ts';

/** Each batch queues the next, so a crash loses one batch at most, and new writes are indexed in between. */
export function rebuildVectorsTask(engine: Engine): Task {
  return {
    kind: REBUILD_VECTORS,
    async run({ space, ids: [lastDone = ''] }: LeasedJob): Promise<Commit> {
      const ids = await memoryIdsAfter(engine.graph, space, lastDone, MEMORIES_PER_JOB);
      const { failures, commit } = await syncVectors(engine, space, ids);
      const rest = ids.length === MEMORIES_PER_JOB ? [rebuildJob(space, ids.at(-1))] : [];
      return async (tx) => {
        await commit(tx);
        await engine.queue.enqueue(tx, [...syncJobs(space, [...failures.keys()]), ...rest]);
      };
    },
  };
}
