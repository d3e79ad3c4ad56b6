import { LRUCache } from 'lru-cache';
import type { Clock } from '../../domain/clock.ts';
import { addScaled, type VectorSum } from '../../domain/vector.ts';
import { keyOf, type Scope } from '../store.ts';

interface Sample extends VectorSum {
  takenAt: number;
  writtenSince: number;
}

const SAMPLE_SIZE = 512;
const SPACES_KEPT = 2_000;
/** Only other processes' writes wait this long to be noticed. */
const KEPT_MS = 5 * 60_000;
const TOLERATED_GROWTH = 0.2;

/** Qdrant can't average, so a space's mean comes from its first points by id. Ids are random, which makes them a fair sample. */
export class SampledMeans {
  readonly #samples = new LRUCache<string, Sample>({ max: SPACES_KEPT });
  readonly #clock: Clock;
  readonly #firstVectors: (scope: Scope, limit: number) => Promise<number[][]>;

  constructor(clock: Clock, firstVectors: (scope: Scope, limit: number) => Promise<number[][]>) {
    this.#clock = clock;
    this.#firstVectors = firstVectors;
  }

  async of(scope: Scope, dimensions: number): Promise<VectorSum> {
    const kept = this.#samples.get(keyOf(scope));
    const now = this.#clock.now();
    if (kept && now - kept.takenAt < KEPT_MS && kept.writtenSince <= kept.count * TOLERATED_GROWTH) return kept;
    const vectors = await this.#firstVectors(scope, SAMPLE_SIZE);
    const sample = { sum: new Float64Array(dimensions), count: vectors.length, takenAt: now, writtenSince: 0 };
    for (const vector of vectors) addScaled(sample.sum, vector, 1);
    if (sample.count > 0) this.#samples.set(keyOf(scope), sample);
    return sample;
  }

  noteWrites(scope: Scope, count: number): void {
    const kept = this.#samples.peek(keyOf(scope));
    if (kept) kept.writtenSince += count;
  }

  forget(scope: Scope): void {
    this.#samples.delete(keyOf(scope));
  }
}
