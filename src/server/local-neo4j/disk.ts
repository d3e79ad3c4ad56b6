import { statfsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { clamp, sumBy } from 'es-toolkit';
import { DiskFull } from '../../domain/errors.ts';

const MB = 1_000_000;
/** Neo4j stops reading too once a write to its files has failed, so writes end while there is room for those in hand. */
const RESERVE = { share: 0.1, least: 16 * MB, most: 256 * MB };
/** Enough to recover and to read. */
const ROOM_TO_START = 8 * MB;

function spaceAt(folder: string): { free: number; reserve: number } {
  const { bavail, blocks, bsize } = statfsSync(folder);
  // Some network and virtual file systems report no size.
  const free = blocks > 0 ? bavail * bsize : Number.POSITIVE_INFINITY;
  return { free, reserve: clamp(blocks * bsize * RESERVE.share, RESERVE.least, RESERVE.most) };
}

export const hasRoomToStart = (folder: string): boolean => spaceAt(folder).free >= ROOM_TO_START;

export function checkRoom(folder: string): void {
  const { free, reserve } = spaceAt(folder);
  if (free < reserve)
    throw new DiskFull(
      `The disk of Reverie's home is full, so nothing can be written. It goes on by itself once ${Math.ceil(reserve / MB)} MB are free.`,
    );
}

/** The copy's own transaction logs take about as much as its store. */
export async function checkRoomForCopy(store: string): Promise<void> {
  const names = await readdir(store, { recursive: true });
  // Lucene deletes its files as it goes.
  const files = await Promise.all(names.map((name) => stat(join(store, name)).catch(() => ({ size: 0 }))));
  const { free, reserve } = spaceAt(store);
  const needed = 2 * sumBy(files, ({ size }) => size) + ROOM_TO_START + reserve;
  if (free < needed)
    throw new DiskFull(
      `A scrub needs ${Math.ceil(needed / MB)} MB free on the disk of Reverie's home, which has ${Math.floor(free / MB)}. Free some space.`,
    );
}
