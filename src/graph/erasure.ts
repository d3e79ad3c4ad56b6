import { groupBy, pick, uniq } from 'es-toolkit';
import type { Memory } from '../domain/memory.ts';
import { isLink, shelfOf, type Tombstone } from '../domain/tombstone.ts';
import { only, type Runner } from './graph.ts';
import { termsProperty } from './keywords.ts';
import type { SpaceWrite } from './spaces.ts';

/** The content hash of every version of these documents. */
export async function contentHashes({ tx, space }: SpaceWrite, ids: string[]): Promise<string[]> {
  return (await tx.run<{ hash: string }>('erasure/content-hashes', { space, ids })).map(({ hash }) => hash);
}

/** The entities that these passages mention, or these documents have been about. */
export async function entitiesNamedIn(
  { tx, space }: SpaceWrite,
  memoryIds: string[],
  documentIds: string[],
): Promise<string[]> {
  return only(await tx.run<{ ids: string[] }>('erasure/named-entities', { space, memoryIds, documentIds })).ids;
}

/** A passage whose document is gone is in no view, though its node is still there. */
export async function deleteDocuments({ tx, space }: SpaceWrite, ids: string[]): Promise<void> {
  await tx.run('erasure/delete-documents', { space, ids });
}

export async function deleteMemories(tx: Runner, space: string, ids: string[]): Promise<void> {
  await tx.run('erasure/delete-memories', { space, ids });
}

/** In place, in past views too. */
export async function rewritePassages({ tx, space, revision }: SpaceWrite, changed: Memory[]): Promise<void> {
  const passages = changed.map((passage) => ({
    ...pick(passage, ['id', 'text', 'title', 'headings']),
    terms: termsProperty(passage),
  }));
  if (passages.length > 0) await tx.run('erasure/rewrite-passages', { space, revision, passages });
}

/** Many to a node, as one each would make a long conversation too large to erase in a transaction. */
export async function addTombstones({ tx, space }: SpaceWrite, tombstones: Tombstone[]): Promise<void> {
  const rows = Object.entries(groupBy(tombstones, ({ scope }) => shelfOf(scope))).map(([shelf, some]) => ({
    shelf,
    scopes: some.map(({ scope }) => scope),
    hashes: some.map(({ hash = '' }) => hash),
    lengths: some.map(({ length = 0 }) => BigInt(length)),
  }));
  if (rows.length > 0) await tx.run('erasure/add-tombstones', { space, rows });
}

const byShelf = (scopes: string[]): object[] =>
  Object.entries(groupBy(scopes, shelfOf)).map(([shelf, some]) => ({ shelf, scopes: some }));

/** By scope, its own and those of the scopes that it links to. */
export async function findTombstones(
  { tx, space }: { tx: Runner; space: string },
  scopes: string[],
): Promise<Map<string, Tombstone[]>> {
  const find = async (some: string[]): Promise<Record<string, Tombstone[]>> =>
    groupBy(
      some.length > 0 ? await tx.run<Tombstone>('erasure/find-tombstones', { space, rows: byShelf(uniq(some)) }) : [],
      ({ scope }) => scope,
    );
  const targetsOf = (tombstones: Tombstone[]): string[] => tombstones.filter(isLink).map(({ hash }) => hash as string);
  const own = await find(scopes);
  const linked = await find(Object.values(own).flatMap(targetsOf));
  return new Map(
    Object.entries(own).map(([scope, some]) => [
      scope,
      [...some, ...uniq(targetsOf(some)).flatMap((target) => linked[target] ?? [])],
    ]),
  );
}

export async function deleteTombstones({ tx, space }: SpaceWrite, scopes: string[]): Promise<void> {
  await tx.run('erasure/delete-tombstones', { space, rows: byShelf(scopes) });
}
