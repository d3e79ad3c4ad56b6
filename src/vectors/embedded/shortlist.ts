import type { Candidate } from '../../domain/fusion.ts';

/** The best few of many scores. */
export class Shortlist {
  readonly #limit: number;
  readonly #candidates: Candidate[] = [];
  /** A score must beat this to be worth offering. */
  bar: number = Number.NEGATIVE_INFINITY;

  constructor(limit: number) {
    this.#limit = limit;
  }

  offer(id: string, score: number): void {
    if (score > this.bar && this.#candidates.push({ id, score }) === 2 * this.#limit)
      this.bar = this.best().at(-1)?.score ?? this.bar;
  }

  best(): Candidate[] {
    this.#candidates.sort((a, b) => b.score - a.score).splice(this.#limit);
    return this.#candidates;
  }
}
