import { sumBy } from 'es-toolkit';
import type { Candidate, Contribution, Signal } from '../../domain/ranking.ts';
import type { Weights } from '../../domain/weights.ts';
import { type Entry, isTurn } from '../../memory/corpus/entry.ts';
import type { Scores } from '../../memory/corpus/scores.ts';
import type { Applied } from '../features/features.ts';

/** Candidates with their scores, to which further signals can be added. */
export class Ranker {
  readonly #parts: { signal: Signal; of(entry: Entry): number }[] = [];
  readonly #scores: Scores = new Map();

  /** Each feature's value, times its weight for a turn or for a text. */
  addFeatures(features: Applied[], weights: Weights['ranker']): void {
    for (const { name, signal, value } of features) {
      const [turn = 0, text = 0] = weights[name] ?? [];
      this.add(signal, (entry) => {
        const weight = isTurn(entry) ? turn : text;
        return weight === 0 ? 0 : weight * Number(value(entry));
      });
    }
  }

  add(signal: Signal, of: (entry: Entry) => number): void {
    this.#parts.push({ signal, of });
    for (const [entry, score] of this.#scores) this.#scores.set(entry, score + of(entry));
  }

  admit(candidates: Iterable<Entry>): void {
    for (const entry of candidates) this.#scores.set(entry, this.scoreOf(entry));
  }

  /** Whether or not it is a candidate. */
  scoreOf(entry: Entry): number {
    return this.#scores.get(entry) ?? sumBy(this.#parts, ({ of }) => of(entry));
  }

  /** Best first. */
  ranked(): Ranked[] {
    return Array.from(this.#scores, ([entry, score]) => ({ id: entry.id, entry, score }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  }

  /** Worked out again, since only the hits need them. */
  contributionsTo(entry: Entry, creditOf: (signal: Signal) => Signal): Contribution[] {
    const bySignal = new Map<Signal, number>();
    for (const { signal, of } of this.#parts) {
      const [credited, contribution] = [creditOf(signal), of(entry)];
      if (contribution !== 0) bySignal.set(credited, (bySignal.get(credited) ?? 0) + contribution);
    }
    return Array.from(bySignal, ([signal, contribution]) => ({ signal, contribution }));
  }
}

export interface Ranked extends Candidate {
  entry: Entry;
}
