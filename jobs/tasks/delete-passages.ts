import { deleteMemories } from '../../src/graph/erasure.ts';
import { DELETE_PASSAGES } from '../../src/memory/erase/erase.ts';
import type { Commit, LeasedJob, Task } from '../queue/job.ts';

/** Finishes an erasure that was too large for one transaction. */
export function deletePassagesTask(): Task {
  return {
    kind: DELETE_PASSAGES,
    run:
      async ({ space, ids }: LeasedJob): Promise<Commit> =>
      (tx) =>
        deleteMemories(tx, space, ids),
  };
}
