import { chunk, uniqBy } from 'es-toolkit';
import { checkNames } from '../../domain/limits.ts';
import { assemble } from '../../domain/passages/assemble.ts';
import { contentHashOf, scopeOf, type Tombstone, tombstoneOf } from '../../domain/tombstones.ts';
import { addTombstones, contentHashes, deleteDocuments, deleteMemories, replaceHeadings } from '../../graph/erasure.ts';
import { relink } from '../../graph/memories.ts';
import { beginWrite, lockSpace, type SpaceWrite } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { purgeJobs, syncJobs } from '../indexing/jobs.ts';
import { type Reach, reachOf, type Targets } from './reach.ts';

export interface Erasure {
  documents: number;
  memories: number;
}

export const DELETE_PASSAGES = 'delete-passages';
/** Deleting one takes Neo4j over 10 kB of heap until the commit. */
const PASSAGES_AT_ONCE = 2_000;

/** Takes everything out of view at once. Jobs written in the same transaction purge the vectors, and the rest of a large document. */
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
    await deleteDocuments(write, wholeIds);
    const later = new Set(
      reaches.flatMap(({ whole, erased }) => (whole ? erased.map(({ id }) => id) : [])).slice(PASSAGES_AT_ONCE),
    );
    await deleteMemories(
      tx,
      space,
      erasedIds.filter((id) => !later.has(id)),
    );
    await replaceHeadings(write, reheaded);
    await relink(
      write,
      reaches.flatMap(({ whole, erased }) => (whole ? [] : erased)),
    );
    await queue.enqueue(tx, [
      ...chunk([...later], PASSAGES_AT_ONCE).map((ids) => ({ space, kind: DELETE_PASSAGES, ids, urgent: true })),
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

function tombstonesOf({ salt }: SpaceWrite, { document: { key, form }, whole, erased, banned }: Reach): Tombstone[] {
  if (key === undefined) return [];
  if (whole && form === 'TEXT') {
    // Known by content hashes alone, so that an edited version can be stored in full. Each write stored its own;
    // this one is for the text that an earlier erasure of passages left.
    const { text } = assemble(erased.filter(({ expiredAt }) => expiredAt === undefined));
    return [{ scope: contentHashOf(salt, key, text) }];
  }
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
