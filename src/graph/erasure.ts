import { groupBy } from 'es-toolkit';
import type { Memory } from '../domain/memory.ts';
import { shelfOf, type Tombstone } from '../domain/tombstones.ts';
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

export async function replaceHeadings({ tx, space, revision }: SpaceWrite, changed: Memory[]): Promise<void> {
  const passages = changed.map((passage) => ({
    id: passage.id,
    headings: passage.headings,
    terms: termsProperty(passage),
  }));
  if (passages.length > 0) await tx.run('erasure/replace-headings', { space, revision, passages });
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

export function findTombstones({ tx, space }: SpaceWrite, scopes: string[]): Promise<Tombstone[]> {
  return tx.run('erasure/find-tombstones', { space, rows: byShelf(scopes) });
}

export async function deleteTombstones({ tx, space }: SpaceWrite, scopes: string[]): Promise<void> {
  await tx.run('erasure/delete-tombstones', { space, rows: byShelf(scopes) });
}
