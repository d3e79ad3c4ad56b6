/** A row and its count share one small integer. BM25 has long levelled off by this count. */
const MOST_COUNT = 15;
const COUNT_BITS = 4;
/** Estimates for V8, which leaves room for a list to grow. */
const BYTES = { term: 150, posting: 10 };

export const rowOf = (posting: number): number => posting >> COUNT_BITS;
export const countOf = (posting: number): number => posting & MOST_COUNT;

/** For each term, the rows that hold it. */
export class Postings {
  readonly #lists = new Map<string, number[]>();
  #size = 0;

  get bytes(): number {
    return this.#lists.size * BYTES.term + this.#size * BYTES.posting;
  }

  /** Rows must come in rising order. */
  add(row: number, terms: string[]): void {
    for (const term of terms) {
      const list = this.#lists.get(term);
      const last = list?.at(-1) ?? -1;
      if (list && last >> COUNT_BITS === row) {
        if ((last & MOST_COUNT) < MOST_COUNT) list[list.length - 1] = last + 1;
        continue;
      }
      const posting = (row << COUNT_BITS) + 1;
      // A copy, since a slice of a string would keep all of that string alive, through its erasure too.
      if (list) list.push(posting);
      else this.#lists.set(structuredClone(term), [posting]);
      this.#size++;
    }
  }

  /** One for each row that holds a term, whether or not it is in view. */
  of(term: string): readonly number[] {
    return this.#lists.get(term) ?? [];
  }

  holds(row: number, term: string): boolean {
    const list = this.#lists.get(term) ?? [];
    let [low, high] = [0, list.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((list[middle] as number) >> COUNT_BITS < row) low = middle + 1;
      else high = middle;
    }
    return (list[low] ?? -1) >> COUNT_BITS === row;
  }

  /** A copy under new row numbers, which keep their order. A row whose number is -1 is left out. */
  renumbered(rows: Int32Array): Postings {
    const copy = new Postings();
    for (const [term, list] of this.#lists) {
      const kept = list
        .map((posting) => ((rows[posting >> COUNT_BITS] as number) << COUNT_BITS) + (posting & MOST_COUNT))
        .filter((posting) => posting >= 0);
      if (kept.length > 0) copy.#lists.set(term, kept);
      copy.#size += kept.length;
    }
    return copy;
  }
}
