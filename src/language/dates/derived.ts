import { type Days, dateOf, days, months, weekdayBy, weekOf } from './calendar.ts';
import type { Meaning, Place, Rule } from './phrase.ts';
import { away, LENGTH, lengthOf } from './relative.ts';
import { COUNT, countOf, pattern, RANK, rankOf, stepOf, WEEKDAY, weekdayNumber } from './vocabulary.ts';

type Derivation = Rule<(groups: string[], base: Meaning, place: Place) => Meaning | undefined>;

const DAY_OR_WEEKEND = `(weekend|${WEEKDAY})`;

function derivation(source: string, read: Derivation['read']): Derivation {
  return { pattern: pattern(source), read };
}

function each({ periods, recurs, loose }: Meaning, change: (period: Days) => Days): Meaning {
  return { periods: periods.map(change).filter(({ from, until }) => from < until), recurs, loose };
}

/** One of so many equal parts, in whole months if they divide. */
function share(period: Days, index: number, parts: number): Days {
  const length = period.until - period.from;
  if (length < 7) return period;
  const { year, month } = dateOf(period.from);
  const count = Math.round(length / 30.44) / parts;
  if (count >= 1 && Number.isInteger(count) && months(year, month).from === period.from)
    return months(year, month + index * count, count);
  const edge = (part: number): number => period.from + Math.round((length * part) / parts);
  return { from: edge(index), until: edge(index + 1) };
}

/** The latest such weekday or weekend that starts by `day`. */
function latest(name: string, day: number): Days {
  return name === 'weekend' ? days(weekdayBy(day, 5), 2) : days(weekdayBy(day, weekdayNumber(name)));
}

function nth(period: Days, rank: string, count: number, unit: string): Days {
  const isLast = rank === 'last' || rank === 'final';
  const index = rankOf(rank) - 1;
  if (unit === 'month') {
    const { year, month } = dateOf(isLast ? period.until : period.from);
    return months(year, month + (isLast ? -count : index * count), count);
  }
  if (unit !== 'day' && unit !== 'week') return latest(unit, isLast ? period.until - 1 : period.from + 6 + 7 * index);
  const length = Math.ceil(count * (unit === 'day' ? 1 : 7));
  const from = isLast ? period.until - length : period.from + index * length;
  return { from, until: Math.min(from + length, period.until) };
}

function beside(period: Days, unit: string, isBefore: boolean): Days {
  if (unit === 'weekend' || /\wday$/.test(unit))
    return latest(unit, isBefore ? period.from - (unit === 'weekend' ? 2 : 1) : period.until + 6);
  const length = { week: 7, month: 31, year: 365 }[unit] ?? 1;
  return days(isBefore ? period.from - length : period.until, length);
}

function pointedAt([pointer = '']: string[], base: Meaning, { text, end, today }: Place): Meaning | undefined {
  // "This may help", "this march".
  if (!base.recurs || (pointer === 'this' && /^ma[yr]/.test(text.slice(end, end + 3)))) return undefined;
  const { periods } = base;
  const step = stepOf(pointer);
  // "This Friday" and "this summer" go by the tense, as they would with no pointer, but only one is meant.
  if (step === 0) return { periods, recurs: 'current' };
  const period = step < 0 ? periods.findLast(({ until }) => until <= today) : periods.find(({ from }) => from > today);
  return period && { periods: [period] };
}

/** Words that make one period out of the one after them. The first rule that reads the words wins. */
export const DERIVED: Derivation[] = [
  derivation(
    `(?<!\\b(?:my|your|his|her|our|their|\\w['’]s) )(?:the )?(${RANK}|last|final) (?:(${COUNT}) )?(day|week|month|weekend|${WEEKDAY})s? (?:of|in) `,
    ([rank = '', count = '', unit = ''], base) =>
      each(base, (period) => nth(period, rank, Math.ceil(countOf(count)[1]), unit)),
  ),
  derivation('(?:the )?(first|1st|second|2nd|last|latter) half of ', ([rank = ''], base) =>
    each(base, (period) => share(period, Number(rankOf(rank) !== 1), 2)),
  ),
  derivation('(?:the )?(?:last|final) quarter of ', (_, base) => each(base, (period) => share(period, 3, 4))),
  derivation(
    '(?:the )?(?:(early|beginning of|start of)|(mid|middle of)|late|end of)(?: in | |-)',
    ([early, middle], base) => each(base, (period) => share(period, early ? 0 : middle ? 1 : 2, 3)),
  ),
  derivation(
    `(?:the )?(?:last )?(?<!\\b(?:a|one) )(day|night|week|month|year|weekend|${WEEKDAY}) (before|prior to|after|following) `,
    ([unit = '', way = ''], base) => each(base, (period) => beside(period, unit, /^[bp]/.test(way))),
  ),
  derivation(`${LENGTH} (before|prior to|after) `, (groups, base) => {
    const length = lengthOf(groups);
    const direction = groups.at(-1) === 'after' ? 1 : -1;
    const moved = each(base, ({ from, until }) => ({
      from: away(from, direction, length).from,
      until: away(until - 1, direction, length).until,
    }));
    return { ...moved, loose: moved.loose || length.loose };
  }),
  derivation('the (week|weekend) of ', ([unit = ''], base) =>
    each(base, (period) => {
      if (period.until - period.from > 1) return period;
      return unit === 'week' ? weekOf(period.from) : latest(unit, weekOf(period.from).until - 1);
    }),
  ),
  derivation(`${DAY_OR_WEEKEND} (?:of )?(?=(?:last|this|next) week\\b)`, ([name = ''], base) =>
    each(base, ({ until }) => latest(name, until - 1)),
  ),
  derivation('(last|next|this(?: past| coming)?) ', pointedAt),
  derivation('(?:around|circa) (?!\\d{4})', (_, base) => ({
    ...each(base, ({ from, until }) => ({ from: from - 3, until: until + 3 })),
    loose: true,
  })),
];
