import { groupBy, sortBy, uniq } from 'es-toolkit';
import { digestOf } from './digest.ts';
import type { Memory } from './memory.ts';
import { periodOf } from './moment.ts';
import { overlaps, type Span } from './span.ts';

/** The reader finds one possible or likely. Only a caller confirms or rejects. */
export type ReplacementStatus = 'POSSIBLE' | 'LIKELY' | 'CONFIRMED' | 'REJECTED';

export interface Quote extends Span {
  memoryId: string;
}

/** One version of the verdict on whether a later quote makes an earlier one untrue. */
export interface Replacement {
  /** The same for every version. */
  id: string;
  earlier: Quote;
  later: Quote;
  status: ReplacementStatus;
  /** The reader's, unless a caller added it. */
  probability?: number;
  /** When the later was said. */
  validFrom: number;
  recordedAt: number;
}

/** With the words, and the passages that they stand in. */
export interface Quoted extends Span {
  memory: Memory;
  quote: string;
}

export type CitedReplacement = Omit<Replacement, 'earlier' | 'later'> & Record<'earlier' | 'later', Quoted>;

export const holds = ({ status }: Pick<Replacement, 'status'>): boolean =>
  status === 'LIKELY' || status === 'CONFIRMED';

export const isSameQuote = (a: Quote, b: Quote): boolean => a.memoryId === b.memoryId && overlaps(a, b);

export function quoteOf({ memory, from, to }: Span & { memory: Memory }): Quote {
  return { memoryId: memory.id, from, to };
}

export function replacementOf(
  earlier: Span & { memory: Memory },
  later: Span & { memory: Memory },
  verdict: Pick<Replacement, 'status' | 'probability' | 'recordedAt'>,
): Replacement {
  const quotes = { earlier: quoteOf(earlier), later: quoteOf(later) };
  // In hexadecimal, as a command line would take an id that begins with a hyphen for an option.
  const id = Buffer.from(digestOf(quotes), 'base64url').toString('hex');
  return { id, ...quotes, validFrom: later.memory.occurredAt, ...verdict };
}

/**
 * Above 0 if `a` was said after `b`, and 0 if nothing tells. Dates decide; where they overlap, a conversation's order,
 * and then that of arrival. One text or turn has no order, as a log may put its newest entry first.
 */
export function orderOf(a: Memory, b: Memory): number {
  if (a.occurredAt > periodOf(b).lastInstant) return 1;
  if (b.occurredAt > periodOf(a).lastInstant) return -1;
  return Math.sign(a.documentId === b.documentId ? a.turn - b.turn : a.recordedAt - b.recordedAt);
}

/** By their dates and their conversation alone, whenever each arrived. */
export const isSaidBefore = (a: Memory, b: Memory): boolean => orderOf({ ...a, recordedAt: b.recordedAt }, b) < 0;

/** Some replacements, as chains of quotes. */
export class Chains {
  readonly all: Replacement[];
  readonly #byEarlier: Record<string, Replacement[]>;
  readonly #byLater: Record<string, Replacement[]>;

  constructor(replacements: Replacement[]) {
    this.all = sortBy(replacements, ['validFrom', 'recordedAt', 'id']);
    this.#byEarlier = groupBy(this.all.filter(holds), ({ earlier }) => earlier.memoryId);
    this.#byLater = groupBy(this.all.filter(holds), ({ later }) => later.memoryId);
  }

  /** For each quote of a passage that is out of date, what first replaced it. */
  of(memoryId: string): Replacement[] {
    const own = this.#byEarlier[memoryId] ?? [];
    return own.filter((one) => own.find(({ earlier }) => overlaps(earlier, one.earlier)) === one);
  }

  /** What a passage replaces. */
  by(memoryId: string): Replacement[] {
    return this.#byLater[memoryId] ?? [];
  }

  /** The possible ones, of quotes that nothing else has replaced. */
  get conflicts(): Replacement[] {
    return this.all.filter(({ status, earlier }) => status === 'POSSIBLE' && this.#next(earlier).length === 0);
  }

  /** All that follow from a quote, in order of time. */
  after(quote: Quote): Replacement[] {
    return this.#reached(this.#next(quote), ({ later }) => this.#next(later));
  }

  /** Those that follow from a quote and still hold, in order of time. A change may be told in several statements. */
  ends(quote: Quote): Replacement[] {
    return this.after(quote).filter(({ later }) => this.#next(later).length === 0);
  }

  /** The last word on a quote's subject, unless it is that itself. */
  latest(quote: Quote): Replacement | undefined {
    return this.ends(quote).at(-1);
  }

  /** All that are joined to a quote, either way, in order of time. */
  around(quote: Quote): Replacement[] {
    const touching = (one: Quote): Replacement[] => [
      ...this.#next(one),
      ...this.by(one.memoryId).filter(({ later }) => overlaps(later, one)),
    ];
    return this.#reached(touching(quote), ({ earlier, later }) => [earlier, later].flatMap(touching));
  }

  #next(quote: Quote): Replacement[] {
    return this.#byEarlier[quote.memoryId]?.filter(({ earlier }) => overlaps(earlier, quote)) ?? [];
  }

  #reached(first: Replacement[], step: (from: Replacement) => Replacement[]): Replacement[] {
    const reached = new Set(first);
    for (const one of reached) for (const next of step(one)) reached.add(next);
    return this.all.filter((one) => reached.has(one));
  }
}

export function memoryIdsIn(replacements: Replacement[]): string[] {
  return uniq(replacements.flatMap(({ earlier, later }) => [earlier.memoryId, later.memoryId]));
}
