import type { Memory } from '../domain/memory.ts';
import type { Tombstone } from '../domain/tombstones.ts';
import { termsProperty } from './keywords.ts';
import type { SpaceWrite } from './spaces.ts';

/** The content hash of every version of these documents. */
export async function contentHashes({ tx, space }: SpaceWrite, ids: string[]): Promise<string[]> {
  return (await tx.run<{ hash: string }>('erasure/content-hashes', { space, ids })).map(({ hash }) => hash);
}

export async function destroy({ tx, space }: SpaceWrite, documentIds: string[], memoryIds: string[]): Promise<void> {
  await tx.run('erasure/delete-memories', { space, ids: memoryIds });
  await tx.run('erasure/delete-documents', { space, ids: documentIds });
}

export async function replaceHeadings({ tx, space, revision }: SpaceWrite, changed: Memory[]): Promise<void> {
  const passages = changed.map((passage) => ({
    id: passage.id,
    headings: passage.headings,
    terms: termsProperty(passage),
  }));
  if (passages.length > 0) await tx.run('erasure/replace-headings', { space, revision, passages });
}

export async function addTombstones({ tx, space }: SpaceWrite, tombstones: Tombstone[]): Promise<void> {
  if (tombstones.length > 0) await tx.run('erasure/add-tombstones', { space, tombstones });
}

export function findTombstones({ tx, space }: SpaceWrite, scopes: string[]): Promise<Tombstone[]> {
  return tx.run('erasure/find-tombstones', { space, scopes });
}
