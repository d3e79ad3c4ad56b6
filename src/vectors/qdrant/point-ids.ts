import { createHash } from 'node:crypto';

/**
 * Between a memory's id and its point's, either way. A restored copy of a space has the same ids as the original, and
 * Qdrant's must differ across the collection, so each is flipped by a hash of its shelf.
 */
export function pointIdsIn(shelf: string): (id: string | number) => string {
  const mask = BigInt(`0x${createHash('sha256').update(shelf).digest('hex').slice(0, 32)}`);
  return (id) =>
    (BigInt(`0x${String(id).replaceAll('-', '')}`) ^ mask)
      .toString(16)
      .padStart(32, '0')
      .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
