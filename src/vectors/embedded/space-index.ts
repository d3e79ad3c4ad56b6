import type { Facets, Tagging } from '../../domain/filter.ts';
import { addScaled, type VectorSum } from '../../domain/vector.ts';
import type { Point } from '../store.ts';
import type { Arena } from './arena.ts';
import type { Shortlist } from './shortlist.ts';

/** An estimate of what a row takes on the JavaScript heap: its id, its facets and its entries in the lists. */
const ROW_OVERHEAD_BYTES = 400;

/** One space's vectors in memory. A search scans them all, so no filter can make it miss one. */
export class SpaceIndex {
  readonly #arena: Arena;
  readonly #ids: string[] = [];
  readonly #slots: number[] = [];
  readonly #facets: Facets[] = [];
  readonly #rows = new Map<string, number>();
  readonly #sharedTaggings = new Map<string, Tagging[]>();
  readonly #sum: Float64Array;

  constructor(arena: Arena) {
    this.#arena = arena;
    this.#sum = new Float64Array(arena.dimensions);
  }

  get ids(): readonly string[] {
    return this.#ids;
  }

  get rowBytes(): number {
    return this.#arena.slotBytes + ROW_OVERHEAD_BYTES;
  }

  get bytes(): number {
    return this.#ids.length * this.rowBytes;
  }

  get total(): VectorSum {
    return { sum: this.#sum, count: this.#ids.length };
  }

  set({ id, vector, facets }: Omit<Point, 'digest'>): void {
    this.#remove(id);
    const slot = this.#arena.store(vector);
    addScaled(this.#sum, ...this.#arena.read(slot));
    this.#rows.set(id, this.#ids.length);
    this.#ids.push(id);
    this.#slots.push(slot);
    // Every row has the same fields in the same order, which keeps the filter's loop fast.
    const { kind, role, documentKey, occurredAt, recordedAt, expiredAt } = facets;
    this.#facets.push({
      kind,
      role,
      documentKey,
      occurredAt,
      recordedAt,
      expiredAt,
      taggings: this.#share(facets.taggings),
    });
  }

  delete(ids: readonly string[]): void {
    for (const id of ids) this.#remove(id);
    // Erased tags must not linger here.
    this.#sharedTaggings.clear();
  }

  clear(): void {
    this.delete([...this.#ids]);
  }

  search(query: Float32Array, passes: (facets: Facets) => boolean, shortlist: Shortlist): void {
    const { slots, scores, score, scale } = this.#arena.scorerFor(query);
    const rows = new Uint32Array(slots.length);
    const size = this.#ids.length;
    for (let row = 0; row < size; ) {
      let count = 0;
      for (; row < size && count < slots.length; row++) {
        if (!passes(this.#facets[row] as Facets)) continue;
        rows[count] = row;
        slots[count++] = this.#slots[row] as number;
      }
      if (count > 0) score(count);
      for (let at = 0; at < count; at++) {
        const product = (scores[at] as number) * scale;
        if (product > shortlist.bar) shortlist.offer(this.#ids[rows[at] as number] as string, product);
      }
    }
  }

  #remove(id: string): void {
    const row = this.#rows.get(id);
    if (row === undefined) return;
    const slot = this.#slots[row] as number;
    const [values, scale] = this.#arena.read(slot);
    addScaled(this.#sum, values, -scale);
    this.#arena.release(slot);
    this.#rows.set(this.#ids.at(-1) as string, row);
    this.#rows.delete(id);
    for (const column of [this.#ids, this.#slots, this.#facets] as unknown[][]) {
      column[row] = column.at(-1);
      column.pop();
    }
  }

  #share(taggings: Tagging[]): Tagging[] {
    const key = JSON.stringify(taggings);
    const shared = this.#sharedTaggings.get(key) ?? taggings;
    this.#sharedTaggings.set(key, shared);
    return shared;
  }
}
