import { chunk } from 'es-toolkit';
import type { NewJob } from '../../../jobs/queue/job.ts';
import { lookUpEntities, saveAliases, saveEntities, type Wanted } from '../../graph/entities.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { Directory } from './directory.ts';

/** Takes entities with new names down the ladder's inexact rungs. */
export const MATCH_NAMES = 'match-names';
const ENTITIES_PER_JOB = 250;

export async function openDirectory(
  { tx, space, recordedAt, ownerId }: SpaceWrite,
  wanted: Wanted,
): Promise<Directory> {
  const found = await lookUpEntities(tx, space, { ...wanted, ids: [...(wanted.ids ?? []), ownerId] });
  return new Directory(found, recordedAt, ownerId);
}

/** Returns the jobs that must follow. */
export async function saveDirectory(write: SpaceWrite, directory: Directory): Promise<NewJob[]> {
  saveEntities(write, [...directory.changed]);
  saveAliases(write, [...directory.changedAliases]);
  return chunk([...directory.newlyNamed], ENTITIES_PER_JOB).map((ids) => ({
    space: write.space,
    kind: MATCH_NAMES,
    ids,
  }));
}
