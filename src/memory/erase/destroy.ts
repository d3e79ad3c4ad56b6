import { chunk, difference, uniq, uniqBy } from 'es-toolkit';
import { assemble } from '../../domain/passages/assemble.ts';
import type { Tombstone } from '../../domain/tombstone.ts';
import type { Derived } from '../../graph/assertions.ts';
import { withdrawDerived } from '../../graph/derived.ts';
import { setLengths } from '../../graph/documents.ts';
import { addTombstones, contentHashes, deleteDocuments, deleteMemories, rewritePassages } from '../../graph/erasure.ts';
import { relink } from '../../graph/memories.ts';
import { familiesOf } from '../../graph/merges.ts';
import { replacementsTouching } from '../../graph/replacements.ts';
import { oweScrub } from '../../graph/scrub.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { forgetErased } from '../../graph/tracking.ts';
import type { Engine } from '../engine.ts';
import { extractJobs } from '../extraction/jobs.ts';
import { purgeJobs, syncJobs } from '../indexing/jobs.ts';
import { lessonsEchoing } from '../learning/erase.ts';
import { rejoiningJobs } from '../replacements/jobs.ts';
import { withKept } from './kept.ts';
import { type ErasedKnowledge, eraseKnowledge, trailOf } from './knowledge.ts';
import type { Reach } from './reach.ts';
import { contentHashOf, scopeOf, tombstoneOf } from './tombstones.ts';

/** What an erasure is aimed at. */
export interface Doom {
  reaches: Reach[];
  derivedIds: string[];
  /** Besides those that were read from the passages. */
  assertions: Derived[];
  /** These go whatever else holds them. */
  entityIds: string[];
}

export interface Destroyed extends Omit<ErasedKnowledge, 'lessonIds'> {
  documentIds: string[];
  passageIds: string[];
  derived: number;
}

export const DELETE_PASSAGES = 'delete-passages';
/** Deleting one takes Neo4j over 10 kB of heap until the commit. */
const PASSAGES_AT_ONCE = 2_000;

export const NO_DOOM: Doom = { reaches: [], derivedIds: [], assertions: [], entityIds: [] };

/** Takes everything out of view at once. Jobs written in the same transaction purge the vectors, and the rest of a large document. */
export async function destroy(engine: Engine, write: SpaceWrite, doom: Doom): Promise<Destroyed> {
  const { queue } = engine;
  const { tx, space, journal } = write;
  const reaches = await withKept(write, doom.reaches);
  const idsOf = (memories: { id: string }[]): string[] => memories.map(({ id }) => id);
  const wholes = reaches.filter(({ whole }) => whole);
  const wholeIds = wholes.map(({ document }) => document.id);
  const erasedIds = reaches.flatMap(({ erased }) => idsOf(erased));
  const reheaded = reaches.flatMap((reach) => reach.reheaded);
  const echoingIds = await lessonsEchoing(
    write,
    reaches.flatMap(({ erased }) => erased),
  );
  const trail = await trailOf(write, erasedIds, wholeIds, doom);
  const derivedIds = await withdrawDerived(write, {
    ids: [...doom.derivedIds, ...echoingIds, ...erasedIds, ...idsOf(reheaded)],
    entityIds: idsOf((await familiesOf(tx, space, trail.entityIds)).flat()),
  });
  const goneIds = [...erasedIds, ...derivedIds];
  const wholeTexts = (await contentHashes(write, wholeIds)).map((scope) => ({ scope }));
  await addTombstones(write, [...wholeTexts, ...reaches.flatMap((reach) => tombstonesOf(write, reach))]);
  const rejoining = rejoiningJobs(space, erasedIds, await replacementsTouching(tx, space, erasedIds));
  await deleteDocuments(write, wholeIds);
  const later = [...wholes.flatMap(({ erased }) => idsOf(erased)), ...derivedIds].slice(PASSAGES_AT_ONCE);
  await deleteMemories(tx, space, difference(goneIds, later));
  await rewritePassages(write, reheaded);
  await setLengths(
    write,
    reaches.flatMap(({ whole, document: { id }, length }) => (whole ? [] : { id, length })),
  );
  relink(
    write,
    reaches.flatMap(({ whole, erased }) => (whole ? [] : erased)),
  );
  const { lessonIds, ...knowledge } = await eraseKnowledge(write, trail);
  await forgetErased(write, [...goneIds, ...lessonIds]);
  // These took a name from what is gone.
  const orphaned = difference(uniq(trail.assertions.flatMap(({ memoryId }) => memoryId ?? [])), erasedIds);
  queue.enqueue(tx, [
    ...chunk(later, PASSAGES_AT_ONCE).map((ids) => ({ space, kind: DELETE_PASSAGES, ids, urgent: true })),
    ...purgeJobs(space, [...goneIds, ...lessonIds]),
    ...syncJobs(space, idsOf(reheaded)),
    ...extractJobs(space, [orphaned]),
    ...rejoining,
  ]);
  // A job that failed on what is now gone has nothing left to fail on.
  await queue.retry(tx, space, { about: [...goneIds, ...trail.entityIds] });
  journal.note('DOCUMENT', wholeIds, { after: 'ERASED' });
  journal.note('MEMORY', goneIds, { after: 'ERASED' });
  oweScrub(tx, () => engine.clock.now());
  tx.afterCommit(() => dropFromMemory(engine, space));
  return { documentIds: wholeIds, passageIds: erasedIds, derived: derivedIds.length + lessonIds.length, ...knowledge };
}

export function dropFromMemory({ corpora, projections }: Engine, space: string): Promise<void> {
  corpora.dropErased(space);
  return projections.dropErased(space);
}

function tombstonesOf({ salt }: SpaceWrite, reach: Reach): Tombstone[] {
  const { document, whole, erased, banned, sentences = [] } = reach;
  const { key, form } = document;
  if (key === undefined) return [];
  const isWholeText = whole && form === 'TEXT';
  const tombstones = [...(isWholeText ? [] : banned), ...sentences].map(({ passage, words }) =>
    tombstoneOf(scopeOf(salt, key, { ...passage, statedTime: passage.timeStated ? passage : undefined }), words),
  );
  // Each write stored its own content hash. This one is for the text that an earlier erasure of passages left.
  const current = erased.filter(({ expiredAt }) => expiredAt === undefined);
  const content = isWholeText ? [{ scope: contentHashOf(salt, key, assemble(current).text) }] : [];
  return [...content, ...uniqBy(tombstones, ({ hash }) => hash)];
}
