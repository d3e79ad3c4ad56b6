import type { Engine } from '../../src/memory/engine.ts';
import { SYNC_VECTORS, syncJobs } from '../../src/memory/indexing/jobs.ts';
import { syncVectors } from '../../src/memory/indexing/sync-vectors.ts';
import { compareWhenIndexed } from '../../src/memory/replacements/compare.ts';
import type { Commit, LeasedJob, Task } from '../queue/job.ts';

export function syncVectorsTask(engine: Engine): Task {
  return {
    kind: SYNC_VECTORS,
    async run({ space, ids }: LeasedJob): Promise<Commit> {
      const { failures, commit } = await syncVectors(engine, space, ids);
      const [firstFailure] = failures.values();
      if (failures.size === ids.length) throw firstFailure;
      return async (tx) => {
        await commit(tx);
        await compareWhenIndexed(engine, tx, space);
        // What the embedder refused goes on as a job of its own, and fails there without holding up the rest.
        engine.queue.enqueue(tx, syncJobs(space, [...failures.keys()]));
      };
    },
  };
}
