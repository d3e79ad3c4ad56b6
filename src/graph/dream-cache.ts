import type { Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

/** A dream's note that something is done, and from what. It holds only ids and hashes, and is stored as a `Slot`. */
export interface CacheEntry {
  /** A scope, a space, and a key within it. */
  id: string;
  basis: string;
  /** The language model that did it, if one did. */
  author?: string;
  /** A person erased what it held, so it is filled again only on another basis. */
  erased?: true;
}

const ENTRIES_PER_PAGE = 2_000;

export const cacheKeyOf = (scope: string, key: string): string => `${scope} ${key}`;

export async function cacheEntriesIn(runner: Runner, space: string, scope: string): Promise<Map<string, CacheEntry>> {
  const entries = new Map<string, CacheEntry>();
  for (let after: string | undefined = cacheKeyOf(scope, ''); after !== undefined; ) {
    // "!" is the character after the space.
    const page: CacheEntry[] = await runner.run('dream-cache/list', {
      space,
      after,
      before: `${scope}!`,
      limit: ENTRIES_PER_PAGE,
    });
    for (const entry of page) entries.set(entry.id, entry);
    after = page[ENTRIES_PER_PAGE - 1]?.id;
  }
  return entries;
}

export async function saveCacheEntries({ tx, space }: SpaceWrite, entries: CacheEntry[]): Promise<void> {
  await tx.run('dream-cache/save', { space, entries });
}

export async function markCacheEntriesErased({ tx, space }: SpaceWrite, memoryIds: string[]): Promise<void> {
  if (memoryIds.length > 0) await tx.run('dream-cache/mark-erased', { space, ids: memoryIds });
}

export async function deleteCacheEntries({ tx, space }: SpaceWrite, ids: string[]): Promise<void> {
  await tx.run('dream-cache/delete', { space, ids });
}
