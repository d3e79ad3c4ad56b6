import { minBy, uniq } from 'es-toolkit';
import { compileFilter, type Filter } from '../../domain/filter.ts';
import type { Stretch } from '../../language/dates/stretch.ts';
import { type Entry, isTurn, type Thread } from './entry.ts';
import { type Postings, rowOf } from './postings.ts';
import type { Times } from './times.ts';

interface Contents {
  rows: readonly Entry[];
  entries: ReadonlyMap<string, Entry>;
  threads: ReadonlyMap<string, Thread>;
  postings: Postings;
  speakerTerms: ReadonlyMap<string, string[]>;
  times: Times;
}

/** An earlier view with the same filter, and the documents that have changed since. */
export interface Precedent {
  view: View;
  changed: Set<Thread>;
}

const NO_ROW = -1;

/** The part of a corpus that passes a filter. Ranking sees nothing else, not even as a neighbour or in a statistic. */
export class View {
  /** How many passages each named speaker has. */
  readonly speakers: Map<string, number>;
  /** By row, 1 if it is in view. A scan of these columns is several times quicker than one of the entries. */
  readonly shown: Uint8Array;
  /** By row, in terms. */
  readonly lengths: Uint16Array;
  readonly #contents: Contents;
  /** By row, its neighbours in view. */
  readonly #before: Int32Array;
  readonly #after: Int32Array;
  readonly #counts = { passages: 0, terms: 0, turns: 0, ofAssistants: 0 };
  #entries?: Entry[];

  /** With a precedent, which stays as it is, a write to a large space costs its next recall little. */
  constructor(contents: Contents, filter: Filter, precedent?: Precedent) {
    const { length } = contents.rows;
    this.#contents = contents;
    this.speakers = new Map(precedent?.view.speakers);
    this.shown = new Uint8Array(length);
    this.lengths = new Uint16Array(length);
    this.#before = new Int32Array(length);
    this.#after = new Int32Array(length);
    if (precedent) this.#copy(precedent.view);
    const tests = compileFilter(filter);
    for (const { key, taggings, entries } of precedent?.changed ?? contents.threads.values()) {
      const allowed = tests.documentKey(key);
      let last = NO_ROW;
      for (const entry of entries) {
        const { row, kind, role, occurredAt, recordedAt, expiredAt } = entry;
        const passes = allowed && tests.times(occurredAt, recordedAt, expiredAt, entry) && tests.id(entry.id);
        this.#show(entry, passes && tests.traits({ kind, role, taggings }));
        if (!this.shown[row]) continue;
        this.#before[row] = last;
        this.#after[row] = NO_ROW;
        if (last !== NO_ROW) this.#after[last] = row;
        last = row;
      }
    }
  }

  get size(): number {
    return this.#counts.passages;
  }

  get meanLength(): number {
    return this.#counts.terms / this.size;
  }

  get hasTurns(): boolean {
    return this.#counts.turns > 0;
  }

  get hasAssistant(): boolean {
    return this.#counts.ofAssistants > 0;
  }

  /** Document by document, in reading order. */
  get entries(): Entry[] {
    if (this.#entries) return this.#entries;
    this.#entries = [];
    for (const { entries } of this.#contents.threads.values())
      for (const entry of entries) if (this.shown[entry.row]) this.#entries.push(entry);
    return this.#entries;
  }

  termsOfSpeaker(name: string): string[] {
    return this.#contents.speakerTerms.get(name) ?? [];
  }

  at(row: number): Entry | undefined {
    return row !== NO_ROW && this.shown[row] ? this.#contents.rows[row] : undefined;
  }

  /** Those of the last few to arrive that are in view. */
  newest(count: number): Entry[] {
    return this.#contents.rows
      .slice(Math.max(0, this.shown.length - count), this.shown.length)
      .filter(({ row }) => this.shown[row]);
  }

  find(id: string): Entry | undefined {
    const entry = this.#contents.entries.get(id);
    return entry && this.shown[entry.row] ? entry : undefined;
  }

  ofDocument(documentId: string): Entry[] {
    return this.#contents.threads.get(documentId)?.entries.filter(({ row }) => this.shown[row]) ?? [];
  }

  /** The passage so many places later in the same document, or with a negative offset, earlier. */
  beside({ row }: Entry, offset: number): Entry | undefined {
    const neighbours = offset < 0 ? this.#before : this.#after;
    let at = row;
    for (let steps = Math.abs(offset); steps > 0 && at !== NO_ROW; steps--) at = neighbours[at] as number;
    return this.at(at);
  }

  /** Those that were said in a stretch, or may tell of it. */
  touching(stretch: Stretch): Entry[] {
    return this.#contents.times.rowsTouching(stretch).flatMap((row) => this.at(row) ?? []);
  }

  /** Those of rows that aren't `shown` are among them. */
  postingsOf(term: string): readonly number[] {
    return this.#contents.postings.of(term);
  }

  /** The rows in view that hold every one of the terms. It stops at the first past `most`. */
  rowsHolding(terms: string[], most: number = this.size): number[] {
    const { postings } = this.#contents;
    const rarest = minBy(terms, (term) => postings.of(term).length) ?? '';
    const others = uniq(terms).filter((term) => term !== rarest);
    const rows: number[] = [];
    for (const posting of postings.of(rarest)) {
      const row = rowOf(posting);
      if (this.shown[row] && others.every((term) => postings.holds(row, term)) && rows.push(row) > most) break;
    }
    return rows;
  }

  /** Those that hold every one of the terms, or none if there are more than `most`. */
  holding(terms: string[], most: number): Entry[] {
    const rows = this.rowsHolding(terms, most);
    return rows.length > most ? [] : rows.map((row) => this.#contents.rows[row] as Entry);
  }

  /** BM25's inverse document frequency, for what so many passages hold. */
  rarity(holders: number): number {
    return Math.log(1 + (this.size - holders + 0.5) / (holders + 0.5));
  }

  /** The same from 0 to 1, where 1 is for a single passage. */
  scarcity(holders: number): number {
    return Math.min(1, this.rarity(holders) / this.rarity(1));
  }

  #copy(view: View): void {
    this.shown.set(view.shown);
    this.lengths.set(view.lengths);
    this.#before.set(view.#before);
    this.#after.set(view.#after);
    Object.assign(this.#counts, view.#counts);
  }

  #show(entry: Entry, shown: boolean): void {
    const { row, length, role, speaker } = entry;
    const change = Number(shown) - (this.shown[row] as number);
    if (change === 0) return;
    this.shown[row] = Number(shown);
    this.lengths[row] = length;
    this.#counts.passages += change;
    this.#counts.terms += change * length;
    if (isTurn(entry)) this.#counts.turns += change;
    if (role === 'ASSISTANT') this.#counts.ofAssistants += change;
    if (!speaker) return;
    const passages = (this.speakers.get(speaker) ?? 0) + change;
    if (passages > 0) this.speakers.set(speaker, passages);
    else this.speakers.delete(speaker);
  }
}
