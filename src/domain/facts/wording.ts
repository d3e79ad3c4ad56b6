import { formatOccurrence } from '../moment.ts';
import type { Bound } from './fact.ts';

/** When a fact held, in words, with dates as their authors saw them. */
export function describeSpan(from: Bound | undefined, to: Bound | undefined): string {
  if (from && to) return `${describeDate(from)} to ${describeDate(to)}`;
  if (from) return `since ${describeDate(from)}`;
  return to ? `until ${describeDate(to)}` : 'undated';
}

/** A date that was only observed says so. */
export function describeDate(bound: Bound): string {
  return bound.basis === 'OBSERVED' ? `${formatOccurrence(toTheDay(bound))} or earlier` : formatOccurrence(bound);
}

const toTheDay = (bound: Bound): Bound => (bound.precision === 'INSTANT' ? { ...bound, precision: 'DAY' } : bound);
