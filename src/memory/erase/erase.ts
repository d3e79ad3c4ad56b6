import { uniqBy } from 'es-toolkit';
import { checkNames } from '../../domain/limits.ts';
import { scopeOf, type Tombstone, tombstoneOf } from '../../domain/tombstones.ts';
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
  for (const [field, list] of Object.entries(targets)) checkNames(field, list);
  if (dryRun) return countOf(await reachOf(graph, space, targets));
  return queue.transaction(async (tx) => {
    const reaches = (await lockSpace(tx, space)) ? await reachOf(tx, space, targets) : [];
    if (reaches.length === 0) return countOf(reaches);

    const write = await beginWrite(tx, space, clock.now());
    const wholeIds = reaches.filter(({ whole }) => whole).map(({ document }) => document.id);
    const erasedIds = reaches.flatMap(({ erased }) => erased.map(({ id }) => id));
    const reheaded = reaches.flatMap((reach) => reach.reheaded);
    const wholeTexts = (await contentHashes(write, wholeIds)).map((scope) => ({ scope }));
    await addTombstones(write, [...wholeTexts, ...reaches.flatMap((reach) => tombstonesOf(write, reach))]);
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

function tombstonesOf({ salt }: SpaceWrite, { document: { key }, banned }: Reach): Tombstone[] {
  if (key === undefined) return [];
  const tombstones = banned.map(({ passage, words }) =>
    tombstoneOf(scopeOf(salt, key, { ...passage, statedTime: passage.timeStated ? passage : undefined }), words),
  );
  return uniqBy(tombstones, ({ hash }) => hash);
}

function countOf(reaches: Reach[]): Erasure {
  return {
    documents: reaches.filter(({ whole }) => whole).length,
    memories: reaches.flatMap(({ erased }) => erased).length,
  };
}
