import { type Filter, ORDINARY } from '../../domain/filter.ts';
import { occurringAt, type Period, periodOf } from '../../domain/moment.ts';

/** From where a reader sees a space's facts. */
export interface AsOf {
  space: string;
  /** Without the limit that `validAt` sets, as a fact may be told long after it held. */
  factFilter: Filter;
  validAt?: Period;
  now: number;
  nowGiven: boolean;
}

export const asOfNow = (space: string, now: number): AsOf => ({ space, factFilter: ORDINARY, now, nowGiven: false });

/** The cut through both time axes. */
export function viewOf(asOf: AsOf, lastWriteAt: number): { knownAt: number; validAt: Period } {
  // A write may be recorded a moment ahead of the clock, and what it says holds now must be found.
  const now = asOf.nowGiven ? asOf.now : Math.max(asOf.now, lastWriteAt);
  return { knownAt: asOf.factFilter.knownAt, validAt: asOf.validAt ?? periodOf(occurringAt(now, undefined)) };
}
