import { uniq } from 'es-toolkit';
import { DateTime, FixedOffsetZone } from 'luxon';
import type { Excerpt } from '../../domain/facts/reading.ts';
import { DAY_MS } from '../../domain/moment.ts';
import { type Days, dateOf, dayAt } from './calendar.ts';
import { likeliest } from './occurrences.ts';
import { mentionsIn } from './read.ts';

/** When, and where, some words were written. */
export type Written = Pick<Excerpt, 'saidAt' | 'timeZone'>;

/** A date in a text, as a fact takes it. */
export interface CalendarDate {
  /** ISO 8601: a year, a month or a day. */
  iso: string;
  at: number;
}

/** In days. Up to each length, a period is named by the day, the month or the year of its middle. */
const LONGEST = { day: 14, month: 62, season: 300, year: 731 };
const ISO_LENGTH = { YEAR: 4, MONTH: 7, DAY: 10, INSTANT: 10 };
/** A range is read as its two ends. */
const JOINT = / (?:to|through|until|till|and) |(?<=\b\d{4}) ?[-–—] ?(?=\d{4}\b)/g;

export const withoutRanges = (text: string): string => text.replace(JOINT, (joint) => ';'.padEnd(joint.length));

export function zoneOf({ saidAt, timeZone }: Written): string {
  return timeZone ?? FixedOffsetZone.instance(saidAt.utcOffsetMinutes).name;
}

function isoOf({ from, until }: Days, today: number): string | undefined {
  const length = until - from;
  if (!(length <= LONGEST.year)) return undefined;
  // A winter lies in two years.
  if (length > LONGEST.month && length <= LONGEST.season && dateOf(from).year !== dateOf(until - 1).year)
    return undefined;
  const middle = Math.floor((from + until - 1) / 2);
  const iso = new Date((from <= today ? Math.min(middle, today) : middle) * DAY_MS).toISOString();
  return iso.slice(0, ISO_LENGTH[length <= LONGEST.day ? 'DAY' : length <= LONGEST.month ? 'MONTH' : 'YEAR']);
}

/** The definite dates in a text. One with no year or week lies in the past if `isPast`, and otherwise nearest to now. */
export function calendarDatesIn(text: string, written: Written, isPast: boolean): CalendarDate[] {
  const { occurredAt, precision } = written.saidAt;
  const today = dayAt(occurredAt, DateTime.fromMillis(occurredAt, { zone: zoneOf(written) }).zone);
  if (today === undefined) return [];
  return [...mentionsIn(text, today)].flatMap((mention) => {
    const { at, end, recurs, loose, periods } = mention;
    const readings = recurs ? likeliest({ ...mention, tense: isPast ? 'past' : undefined }, today) : periods;
    const isos = uniq(readings.map((period) => isoOf(period, today)));
    // 3/4/2021 is in March or in April, depending on who wrote it.
    const [iso, other] = isos.length > 1 ? uniq(isos.map((one) => one?.slice(0, ISO_LENGTH.YEAR))) : isos;
    if (!iso || other || loose) return [];
    // What is counted from a month or a year is no finer than that.
    return { iso: /\d{4}/.test(text.slice(at, end)) ? iso : iso.slice(0, ISO_LENGTH[precision]), at };
  });
}
