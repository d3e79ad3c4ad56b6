import { deleteMemories } from '../../src/graph/erasure.ts';
import type { Engine } from '../../src/memory/engine.ts';
import { ERASE_BY_AGE, eraseByAge } from '../../src/memory/erase/by-age.ts';
import { DELETE_PASSAGES } from '../../src/memory/erase/destroy.ts';
import { CLEAR_SPACE, goOnClearing } from '../../src/memory/erase/whole-space.ts';
import type { Task } from '../queue/job.ts';

/** The erasures that are too large for one transaction, or that time brings. All their work is in their commit. */
export function erasureTasks(engine: Engine): Task[] {
  return [
    {
      kind: DELETE_PASSAGES,
      run:
        async ({ space, ids }) =>
        (tx) =>
          deleteMemories(tx, space, ids),
    },
    { kind: CLEAR_SPACE, run: async ({ space, ids }) => goOnClearing(engine, space, ids) },
    { kind: ERASE_BY_AGE, run: async ({ space }) => eraseByAge(engine, space) },
  ];
}
