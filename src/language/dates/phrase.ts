import type { Days } from './calendar.ts';
import { pattern } from './vocabulary.ts';

/** What some words may mean. */
export interface Meaning {
  /** Oldest first. If the period `recurs` one of them is meant; otherwise they are readings that are all as likely. */
  periods: Days[];
  recurs?: 'yearly' | 'often' | 'current' | undefined;
  loose?: boolean | undefined;
  /** It has no edge that its author would stand by, as with "recently". */
  vague?: boolean;
  /** For a period that recurs yearly, what it is in a given year. */
  inYear?: (year: number) => Days[];
}

export interface Phrase extends Meaning {
  end: number;
}

/** Where a pattern matched. */
export interface Place {
  text: string;
  at: number;
  end: number;
  today: number;
  /** The words before it, such as "early" or "last", have already shown that a date is meant. */
  expected: boolean;
}

export interface Rule<Read = (groups: string[], place: Place) => Meaning | undefined> {
  pattern: RegExp;
  read: Read;
}

export function rule(source: string, read: Rule['read']): Rule {
  return { pattern: pattern(source), read };
}

export function exactly(...periods: (Days | undefined)[]): Meaning | undefined {
  const real = periods.filter((period) => period !== undefined);
  return real.length > 0 ? { periods: real } : undefined;
}
