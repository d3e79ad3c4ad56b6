import { type Days, dateOf, dayOfMonth, days, months, weekdayBy } from './calendar.ts';
import { follows, isAmount, isCapitalised, isCued, isHabit, isHinted, isName, precedes } from './cues.ts';
import { exactly, type Meaning, type Place, type Rule, rule } from './phrase.ts';
import {
  DASH,
  DAY,
  MONTH,
  monthNumber,
  pattern,
  RANK,
  rankOf,
  SEASON,
  SHORT_WEEKDAY,
  WEEKDAY,
  weekdayNumber,
  YEAR,
} from './vocabulary.ts';

/** Each season's first month, north of the equator. A year's winter is the one that holds its January. */
const SEASONS: Record<string, number> = { winter: 0, spring: 3, summer: 6, autumn: 9, fall: 9 };
const HOLIDAYS: [string, month: number, day: number][] = [
  ['christmas eve', 12, 24],
  ['christmas(?: day)?', 12, 25],
  ["new year['’]?s eve", 12, 31],
  ["new year['’]?s day", 1, 1],
  ["valentine['’]?s day", 2, 14],
  ['halloween', 10, 31],
];
/** Far enough to reach a 29 February either way. */
const YEARS_AROUND = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
const ON_WEEKDAY = `(?:(?:${WEEKDAY}|${SHORT_WEEKDAY}),? )?`;
const THROUGH = `(?:${DASH}| (?:to|through|until|till|and) )`;
const YEAR_FOLLOWS = pattern(`^,? (?:of )?${YEAR}`, 'i');
const ENDS_CLAUSE = /^(?:\s*$|[.,;:!?)]|\s(?:I|we|and|but|at|to|for|with|in|when|so)\b)/;

function yearly(place: Place, periodIn: (year: number) => Days | undefined): Meaning | undefined {
  if (isHabit(place)) return undefined;
  const inYear = (year: number): Days[] => exactly(periodIn(year))?.periods ?? [];
  const { year } = dateOf(place.today);
  return { periods: YEARS_AROUND.flatMap((step) => inYear(year + step)), recurs: 'yearly', inYear };
}

function daysInMonth(month: string, first: string, last: string, place: Place): Meaning | undefined {
  const hasYear = precedes(YEAR_FOLLOWS, place);
  const isVerb = /^ma(?:y|r|rch)$/.test(month) && !isCapitalised(month, place);
  if (!hasYear && isVerb && (!isHinted(place) || precedes(/^ (?:be|have|not)\b/, place))) return undefined;
  if (/\d/.test(place.text.charAt(place.end - 1)) && isAmount(place)) return undefined;
  return yearly(place, (year) => {
    const [from, to] = [first, last || first].map((day) => dayOfMonth(year, monthNumber(month), rankOf(day)));
    return from && to && from.from < to.until ? { from: from.from, until: to.until } : undefined;
  });
}

function monthAlone(month: string, place: Place): Meaning | undefined {
  const isOtherWord = /^(?:.{3}|march|april|june|august)$/.test(month);
  const isMeant =
    precedes(YEAR_FOLLOWS, place) || !isOtherWord || (!isName(place) && (isCued(place) || isHintedMonth(month, place)));
  return isMeant ? yearly(place, (year) => months(year, monthNumber(month))) : undefined;
}

/** A gift "for June" or a letter "from April" has to do with a person as often as with a month. */
function isHintedMonth(month: string, place: Place): boolean {
  if (!isCapitalised(month, place) || month === 'jan') return false;
  if (precedes(/^ (?:of )?(?:last|this|next) year/i, place)) return true;
  if (follows(/\b(?:in|during) \w+,? (?:and|or)\s+$/i, place)) return true;
  return !/^(?:april|may|june)$/.test(month) && isHinted(place);
}

function yearAlone([digits = '']: string[], place: Place): Meaning | undefined {
  const year = Number(digits);
  // A round number is more often an amount.
  const isLikely =
    year > 1900 && year < 2100 && year % 100 !== 0 && (isHinted(place) || follows(/\b(?:the|as)\s+$/i, place));
  return (isCued(place) || isLikely) && !isAmount(place) ? exactly(months(year, 1, 12)) : undefined;
}

/** 3/4/2021 is in March or in April, depending on who wrote it. With dots the day comes first. */
function inFigures([first = '', mark, second = '', digits = '']: string[], place: Place): Meaning | undefined {
  if (digits.length === 2 && (mark !== '/' || !isHinted(place))) return undefined;
  const year = digits.length === 2 ? Number(digits) + (Number(digits) < 70 ? 2000 : 1900) : Number(digits);
  const [low, high] = [Math.min(+first, +second), Math.max(+first, +second)];
  if (mark === '.' || low === high) return exactly(dayOfMonth(year, +second, +first));
  return exactly(dayOfMonth(year, low, high), dayOfMonth(year, high, low));
}

function dayAlone([day = '']: string[], place: Place): Meaning | undefined {
  if (!follows(/\b(?:on|by|since|until)\s+$/i, place) || !precedes(ENDS_CLAUSE, place)) return undefined;
  const { year, month } = dateOf(place.today);
  const around = [-2, -1, 0, 1, 2].map((step) => dateOf(months(year, month + step).from));
  return { periods: around.flatMap((date) => dayOfMonth(date.year, date.month, rankOf(day)) ?? []), recurs: 'often' };
}

