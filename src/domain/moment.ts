import { DateTime, type DurationLike, FixedOffsetZone, IANAZone } from 'luxon';
import { badInput } from './errors.ts';

export type Precision = 'YEAR' | 'MONTH' | 'DAY' | 'INSTANT';

/** When something was written or said, with what is needed to show the date as its author saw it. */
export interface Occurrence {
  occurredAt: number;
  precision: Precision;
  utcOffsetMinutes: number;
}

export interface Period extends Occurrence {
  lastInstant: number;
}

/** Stands for an open end wherever a number is needed. It is the last time that a `Date` can hold. */
export const NEVER = 8.64e15;
/** The `knownAt` of a reader who wants all that is recorded. */
export const LATEST: number = NEVER - 1;

// Luxon alone would also read "10:00" as today, and "202103" as a month.
const MOMENT =
  /^(?<year>\d{4}|[+-](?:00)?\d{4})(?<month>-\d\d(?<day>-\d\d(?<time>[T ]\d\d[\d:.,]*(?:Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?)?)?$/i;
const LENGTHS: Record<Precision, DurationLike> = {
  YEAR: { years: 1 },
  MONTH: { months: 1 },
  DAY: { days: 1 },
  INSTANT: { milliseconds: 1 },
};
const FORMATS: Record<Precision, string> = {
  YEAR: 'yyyy',
  MONTH: 'yyyy-MM',
  DAY: 'yyyy-MM-dd',
  INSTANT: 'yyyy-MM-dd HH:mm',
};

const shown = (text: string): string => JSON.stringify(text.slice(0, 60));

export function checkTimeZone(field: string, zone: string | null | undefined): void {
  if (zone == null || IANAZone.isValidZone(zone)) return;
  throw badInput(`${field} is ${shown(zone)}, which is no time zone. Give an IANA name, such as "Europe/Lisbon".`);
}

export function parseMoment(field: string, text: string, zone?: string | null): Period {
  const parts = MOMENT.exec(text)?.groups;
  const iso = text
    .replace(' ', 'T')
    .toUpperCase()
    .replace(/^([+-])(?=\d{4}(?!\d))/, (sign) => `${sign}00`);
  const start = parts && DateTime.fromISO(iso, { zone: zone ?? 'utc', setZone: true });
  if (!parts || !start?.isValid) {
    throw badInput(
      `${field} is ${shown(text)}, which is no ISO 8601 date. Write it like 2021, 2021-03, 2021-03-08 or 2021-03-08T10:00:00+13:00.`,
    );
  }
  return periodFrom(start, precisionOf(parts));
}

function periodFrom(start: DateTime, precision: Precision): Period {
  const next = start.plus(LENGTHS[precision]);
  // A day that lost its midnight to summer time starts at one o'clock, and the next one doesn't.
  const end = precision === 'INSTANT' ? next : next.startOf('day');
  return { occurredAt: start.toMillis(), precision, utcOffsetMinutes: start.offset, lastInstant: end.toMillis() - 1 };
}

function precisionOf({ month, day, time }: Record<string, string | undefined>): Precision {
  if (time) return 'INSTANT';
  if (day) return 'DAY';
  return month ? 'MONTH' : 'YEAR';
}

export function occurrenceOf({ occurredAt, precision, utcOffsetMinutes }: Occurrence): Occurrence {
  return { occurredAt, precision, utcOffsetMinutes };
}

export function occurringAt(instant: number, zone: string | undefined): Occurrence {
  const utcOffsetMinutes = zone ? IANAZone.create(zone).offset(instant) : 0;
  return { occurredAt: instant, precision: 'INSTANT', utcOffsetMinutes };
}

function localTime({ occurredAt, utcOffsetMinutes }: Occurrence): DateTime {
  return DateTime.fromMillis(occurredAt, { zone: FixedOffsetZone.instance(utcOffsetMinutes), locale: 'en-US' });
}

export function periodOf(occurrence: Occurrence): Period {
  return periodFrom(localTime(occurrence), occurrence.precision);
}

/** The author's local date, no finer than it was given. */
export function formatOccurrence(occurrence: Occurrence): string {
  return localTime(occurrence).toFormat(FORMATS[occurrence.precision]);
}

/** For an optional field. */
export function readMoment(field: string, text?: string | null, zone?: string | null): Period | undefined {
  return text == null ? undefined : parseMoment(field, text, zone);
}

export const DAY_MS = 86_400_000;
