import type { Candidate } from '../../domain/ranking.ts';
import { Shortlist } from '../../domain/shortlist.ts';
import { toUnitLength } from '../../domain/vector.ts';
import { Arena } from './arena.ts';
import { loadKernel } from './kernel.ts';

/** The vectors of a space's names, held for as long as one pass compares them. */
export class NameIndex {
  readonly #arena: Arena;
  readonly #ids: string[] = [];
  readonly #slots: number[] = [];

  constructor(arena: Arena) {
    this.#arena = arena;
  }

  static async create(dimensions: number): Promise<NameIndex> {
    return new NameIndex(new Arena(await loadKernel(), dimensions));
  }

  /** Answers with the vector in 8 bits, which `restore` takes. */
  add(id: string, vector: Float32Array): Int8Array {
    const slot = this.#arena.store(vector);
    this.#ids.push(id);
    this.#slots.push(slot);
    return this.#arena.read(slot)[0].slice();
  }

  restore(id: string, bytes: Int8Array): void {
    this.add(id, toUnitLength(new Float32Array(bytes)));
  }

  /** The `limit` nearest with a cosine of `least` or more. */
  near(vector: Float32Array, least: number, limit: number): Candidate[] {
    const { slots, scores, score, scale } = this.#arena.scorerFor(vector);
    const shortlist = new Shortlist(limit);
    for (let start = 0; start < this.#slots.length; start += slots.length) {
      const batch = this.#slots.slice(start, start + slots.length);
      slots.set(batch);
      score(batch.length);
      for (let at = 0; at < batch.length; at++) {
        const cosine = (scores[at] as number) * scale;
        if (cosine >= least) shortlist.offer(this.#ids[start + at] as string, Math.min(1, cosine));
      }
    }
    return shortlist.best();
  }
}
