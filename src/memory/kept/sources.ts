import { difference, uniq } from 'es-toolkit';
import { ReverieError } from '../../domain/errors.ts';
import { checkList, LIMITS } from '../../domain/limits.ts';
import { LATEST } from '../../domain/moment.ts';
import { sourceIdsOf } from '../../graph/derived.ts';
import { documentsAsKnown } from '../../graph/documents.ts';
import { type Reference, referencesOf } from '../../graph/kept.ts';
import { anyMemories } from '../../graph/memories.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';

function checkFound(field: string, ids: string[], found: { id: string }[], noun: string): void {
  const known = new Set(found.map(({ id }) => id));
  const at = ids.findIndex((id) => !known.has(id));
  if (at >= 0) throw new ReverieError('NOT_FOUND', `${field}[${at}] names no ${noun} in this space. Leave it out.`);
}

/** What a dream wrote comes and goes, so the passages behind it are cited in its place. */
async function passagesBehind(write: SpaceWrite, ids: string[]): Promise<string[]> {
  const { tx, space } = write;
  if (ids.length === 0) return [];
  const memories = (await anyMemories(tx, space, uniq(ids))).map(({ memory }) => memory);
  checkFound('sourceIds', ids, memories, 'memory');
  const derivedIds = memories.filter(({ derivation }) => derivation).map(({ id }) => id);
  if (derivedIds.length === 0) return ids;
  const sources = await sourceIdsOf(tx, space, derivedIds, LIMITS.items);
  return passagesBehind(write, uniq(ids.flatMap((id) => sources.get(id) ?? id)));
}

export async function checkSources(write: SpaceWrite, ids: string[]): Promise<void> {
  await passagesBehind(write, ids);
}

async function knownDocuments({ tx, space }: SpaceWrite, ids: string[]): Promise<string[]> {
  checkFound('documentIds', ids, await documentsAsKnown(tx, space, uniq(ids), LATEST), 'document');
  return ids;
}

/** Those of the memories or documents that a kept thing doesn't refer to yet. */
export async function newReferences(
  write: SpaceWrite,
  id: string,
  type: Reference,
  given: string[],
): Promise<string[]> {
  if (given.length === 0) return [];
  const ids = await (type === 'CITES' ? passagesBehind : knownDocuments)(write, given);
  const held = (await referencesOf(write.tx, write.space, [id], { type, knownAt: LATEST })).get(id) ?? [];
  const added = difference(uniq(ids), [...held, id]);
  checkList(
    `${type === 'CITES' ? 'sourceIds' : 'documentIds'}, with those that it has,`,
    [...held, ...added],
    LIMITS.events,
  );
  return added;
}