function weekly(weekday: number, length: number, { today }: Place): Meaning {
  return {
    periods: [-14, -7, 0, 7, 14].map((step) => days(weekdayBy(today, weekday) + step, length)),
    recurs: 'often',
  };
}

/** Periods that the calendar has a name for. The first rule that reads the words wins. */
export const NAMED: Rule[] = [
  rule(`(${YEAR})([-/.])(\\d\\d?)\\2(\\d\\d?)(?:T\\d\\d[\\d:.]{0,16}Z?)?`, ([year, , month, day]) =>
    exactly(dayOfMonth(Number(year), Number(month), Number(day))),
  ),
  rule('(\\d\\d?)([-/.])(\\d\\d?)\\2([12]\\d{3}|\\d\\d)(?![./-]\\d)', inFigures),
  rule(`(${YEAR})-(0[1-9]|1[0-2])(?!-\\d)`, ([year, month]) => exactly(months(Number(year), Number(month)))),
  rule(`(0?[1-9]|1[0-2])/(${YEAR})`, ([month, year]) => exactly(months(Number(year), Number(month)))),
  rule('(\\d\\d?)/(\\d\\d?)(?![/\\d]| of\\b)', ([first, second], place) => {
    const [month = 0, day = 0] = (Number(first) > 12 ? [second, first] : [first, second]).map(Number);
    const isDate = follows(/\b(?:on|since|until)\s+$/i, place) && !isAmount(place) && `${first}/${second}` !== '24/7';
    return isDate ? yearly(place, (year) => dayOfMonth(year, month, day)) : undefined;
  }),
  rule(
    `(?:the )?(${DAY})${THROUGH}(?:the )?(${DAY}) (?:of )?(${MONTH})`,
    ([first = '', last = '', month = ''], place) => daysInMonth(month, first, last, place),
  ),
  rule(
    `(${MONTH}) (${DAY})${THROUGH}(?:the )?(${DAY})(?! (?:of )?${MONTH}\\b)`,
    ([month = '', first = '', last = ''], place) => daysInMonth(month, first, last, place),
  ),
  rule(`${ON_WEEKDAY}(?:the )?(${DAY})(?: of | |-)?(${MONTH})`, ([day = '', month = ''], place) =>
    daysInMonth(month, day, '', place),
  ),
  rule(`${ON_WEEKDAY}(${MONTH}) (?:the (?=${RANK}))?(${DAY})`, ([month = '', day = ''], place) =>
    daysInMonth(month, day, '', place),
  ),
  rule(`(the month of )?(${MONTH})`, ([lead, month = ''], place) =>
    monthAlone(month, lead ? { ...place, expected: true } : place),
  ),
  rule(`(the )?(${SEASON})`, ([article, season = ''], place) => {
    const isSeason =
      (isCued(place) || (!!article && follows(/\b(?:over|for)\s+$/i, place))) &&
      !precedes(/^ (?:of (?!last|this|next)|[A-Z][a-z])/, place);
    return isSeason || precedes(YEAR_FOLLOWS, place)
      ? yearly(place, (year) => months(year, SEASONS[season] ?? 0, 3))
      : undefined;
  }),
  rule(`(${YEAR})(?: |-)?q([1-4])`, ([year, quarter]) => exactly(months(Number(year), Number(quarter) * 3 - 2, 3))),
  rule(
    'q([1-4])|(?:the )?(first|second|third|fourth|1st|2nd|3rd|4th) quarter(?! of (?!last|this|next|the year|\\d))',
    ([digit, rank = ''], place) =>
      isHinted(place) || precedes(YEAR_FOLLOWS, place)
        ? yearly(place, (year) => months(year, rankOf(digit || rank) * 3 - 2, 3))
        : undefined,
  ),
  ...HOLIDAYS.map(([name, month, day]) =>
    rule(name, (_, place) =>
      isCued(place) || (follows(/\b(?:on|at|over|for)\s+$/i, place) && !isName(place)) || precedes(YEAR_FOLLOWS, place)
        ? yearly(place, (year) => dayOfMonth(year, month, day))
        : undefined,
    ),
  ),
  rule(`(${WEEKDAY})`, ([weekday = ''], place) =>
    isHabit(place) || follows(/\b(?:Black|Cyber|Good|Easter)\s$/, place)
      ? undefined
      : weekly(weekdayNumber(weekday), 1, place),
  ),
  // "I last sat there", "on Sun Street".
  rule(`(${SHORT_WEEKDAY})`, ([weekday = ''], place) =>
    follows(/\b(?:last|this|next|on)\s+$/i, place) && isCapitalised(weekday, place) && !isName(place)
      ? weekly(weekdayNumber(weekday), 1, place)
      : undefined,
  ),
  rule('the weekend(?! of\\b)', (_, place) =>
    follows(/\b(?:over|at|on|during)\s+$/i, place) ? weekly(5, 2, place) : undefined,
  ),
  rule('the ([0-3]?\\d(?:st|nd|rd|th))', dayAlone),
  rule("(?:the )?((?:1\\d|20)\\d0)['’]?s", ([year]) => exactly(months(Number(year), 1, 120))),
  rule(`(${YEAR})`, yearAlone),
];
