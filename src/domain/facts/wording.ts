import { formatOccurrence } from '../moment.ts';
import type { Bound } from './fact.ts';

/** When a fact held, in words, with dates as their authors saw them. A date that was only observed says so. */
export function describeSpan(from: Bound | undefined, to: Bound | undefined): string {
  const date = (bound: Bound): string =>
    bound.basis === 'OBSERVED' ? `${formatOccurrence(toTheDay(bound))} or earlier` : formatOccurrence(bound);
  if (from && to) return `${date(from)} to ${date(to)}`;
  if (from) return `since ${date(from)}`;
  return to ? `until ${date(to)}` : 'undated';
}

const toTheDay = (bound: Bound): Bound => (bound.precision === 'INSTANT' ? { ...bound, precision: 'DAY' } : bound);
