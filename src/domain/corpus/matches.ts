import { sumBy } from 'es-toolkit';
import { formsOf } from '../text/irregular-forms.ts';
import type { Entry, Thread } from './entry.ts';
import { rarityAmong, type View } from './view.ts';

export interface WeightedTerm {
  term: string;
  /** Up to 1. */
  weight: number;
}

export interface MatchedTerm extends WeightedTerm {
  rarity: number;
  holders: number;
  /** Its place in a `TermSet`, or 0 if it has none. */
  bit: number;
}

/** Some of a question's terms, as bits. */
export type TermSet = number;

const TRACKED_TERMS = 31;
/** Passages are short and alike in length, so repeats and length count for less than is usual. */
const PASSAGE = { k1: 0.9, b: 0.4 };
const DOCUMENT = { k1: 1.2, b: 0.75 };

const saturated = ({ k1, b }: typeof PASSAGE, count: number, relativeLength: number): number =>
  (count * (k1 + 1)) / (count + k1 * (1 - b + b * relativeLength));

/** How the passages and documents of a view match some terms: their BM25, and which terms each passage holds. */
export class Matches {
  readonly terms: MatchedTerm[] = [];
  /** Those that hold any term. */
  readonly entries: Entry[] = [];
  /** The weighted rarity of all the tracked terms. */
  readonly mass: number;
  readonly #view: View;
  readonly #scores: Float32Array;
  readonly #threadScores: Float32Array;
  readonly #held: Int32Array;
  readonly #tracked: MatchedTerm[];

  constructor(view: View, terms: WeightedTerm[]) {
    this.#view = view;
    this.#scores = new Float32Array(view.rows);
    this.#held = new Int32Array(view.rows);
    this.#threadScores = new Float32Array(view.threadLengths.length);
    const tallies = { passages: new Uint16Array(view.rows), threads: new Uint32Array(view.threadLengths.length) };
    for (const [at, term] of terms.toSorted((a, b) => b.weight - a.weight).entries())
      this.#match(term, at < TRACKED_TERMS ? 1 << at : 0, tallies);
    this.#tracked = this.terms.slice(0, TRACKED_TERMS);
    this.mass = sumBy(this.#tracked, ({ weight, rarity }) => weight * rarity);
  }

  score({ row }: Entry): number {
    return this.#scores[row] as number;
  }

  threadScore({ row }: Thread): number {
    return this.#threadScores[row] as number;
  }

  heldBy(entry: Entry | undefined): TermSet {
    return entry ? (this.#held[entry.row] as number) : 0;
  }

  /** From 0 to 1, how much of the question these terms are. Rare ones count for more. */
  share(terms: TermSet): number {
    if (terms === 0) return 0;
    return sumBy(this.#tracked, ({ bit, weight, rarity }) => (terms & bit ? weight * rarity : 0)) / this.mass;
  }

  /** The tallies are all zeros, before and after. */
  #match({ term, weight }: WeightedTerm, bit: number, tallies: { passages: Uint16Array; threads: Uint32Array }): void {
    const view = this.#view;
    const { passages, threads } = tallies;
    const holders: Entry[] = [];
    const threadRows: number[] = [];
    for (const form of formsOf(term)) {
      view.visit(form, (entry, count) => {
        if (passages[entry.row] === 0) holders.push(entry);
        if (threads[entry.thread.row] === 0) threadRows.push(entry.thread.row);
        passages[entry.row] = (passages[entry.row] as number) + count;
        threads[entry.thread.row] = (threads[entry.thread.row] as number) + count;
      });
    }

    const rarity = view.rarity(holders.length);
    this.terms.push({ term, weight, rarity, holders: holders.length, bit });
    for (const entry of holders) {
      const { row, length } = entry;
      const match = saturated(PASSAGE, passages[row] as number, (length * view.entries.length) / view.length);
      if (this.#scores[row] === 0) this.entries.push(entry);
      this.#scores[row] = this.score(entry) + weight * rarity * match;
      this.#held[row] = this.heldBy(entry) | bit;
      passages[row] = 0;
    }
    const threadRarity = rarityAmong(view.threadCount, threadRows.length);
    for (const row of threadRows) {
      const relativeLength = ((view.threadLengths[row] as number) * view.threadCount) / view.length;
      const match = saturated(DOCUMENT, threads[row] as number, relativeLength);
      this.#threadScores[row] = (this.#threadScores[row] as number) + weight * threadRarity * match;
      threads[row] = 0;
    }
  }
}
