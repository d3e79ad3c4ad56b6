import { meanBy, minBy, uniq } from 'es-toolkit';
import { compileFilter, type Filter } from '../filter.ts';
import { type Entry, isTurn, type Thread } from './entry.ts';
import type { Postings } from './postings.ts';

interface Contents {
  entries: ReadonlyMap<string, Entry>;
  threads: ReadonlyMap<string, Thread>;
  postings: Postings;
}

/** The part of a corpus that passes a filter. Ranking sees nothing else, not even as a neighbour or in a statistic. */
export class View {
  /** Document by document, in reading order. */
  readonly entries: Entry[] = [];
  /** How many passages each named speaker has. */
  readonly speakers: Map<string, number> = new Map();
  readonly hasTurns: boolean;
  readonly hasAssistant: boolean;
  /** In terms. */
  readonly meanLength: number;
  readonly #contents: Contents;
  /** By row, the place in `entries`, or -1. */
  readonly #places: Int32Array;

  constructor(contents: Contents, filter: Filter) {
    this.#contents = contents;
    this.#places = new Int32Array(contents.entries.size).fill(-1);
    const tests = compileFilter(filter);
    for (const { key, taggings, entries } of contents.threads.values()) {
      if (!tests.documentKey(key)) continue;
      for (const entry of entries) {
        const { kind, role, speaker, occurredAt, recordedAt, expiredAt } = entry;
        if (!tests.times(occurredAt, recordedAt, expiredAt) || !tests.traits({ kind, role, taggings })) continue;
        this.#places[entry.row] = this.entries.push(entry) - 1;
        if (speaker) this.speakers.set(speaker, (this.speakers.get(speaker) ?? 0) + 1);
      }
    }
    this.meanLength = meanBy(this.entries, ({ length }) => length);
    this.hasTurns = this.entries.some(isTurn);
    this.hasAssistant = this.entries.some(({ role }) => role === 'ASSISTANT');
  }

  /** One more than the highest row. */
  get rows(): number {
    return this.#places.length;
  }

  find(id: string): Entry | undefined {
    return this.#at(this.#contents.entries.get(id)?.row ?? -1);
  }

  ofDocument(documentId: string): Entry[] {
    return this.#contents.threads.get(documentId)?.entries.filter(({ row }) => this.#at(row)) ?? [];
  }

  /** The passage so many places later in the same document, or with a negative offset, earlier. */
  beside(entry: Entry, offset: number): Entry | undefined {
    const other = this.entries[(this.#places[entry.row] as number) + offset];
    return other?.thread === entry.thread ? other : undefined;
  }

  visit(term: string, visitor: (entry: Entry, count: number) => void): void {
    this.#contents.postings.visit(term, (row, count) => {
      const entry = this.#at(row);
      if (entry) visitor(entry, count);
    });
  }

  /** Those that hold every one of the terms. */
  holding(terms: string[]): Entry[] {
    const { postings } = this.#contents;
    const distinct = uniq(terms);
    const holders: Entry[] = [];
    this.visit(minBy(distinct, (term) => postings.spread(term)) ?? '', (entry) => {
      if (distinct.length === 1 || distinct.every((term) => postings.holds(entry.row, term))) holders.push(entry);
    });
    return holders;
  }

  /** BM25's inverse document frequency, for what so many passages hold. */
  rarity(holders: number): number {
    return Math.log(1 + (this.entries.length - holders + 0.5) / (holders + 0.5));
  }

  /** The same from 0 to 1, where 1 is for a single passage. */
  scarcity(holders: number): number {
    return Math.min(1, this.rarity(holders) / this.rarity(1));
  }

  #at(row: number): Entry | undefined {
    const place = this.#places[row] ?? -1;
    return place < 0 ? undefined : this.entries[place];
  }
}
