import type { Author } from '../../domain/audit.ts';
import { badInput, ReverieError } from '../../domain/errors.ts';
import { closed, SPACE_NAME, SPACE_NAME_RULE } from '../../domain/space.ts';
import { beginWrite, lockSpace } from '../../graph/spaces.ts';
import { closingOf, deleteSpace, holdsAnything, moveSpace } from '../../graph/whole-spaces.ts';
import type { Engine } from '../engine.ts';
import { ERASE_BY_AGE } from '../erase/by-age.ts';
import { DELETE_PASSAGES, dropFromMemory } from '../erase/destroy.ts';
import { purgeJobs, rebuildJob } from '../indexing/jobs.ts';
import { PORTABLE_JOBS } from './export.ts';

/** It is one transaction, so that no write falls between the two names. */
const MOST_NODES = 100_000;

/** Moves a whole space to a name that is free. Its vectors are made again there. */
export function renameSpace(engine: Engine, author: Author, to: string): Promise<boolean> {
  const { graph, queue, clock } = engine;
  const { space } = author;
  if (!SPACE_NAME.test(to) || to === space) throw badInput(`to must be another name, of ${SPACE_NAME_RULE}.`);
  return graph.transaction(async (tx) => {
    if (!(await lockSpace(tx, space))) return false;
    const closing = await closingOf(tx, space);
    if (closing) throw closed(closing.closedFor);
    const write = await beginWrite(tx, { ...author, space: to }, 'RENAME_SPACE', clock.now());
    if (await holdsAnything(tx, to))
      throw new ReverieError('CONFLICT', `The space "${to}" isn't empty. Give another name, or erase it first.`);
    const memoryIds = await moveSpace(write, space, MOST_NODES, [...PORTABLE_JOBS, DELETE_PASSAGES, ERASE_BY_AGE]);
    if (!memoryIds)
      throw new ReverieError(
        'LIMIT_EXCEEDED',
        'The space is too large to rename. Export it, and restore it under the new name.',
      );
    await deleteSpace(tx, space);
    queue.enqueue(tx, [...purgeJobs(space, memoryIds), rebuildJob(to)]);
    write.journal.note('SPACE', [to], { before: space, after: 'RENAMED' });
    tx.afterCommit(() => dropFromMemory(engine, space));
    return true;
  });
}
