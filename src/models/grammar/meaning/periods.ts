import { casual } from 'chrono-node/en';
import { DateTime, FixedOffsetZone } from 'luxon';
import type { Excerpt } from '../../../domain/facts/reading.ts';
import { type Period, parseMoment } from '../../../domain/moment.ts';
import { NUMBERS } from '../../../domain/text/numbers.ts';
import { shapeOf } from '../words/date-words.ts';
import type { Token } from '../words/token.ts';

export type Clock = Pick<Excerpt, 'saidAt' | 'timeZone'>;

/** A year, a month or a day: as many numbers as are known. */
type Day = number[];

const FIELDS = ['year', 'month', 'day'] as const;
const KNOWN_FIELDS = { YEAR: 1, MONTH: 2, DAY: 3, INSTANT: 3 } as const;
/** The month by which each season is over. A winter lies in two years, and so gives none. */
const SEASON_ENDS: ReadonlyMap<string, number> = new Map(
  Object.entries({ spring: 6, summer: 9, autumn: 12, fall: 12 }),
);

/** When a date was, if it is definite. One with no year lies in the past if `isPast`, and otherwise nearest to now. */
export function periodOf(parts: Token[], clock: Clock, isPast: boolean): Period | undefined {
  const { saidAt, timeZone } = clock;
  const zone = timeZone ?? FixedOffsetZone.instance(saidAt.utcOffsetMinutes).name;
  const now = DateTime.fromMillis(saidAt.occurredAt, { zone });
  if (!now.isValid) return undefined;
  const words = parts.filter((part) => shapeOf([part]) !== 'q');
  const shape = shapeOf(words);
  const day = dayOf(words, shape, now, isPast);
  const [year, ...rest] =
    /[YHIE]/.test(shape) && !shape.includes('U') ? day : day.slice(0, KNOWN_FIELDS[saidAt.precision]);
  if (year === undefined || Math.abs(year) > 9999) return undefined;
  const iso = [(year < 0 ? '-' : '') + padded(Math.abs(year), 4), ...rest.map((part) => padded(part, 2))].join('-');
  return DateTime.fromObject({ year, month: rest[0], day: rest[1] }).isValid
    ? parseMoment('date', iso, zone)
    : undefined;
}

function padded(number: number, digits: number): string {
  return String(number).padStart(digits, '0');
}

function dayOf(words: Token[], shape: string, now: DateTime, isPast: boolean): Day {
  const text = words.map(({ word }) => NUMBERS.get(word) ?? word.replace('mid-', '')).join(' ');
  if (/[vx]/.test(shape) || /0s$/.test(text)) return [];
  if (shape.includes('E')) {
    const year = Number(/\d+/.exec(text)?.[0]);
    return [text.includes('bc') ? 1 - year : year];
  }
  if (/^(?:t?So?)?[YH]$/.test(shape)) return [Number(/\d+/.exec(text)?.[0])];
  if (shape.endsWith('I')) return numeric(text, now);
  if (shape.includes('M')) return inMonth(words, shape, now, isPast);
  if (/LS$/.test(shape) && !/morning|afternoon|evening|night/.test(text)) return season(text, now);
  return relative(text, shape, now, isPast);
}

function byChrono(text: string, now: DateTime): Day {
  // Given the author's date as a local noon, chrono's answer doesn't depend on this machine's zone.
  const noon = new Date(2000, 0, 1, 12);
  noon.setFullYear(now.year, now.month - 1, now.day);
  const start = casual.parse(text, noon)[0]?.start;
  return start ? FIELDS.map((field) => start.get(field) ?? 1) : [];
}

function numeric(text: string, now: DateTime): Day {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  if (/^\d{4}/.test(text)) return numbers;
  const [first = 0, second = 0] = numbers;
  // 3/4/2021 is in March or in April, depending on who wrote it.
  return first <= 12 && second <= 12 && first !== second ? numbers.slice(2) : byChrono(text.replaceAll('.', '/'), now);
}

function inMonth(words: Token[], shape: string, now: DateTime, isPast: boolean): Day {
  const wordFor = (letters: RegExp): string | undefined => words[shape.search(letters)]?.word;
  const [dayWord, yearWord, pointer] = [wordFor(/D/), wordFor(/[YH]/), wordFor(/L/)];
  // In a leap year, so that every day of the month exists.
  const [, month, day] = byChrono(`${dayWord ?? 1} ${wordFor(/M/)} 2000`, now);
  if (month === undefined || day === undefined) return [];
  const within = dayWord ? [month, day] : [month];
  if (yearWord) return [Number(yearWord), ...within];
  const step = pointer === 'last' || pointer === 'past' ? -1 : Number(pointer === 'next' || pointer === 'coming');
  if (shape.endsWith('LU')) return [now.year + step, ...within];
  const ahead = month - now.month || (dayWord ? day - now.day : 0);
  if (step > 0) return [now.year + Number(ahead <= 0), ...within];
  if (step < 0) return [now.year - Number(ahead >= 0), ...within];
  return [isPast ? now.year - Number(ahead > 0) : now.year + Number(month - now.month < -6), ...within];
}

function season(text: string, now: DateTime): Day {
  const [pointer, name = ''] = text.split(' ').slice(-2);
  const end = SEASON_ENDS.get(name);
  if (pointer === 'next' || pointer === 'coming') return [now.year + 1];
  if (end === undefined) return [];
  return [pointer === 'this' || now.month > end ? now.year : now.year - 1];
}

function relative(text: string, shape: string, now: DateTime, isPast: boolean): Day {
  const length = /year|yr|decade/.test(text) ? 1 : text.includes('month') ? 2 : 3;
  if (/^this (?:year|month|week)/.test(text)) return [now.year, now.month].slice(0, length);
  // A length of time is read as the time since it began.
  const counted = /[NDHa]UA?$/.test(shape)
    ? `${text.replace(/^(?:the )?(?:last|past) | (?:ago|back)$/g, '')} ago`
    : text;
  const phrase = counted
    .replace(/^a decade/, '10 years')
    .replace(/ decades?/, '0 years')
    .replace(/^a fortnight/, '2 weeks')
    .replace(/^(?:the |this )?past/, 'last');
  const day = byChrono(phrase, now);
  const isAhead = DateTime.fromObject({ year: day[0], month: day[1], day: day[2] }, { zone: now.zone }) > now;
  if (isPast && isAhead && /^W|^this weekend/.test(shape[0] === 'W' ? shape : text))
    return byChrono(phrase, now.minus({ weeks: 1 }));
  return day.slice(0, length);
}
