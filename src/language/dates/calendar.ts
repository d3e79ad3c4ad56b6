import { DateTime, type Zone } from 'luxon';
import { DAY_MS, NEVER } from '../../domain/moment.ts';
import type { Stretch } from './stretch.ts';

/** Local days since 1970, half-open and infinite at an open end. Counting in these leaves the zone to the last step. */
export interface Days {
  from: number;
  until: number;
}

const MINUTE = 60_000;
/** The years 1000 and 9000. Between them no phrase reaches a date that `Date.UTC` refuses or misreads. */
const [EARLIEST, LATEST] = [Date.UTC(1000, 0), Date.UTC(9000, 0)];

export function dayAt(instant: number, zone: Zone): number | undefined {
  if (!(instant >= EARLIEST && instant < LATEST)) return undefined;
  const day = Math.floor((instant + zone.offset(instant) * MINUTE) / DAY_MS);
  return Math.abs(day) < LATEST / DAY_MS ? day : undefined;
}

export function stretchOf({ from, until }: Days, zone: Zone): Stretch {
  return { from: startOf(from, zone), until: startOf(until, zone) };
}

function startOf(day: number, zone: Zone): number {
  if (!Number.isFinite(day)) return Math.sign(day) * NEVER;
  if (zone.isUniversal) return day * DAY_MS - zone.offset(0) * MINUTE;
  return inUtc(day).setZone(zone, { keepLocalTime: true }).toMillis();
}

function inUtc(day: number): DateTime {
  return DateTime.fromMillis(day * DAY_MS, { zone: 'utc' });
}

export function dateOf(day: number): { year: number; month: number } {
  const date = new Date(day * DAY_MS);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1 };
}

export function monthsLater(day: number, count: number): number {
  return Math.floor(inUtc(day).plus({ months: count }).toMillis() / DAY_MS);
}

export function days(from: number, count = 1): Days {
  return { from, until: from + count };
}

/** A month below 1 or above 12 lies in another year. */
export function months(year: number, month: number, count = 1): Days {
  return { from: Date.UTC(year, month - 1) / DAY_MS, until: Date.UTC(year, month - 1 + count) / DAY_MS };
}

export function dayOfMonth(year: number, month: number, day: number): Days | undefined {
  const { from, until } = months(year, month);
  return month >= 1 && month <= 12 && day >= 1 && day <= until - from ? days(from + day - 1) : undefined;
}

/** The latest such weekday, `day` included. Monday is 0. */
export function weekdayBy(day: number, weekday: number): number {
  return day - ((((day + 3 - weekday) % 7) + 7) % 7);
}

export function weekOf(day: number): Days {
  return days(weekdayBy(day, 0), 7);
}
