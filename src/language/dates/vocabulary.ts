import { MONTHS, WEEKDAYS } from '../vocabulary/calendar.ts';
import { NUMBERS } from '../vocabulary/numbers.ts';

const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const RANKS = new Map([
  ...ORDINALS.map((word, at) => [word, at + 1] as const),
  ...ORDINALS.slice(0, 9).map((word, at) => [`twenty-${word}`, at + 21] as const),
  ...Object.entries({ thirtieth: 30, 'thirty-first': 31 }),
]);
/** The least and the most that each vague count means. */
const VAGUE_COUNTS = Object.entries({ couple: [2, 3], few: [2, 5], several: [3, 7] } as const);
const SIMPLE_NUMBERS = [...NUMBERS.keys()].filter((word) => !word.includes('-'));

export const MONTH = `(?:${MONTHS.join('|')}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b(?:\\.(?=,? \\d))?)`;
export const WEEKDAY = `(?:${WEEKDAYS.join('|')})`;
export const SHORT_WEEKDAY = '(?:mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)';
export const SEASON = '(?:spring|summer|autumn|fall|winter)';
export const UNIT = '(?:day|night|weekend|week|fortnight|month|quarter|year|yr|decade)';
export const RANK = `(?:${[...RANKS.keys()].join('|')}|[0-3]?\\d(?:st|nd|rd|th))`;
/** Digits that go on, as in "10:30", "5.5" or "20%", are no part of a date. */
const WHOLE = '(?![:.,]\\d{1,3}\\b|%)';
export const DAY = `(?:${RANK}|[0-3]?\\d${WHOLE})`;
export const YEAR = `(?:(?:1\\d|2[01])\\d\\d${WHOLE})`;
export const COUNT = `(?:(?:a )?(?:couple(?: of)?|few)|several|half an?|an?|\\d{1,3}(?:\\.\\d)?|(?:${SIMPLE_NUMBERS.join('|')})(?:(?:-| )(?:${SIMPLE_NUMBERS.slice(0, 9).join('|')}))?)`;
export const DASH = '(?: )?[-–—](?: )?';

/** Every phrase holds one of these, so most text needs no more than this one search. */
export const DATE_WORD = new RegExp(
  `\\d(?:\\d{3}|/\\d|0s|st|nd|rd|th)|\\b(?:${MONTH}|${WEEKDAY}|${SHORT_WEEKDAY}|${SEASON}|${UNIT}s?|q[1-4]|today|tonight|tomorrow|yesterday|morning|afternoon|evening|recently|lately|christmas|halloween)\\b`,
  'i',
);

/** Matches whole words at `lastIndex`. A space stands for a little white space: nothing repeats without a bound. */
export function pattern(source: string, flags = 'iy'): RegExp {
  return new RegExp(`(?:${source.replaceAll(' ', '\\s{1,3}')})(?:(?<!\\w)|(?![\\wÀ-ž]))`, flags);
}

/** The lower-cased groups of a match, and where it ends. */
export function matchAt(sticky: RegExp, text: string, at: number): { groups: string[]; end: number } | undefined {
  sticky.lastIndex = at;
  const match = sticky.exec(text);
  if (!match) return undefined;
  const groups = match.slice(1).map((group) => group?.toLowerCase().replace(/\s+/g, ' ') ?? '');
  return { groups, end: at + match[0].length };
}

export function monthNumber(word: string): number {
  return MONTHS.findIndex((month) => month.startsWith(word.slice(0, 3))) + 1;
}

export function weekdayNumber(word: string): number {
  return WEEKDAYS.findIndex((weekday) => weekday.startsWith(word));
}

export function rankOf(word: string): number {
  return RANKS.get(word) ?? Number.parseInt(word, 10);
}

export function countOf(words: string): readonly [least: number, most: number] {
  const vague = VAGUE_COUNTS.find(([word]) => words.includes(word));
  const count = words.startsWith('half') ? 0.5 : (NUMBERS.get(words.replace(' ', '-')) ?? Number.parseFloat(words));
  return vague?.[1] ?? (Number.isNaN(count) ? [1, 1] : [count, count]);
}

/** Which way "last", "this" or "next" points. */
export function stepOf(word: string): number {
  return /last|past|previous/.test(word) ? -1 : Number(/next|coming/.test(word));
}
