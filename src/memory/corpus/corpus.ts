import { LRUCache } from 'lru-cache';
import { FixedOffsetZone } from 'luxon';
import { asidesOf, type Filter } from '../../domain/filter.ts';
import { NEVER } from '../../domain/moment.ts';
import type { CorpusSource } from '../../graph/corpus.ts';
import { dayAt } from '../../language/dates/calendar.ts';
import { timesTold } from '../../language/dates/told.ts';
import { topicOf } from '../../language/names.ts';
import { traitsOf } from '../../language/passage.ts';
import { indexTerms, queryTerms } from '../../language/terms.ts';
import type { Entry, Thread } from './entry.ts';
import { Postings } from './postings.ts';
import { Times } from './times.ts';
import { type Precedent, View } from './view.ts';

/** Estimates of what each takes on the JavaScript heap, with its share of a view. */
const BYTES = { entry: 550, thread: 700 };
/** A space's recalls take turns among a few filters. */
const VIEWS_KEPT = 3;

/** One space's memories as ranking needs them: their terms, order, speakers, times and traits. It only ever grows. */
export class Corpus {
  readonly #rows: Entry[] = [];
  readonly #entries = new Map<string, Entry>();
  readonly #threads = new Map<string, Thread>();
  readonly #speakerTerms = new Map<string, string[]>();
  readonly #times = new Times();
  readonly #unsorted = new Set<Thread>();
  /** By filter. */
  readonly #views = new LRUCache<string, Precedent>({ max: VIEWS_KEPT });
  #postings = new Postings();
  #lastTitle: { title?: string; topic: string } = { topic: '' };

  get entries(): ReadonlyMap<string, Entry> {
    return this.#entries;
  }

  get bytes(): number {
    return this.#entries.size * BYTES.entry + this.#threads.size * BYTES.thread + this.#postings.bytes;
  }

  /** Of a memory that it already has, only the expiry, the archiving and the document's tags can have changed. */
  set(source: CorpusSource): void {
    const { id, kind, revision, position, turn, speaker, role, occurredAt, recordedAt, expiredAt = NEVER } = source;
    const thread = this.#threadOf(source);
    for (const { changed } of this.#views.values()) changed.add(thread);
    const known = this.#entries.get(id);
    const terms = source.terms === '' ? [] : source.terms.split(' ');
    if (known) {
      Object.assign(known, { expiredAt }, asidesOf(source));
      // If an erasure has just taken terms from it, its old revision marks it as one not to keep.
      if (terms.length === known.length) known.revision = revision;
      return;
    }
    const row = this.#entries.size;
    this.#postings.add(row, terms);
    this.#hold({
      id,
      kind,
      revision,
      position,
      turn,
      speaker,
      role,
      occurredAt,
      recordedAt,
      expiredAt,
      ...asidesOf(source),
      row,
      thread,
      day: dayOf(source),
      length: terms.length,
      topic: this.#topicOf(source),
      traits: traitsOf(source.text, role),
      told: timesTold(source.text, occurredAt, source.utcOffsetMinutes),
    });
  }

  /** A new corpus with no trace of the rest. This one stays whole, for the recalls that are reading it. */
  keeping(keeps: (entry: Entry) => boolean): Corpus {
    const copy = new Corpus();
    const rows = new Int32Array(this.#entries.size).fill(-1);
    for (const entry of this.#entries.values()) {
      if (!keeps(entry)) continue;
      const { id } = entry.thread;
      const thread = copy.#threads.get(id) ?? { ...entry.thread, entries: [] };
      copy.#threads.set(id, thread);
      rows[entry.row] = copy.#entries.size;
      copy.#hold({ ...entry, row: copy.#entries.size, thread });
    }
    copy.#postings = this.#postings.renumbered(rows);
    return copy;
  }

  view(filter: Filter): View {
    const key = JSON.stringify(filter);
    const precedent = this.#views.get(key);
    if (precedent?.changed.size === 0) return precedent.view;
    for (const { entries } of this.#unsorted) entries.sort(inReadingOrder);
    this.#unsorted.clear();
    const [rows, entries, threads] = [this.#rows, this.#entries, this.#threads];
    const contents = {
      rows,
      entries,
      threads,
      postings: this.#postings,
      speakerTerms: this.#speakerTerms,
      times: this.#times,
    };
    const view = new View(contents, filter, precedent);
    this.#views.set(key, { view, changed: new Set() });
    return view;
  }

  #hold(entry: Entry): void {
    const last = entry.thread.entries.at(-1);
    if (last && inReadingOrder(last, entry) > 0) this.#unsorted.add(entry.thread);
    entry.thread.entries.push(entry);
    this.#rows.push(entry);
    this.#times.push(entry);
    this.#entries.set(entry.id, entry);
    const { speaker } = entry;
    if (speaker && !this.#speakerTerms.has(speaker)) this.#speakerTerms.set(speaker, queryTerms(speaker));
  }

  #threadOf({ documentId: id, documentKey: key, taggings }: CorpusSource): Thread {
    const thread = this.#threads.get(id) ?? { id, key, taggings, entries: [] };
    this.#threads.set(id, thread);
    thread.taggings = taggings;
    return thread;
  }

  /** A document's passages come together, and share one string. */
  #topicOf({ title }: CorpusSource): string {
    if (title !== this.#lastTitle.title) this.#lastTitle = { title, topic: indexTerms(topicOf(title) ?? '').join(' ') };
    return this.#lastTitle.topic;
  }
}

function inReadingOrder(a: Entry, b: Entry): number {
  if (a.position === b.position) return a.recordedAt - b.recordedAt;
  return a.position < b.position ? -1 : 1;
}

function dayOf({ occurredAt, precision, utcOffsetMinutes }: CorpusSource): number | undefined {
  if (precision === 'YEAR' || precision === 'MONTH') return undefined;
  return dayAt(occurredAt, FixedOffsetZone.instance(utcOffsetMinutes || 0));
}
