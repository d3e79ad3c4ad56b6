import { sumBy } from 'es-toolkit';
import { Shortlist } from '../../domain/shortlist.ts';
import { formsOf } from '../../language/irregular-forms.ts';
import type { Entry } from './entry.ts';
import { countOf, rowOf } from './postings.ts';
import type { Scores } from './scores.ts';
import type { View } from './view.ts';

export interface WeightedTerm {
  term: string;
  /** Up to 1. */
  weight: number;
}

interface MatchedTerm extends WeightedTerm {
  rarity: number;
  /** Its place in a `TermSet`, or 0 if it has none. */
  bit: number;
}

/** Some of a question's terms, as bits. */
type TermSet = number;

const TRACKED_TERMS = 31;
/** Passages are short and alike in length, so repeats and length count for less than is usual. */
const BM25 = { k1: 0.9, b: 0.4 };

/** How the passages of a view match some terms: their BM25, and which terms each passage holds. */
export class Matches {
  readonly terms: MatchedTerm[] = [];
  /** The weighted rarity of all the tracked terms. */
  readonly mass: number;
  readonly #view: View;
  /** Those that hold any term. */
  readonly #rows: number[] = [];
  readonly #scores: Float32Array;
  readonly #held: Int32Array;
  readonly #tracked: MatchedTerm[];
  /** Few sets of terms occur, and each is asked about many times. */
  readonly #shares = new Map<TermSet, number>();

  constructor(view: View, terms: WeightedTerm[]) {
    this.#view = view;
    this.#scores = new Float32Array(view.lengths.length);
    this.#held = new Int32Array(view.lengths.length);
    const counts = new Uint16Array(view.lengths.length);
    for (const [at, term] of terms.toSorted((a, b) => b.weight - a.weight).entries())
      this.#match(term, at < TRACKED_TERMS ? 1 << at : 0, counts);
    this.#tracked = this.terms.slice(0, TRACKED_TERMS);
    this.mass = sumBy(this.#tracked, ({ weight, rarity }) => weight * rarity);
  }

  score({ row }: Entry): number {
    return this.#scores[row] as number;
  }

  /** Best first. */
  best(count: number): Scores {
    const shortlist = new Shortlist<number>(count);
    for (const row of this.#rows) shortlist.offer(row, this.#scores[row] as number);
    return new Map(shortlist.best().map(({ id, score }) => [this.#view.at(id) as Entry, score]));
  }

  /** The terms that any of the passages which pass a test holds. */
  heldAmong(test: (entry: Entry) => boolean): TermSet {
    let terms = 0;
    for (const row of this.#rows) {
      const held = this.#held[row] as number;
      if ((held & ~terms) !== 0 && test(this.#view.at(row) as Entry)) terms |= held;
    }
    return terms;
  }

  heldBy(entry: Entry | undefined): TermSet {
    return entry ? (this.#held[entry.row] as number) : 0;
  }

  /** From 0 to 1, how much of the question these terms are. Rare ones count for more. */
  share(terms: TermSet): number {
    if (terms === 0) return 0;
    const known = this.#shares.get(terms);
    if (known !== undefined) return known;
    const share = sumBy(this.#tracked, ({ bit, weight, rarity }) => (terms & bit ? weight * rarity : 0)) / this.mass;
    this.#shares.set(terms, share);
    return share;
  }

  coverage(entry: Entry): number {
    return this.share(this.heldBy(entry));
  }

  /** The counts are all zeros, before and after. */
  #match({ term, weight }: WeightedTerm, bit: number, counts: Uint16Array): void {
    const view = this.#view;
    const { shown, lengths, meanLength } = view;
    const holders: number[] = [];
    for (const form of formsOf(term)) {
      for (const posting of view.postingsOf(form)) {
        const row = rowOf(posting);
        if (!shown[row]) continue;
        if (counts[row] === 0) holders.push(row);
        counts[row] = (counts[row] as number) + countOf(posting);
      }
    }

    const { k1, b } = BM25;
    const rarity = view.rarity(holders.length);
    this.terms.push({ term, weight, rarity, bit });
    for (const row of holders) {
      const count = counts[row] as number;
      const match = (count * (k1 + 1)) / (count + k1 * (1 - b + (b * (lengths[row] as number)) / meanLength));
      if (this.#scores[row] === 0) this.#rows.push(row);
      this.#scores[row] = (this.#scores[row] as number) + weight * rarity * match;
      this.#held[row] = (this.#held[row] as number) | bit;
      counts[row] = 0;
    }
  }
}
