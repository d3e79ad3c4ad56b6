import { uniq } from 'es-toolkit';
import { checkList } from '../../domain/limits.ts';
import { passageTombstone } from '../../domain/tombstones.ts';
import { addTombstones, contentHashes, destroy, replaceHeadings } from '../../graph/erasure.ts';
import { relink } from '../../graph/memories.ts';
import { beginWrite, lockSpace, type SpaceWrite } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { purgeJobs, syncJobs } from '../indexing/jobs.ts';
import { type Reach, reachOf, type Targets } from './reach.ts';

export interface Erasure {
  documents: number;
  memories: number;
}

/** Deletes from Neo4j at once, and from the vector store by a job that is written in the same transaction. */
export async function erase(
  { graph, queue, clock }: Engine,
  space: string,
  targets: Targets,
  dryRun: boolean,
): Promise<Erasure> {
  for (const [field, list] of Object.entries(targets)) checkList(field, list);
  if (dryRun) return countOf(await reachOf(graph, space, targets));
  return queue.transaction(async (tx) => {
    const reaches = (await lockSpace(tx, space)) ? await reachOf(tx, space, targets) : [];
    if (reaches.length === 0) return countOf(reaches);

    const write = await beginWrite(tx, space, clock.now());
    const wholeIds = reaches.filter(({ whole }) => whole).map(({ document }) => document.id);
    const erasedIds = reaches.flatMap(({ erased }) => erased.map(({ id }) => id));
    const reheaded = reaches.flatMap((reach) => reach.reheaded);
    await addTombstones(
      write,
      uniq([...(await contentHashes(write, wholeIds)), ...reaches.flatMap((reach) => tombstonesOf(write, reach))]),
    );
    await destroy(write, wholeIds, erasedIds);
    await replaceHeadings(write, reheaded);
    await relink(
      write,
      reaches.flatMap(({ whole, erased }) => (whole ? [] : erased)),
    );
    await queue.enqueue(tx, [
      ...purgeJobs(space, erasedIds),
      ...syncJobs(
        space,
        reheaded.map(({ id }) => id),
      ),
    ]);
    // A job that failed on what is now gone has nothing left to fail on.
    await queue.retry(tx, space, { about: erasedIds });
    return countOf(reaches);
  });
}

/** A whole text is known by its content hash instead, so that an edited version of it can be stored in full. */
function tombstonesOf({ salt }: SpaceWrite, { document: { key, form }, whole, erased }: Reach): string[] {
  if (key === undefined || (whole && form === 'TEXT')) return [];
  return erased.map(({ turnKey, text }) => passageTombstone(salt, key, turnKey, text));
}

function countOf(reaches: Reach[]): Erasure {
  return {
    documents: reaches.filter(({ whole }) => whole).length,
    memories: reaches.flatMap(({ erased }) => erased).length,
  };
}
