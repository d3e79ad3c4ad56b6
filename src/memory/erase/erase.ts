import { chunk, difference, uniq, uniqBy } from 'es-toolkit';
import { checkNames } from '../../domain/limits.ts';
import { assemble } from '../../domain/passages/assemble.ts';
import { contentHashOf, scopeOf, type Tombstone, tombstoneOf } from '../../domain/tombstones.ts';
import { type Grounds, versionsOfDerived, withdrawDerived } from '../../graph/derived.ts';
import { setLengths } from '../../graph/documents.ts';
import { addTombstones, contentHashes, deleteDocuments, deleteMemories, replaceHeadings } from '../../graph/erasure.ts';
import type { Transaction } from '../../graph/graph.ts';
import { relink } from '../../graph/memories.ts';
import { familiesOf } from '../../graph/merges.ts';
import { beginErasure, lockSpace, type SpaceWrite } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { extractJobs } from '../extraction/jobs.ts';
import { purgeJobs, syncJobs } from '../indexing/jobs.ts';
import { type ErasedKnowledge, eraseKnowledge, trailOf } from './knowledge.ts';
import { type Reach, reachOf, type Targets } from './reach.ts';

export interface Erasure extends ErasedKnowledge {
  documents: number;
  memories: number;
  derived: number;
}

export const DELETE_PASSAGES = 'delete-passages';
/** Deleting one takes Neo4j over 10 kB of heap until the commit. */
const PASSAGES_AT_ONCE = 2_000;

const NOTHING: Erasure = { documents: 0, memories: 0, derived: 0, facts: 0, entities: 0 };

/** Takes everything out of view at once. Jobs written in the same transaction purge the vectors, and the rest of a large document. */
export async function erase(engine: Engine, space: string, targets: Targets, dryRun: boolean): Promise<Erasure> {
  for (const [field, list] of Object.entries(targets)) checkNames(field, list);
  const work = async (tx: Transaction): Promise<Erasure> => {
    if (!(await lockSpace(tx, space))) return NOTHING;
    const reaches = await reachOf(tx, space, targets);
    const named = await versionsOfDerived(tx, space, uniq(targets.memoryIds));
    if (reaches.length + named.length === 0) return NOTHING;
    // What is erased by name isn't written again until its sources change.
    const derived = {
      ids: named.flatMap(({ id, earlierIds }) => [id, ...earlierIds]),
      keptSlots: named.map(({ slot }) => slot),
    };
    return destroy(engine, await beginErasure(tx, space, engine.clock.now()), reaches, derived);
  };
  // Which facts and entities would go shows only by replaying their history.
  if (dryRun) return await engine.graph.rehearse(work);
  const erasure = await engine.graph.transaction(work);
  engine.corpora.dropErased(space);
  await engine.projections.dropErased(space);
  return erasure;
}

async function destroy(
  { queue }: Engine,
  write: SpaceWrite,
  reaches: Reach[],
  named: Required<Pick<Grounds, 'ids' | 'keptSlots'>>,
): Promise<Erasure> {
  const { tx, space } = write;
  const idsOf = (memories: { id: string }[]): string[] => memories.map(({ id }) => id);
  const wholes = reaches.filter(({ whole }) => whole);
  const wholeIds = wholes.map(({ document }) => document.id);
  const erasedIds = reaches.flatMap(({ erased }) => idsOf(erased));
  const reheaded = reaches.flatMap((reach) => reach.reheaded);
  const trail = await trailOf(write, erasedIds, wholeIds);
  const derivedIds = await withdrawDerived(write, {
    ...named,
    ids: [...named.ids, ...erasedIds, ...idsOf(reheaded)],
    entityIds: idsOf((await familiesOf(tx, space, trail.entityIds)).flat()),
  });
  const goneIds = [...erasedIds, ...derivedIds];
  const wholeTexts = (await contentHashes(write, wholeIds)).map((scope) => ({ scope }));
  await addTombstones(write, [...wholeTexts, ...reaches.flatMap((reach) => tombstonesOf(write, reach))]);
  await deleteDocuments(write, wholeIds);
  const later = [...wholes.flatMap(({ erased }) => idsOf(erased)), ...derivedIds].slice(PASSAGES_AT_ONCE);
  await deleteMemories(tx, space, difference(goneIds, later));
  await replaceHeadings(write, reheaded);
  await setLengths(
    write,
    reaches.flatMap(({ whole, document: { id }, length }) => (whole ? [] : { id, length })),
  );
  await relink(
    write,
    reaches.flatMap(({ whole, erased }) => (whole ? [] : erased)),
  );
  const knowledge = await eraseKnowledge(write, trail);
  // These took a name from what is gone.
  const orphaned = difference(uniq(trail.assertions.map(({ memoryId }) => memoryId)), erasedIds);
  await queue.enqueue(tx, [
    ...chunk(later, PASSAGES_AT_ONCE).map((ids) => ({ space, kind: DELETE_PASSAGES, ids, urgent: true })),
    ...purgeJobs(space, goneIds),
    ...syncJobs(space, idsOf(reheaded)),
    ...extractJobs(space, [orphaned]),
  ]);
  // A job that failed on what is now gone has nothing left to fail on.
  await queue.retry(tx, space, { about: [...goneIds, ...trail.entityIds] });
  return { documents: wholes.length, memories: erasedIds.length, derived: derivedIds.length, ...knowledge };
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
