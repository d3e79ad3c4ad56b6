import { type Days, dateOf, days, months, monthsLater, weekOf } from './calendar.ts';
import { follows, precedes, tenseAt } from './cues.ts';
import { exactly, type Meaning, type Place, type Rule, rule } from './phrase.ts';
import { COUNT, countOf, DASH, stepOf, UNIT } from './vocabulary.ts';

const DAYS_IN: Record<string, number> = { day: 1, night: 1, week: 7, weekend: 7, fortnight: 14 };
const MONTHS_IN: Record<string, number> = { month: 1, quarter: 3, year: 12, yr: 12, decade: 120 };
const RECENT_DAYS = 30;
const ROUGHLY = '(?:about|around|roughly|approximately|almost|nearly|(?:just |a little )?(?:over|under)|some|maybe)';
/** Its groups are what `lengthOf` takes. */
export const LENGTH = `(?:(${ROUGHLY}) )?(${COUNT})(?:(?: or | to |${DASH})(${COUNT}))?( and a half)? (${UNIT})s?( and a half)?( or so)?`;
/** "My last year" and "the last week of term" count from something other than now. */
const OWNER = /(?:\b(?:my|your|his|our|their|its|very)|['’]s)\s+$/i;

export interface Length {
  least: number;
  most: number;
  unit: string;
  loose: boolean;
}

export function lengthOf([roughly, count = '', other, half, unit = '', lateHalf, orSo]: string[]): Length {
  const extra = half || lateHalf ? 0.5 : 0;
  const counts = [...countOf(count), ...(other ? countOf(other) : [])];
  const [least, most] = [Math.min(...counts) + extra, Math.max(...counts) + extra];
  const loose = least < most || !!roughly || !!orSo;
  // "A decade ago" is as exact as "ten years ago".
  return unit === 'decade' && !loose
    ? { least: 10 * least, most: 10 * most, unit: 'year', loose }
    : { least, most, unit, loose };
}

function shifted(day: number, count: number, unit: string): number {
  const length = MONTHS_IN[unit];
  return length ? monthsLater(day, count * length) : day + Math.round(count * (DAYS_IN[unit] ?? 1));
}

/** The time that far from a day, give or take half a unit, or a whole one if the length is only approximate. */
export function away(day: number, direction: number, { least, most, unit, loose }: Length): Days {
  const ends = [least, most].map((count) => direction * count).sort((a, b) => a - b);
  const [first = 0, last = 0] = ends;
  if (unit === 'weekend') {
    const [from, to] = [calendarUnit(day, Math.floor(first), unit), calendarUnit(day, Math.ceil(last), unit)];
    return { from: from.from, until: to.until };
  }
  const unitDays = DAYS_IN[unit] ?? Math.round((MONTHS_IN[unit] ?? 1) * 30.4);
  const slack = loose && least === most ? unitDays : Math.floor(unitDays / 2);
  const [from, until] = [shifted(day, first, unit) - slack, shifted(day, last, unit) + slack + 1];
  return direction < 0 ? { from, until: Math.min(until, day + 1) } : { from: Math.max(from, day), until };
}

/** The week, month or the like that lies `step` of them from the one that holds `day`. */
function calendarUnit(day: number, step: number, unit: string): Days {
  const length = MONTHS_IN[unit];
  if (length === undefined) {
    const monday = weekOf(day).from + 7 * step;
    return unit === 'weekend' ? days(monday + 5, 2) : days(monday, 7);
  }
  const { year, month } = dateOf(day);
  const index = (Math.floor((year * 12 + month - 1) / length) + step) * length;
  return months(year, index - year * 12 + 1, length);
}

function counted(direction: number, groups: string[], { today }: Place): Meaning {
  const length = lengthOf(groups);
  return { periods: [away(today, direction, length)], loose: length.loose };
}

function rolling([article, pointer = '', count, unit = '']: string[], place: Place): Meaning | undefined {
  const isAhead = stepOf(pointer) > 0;
  if (follows(OWNER, place) || precedes(/^ of\b/i, place)) return undefined;
  if (!count && (/^(?:day|night|weekend)$/.test(unit) || (!article && pointer !== 'past'))) return undefined;
  // In a story, "the next week" follows whatever was told last.
  if (isAhead && article && tenseAt(place) === 'past') return undefined;
  const [least, most] = countOf(count ?? '');
  const { today } = place;
  const edge = shifted(today, isAhead ? most : -most, unit);
  return { periods: [{ from: Math.min(edge, today), until: Math.max(edge, today) + 1 }], loose: least < most };
}

function pointed([pointer = '', unit = '']: string[], place: Place): Meaning | undefined {
  if (follows(OWNER, place) || (stepOf(pointer) !== 0 && precedes(/^ of\b/i, place))) return undefined;
  const { today } = place;
  const current = calendarUnit(today, 0, unit);
  if (unit !== 'weekend' || current.from <= today) return exactly(calendarUnit(today, stepOf(pointer), unit));
  // On a weekday, "this weekend" is the one just gone if it is spoken of as over.
  const step = pointer === 'this' ? -Number(tenseAt(place) === 'past') : stepOf(pointer);
  return exactly(calendarUnit(today, pointer.includes('coming') ? 0 : step, unit));
}

function dayAway(source: string, step: number): Rule {
  return rule(source, (_, place) =>
    follows(/\b(?:the|my|our|their)\s+$/i, place) ? undefined : exactly(days(place.today + step)),
  );
}

/** Periods that are counted from today. The first rule that reads the words wins. */
export const RELATIVE: Rule[] = [
  dayAway('yesterday|last (?:night|evening)', -1),
  dayAway('today|tonight|this (?:morning|afternoon|evening)', 0),
  dayAway('tomorrow', 1),
  dayAway('the night before last', -2),
  rule('the other (?:day|night)', (_, { today }) => ({ periods: [days(today - 7, 7)], loose: true })),
  rule('recently|lately|in recent (?:days|weeks)', (_, { today }) => ({
    periods: [days(today - RECENT_DAYS, RECENT_DAYS + 1)],
    loose: true,
    vague: true,
  })),
  rule(
    'the (week|weekend|month|year) (before last|after next)(?! \\w{0,6}(?:day|week|weekend|month|year)\\b)',
    ([unit = '', way], { today }) => exactly(calendarUnit(today, way === 'before last' ? -2 : 2, unit)),
  ),
  rule(`${LENGTH} (?:ago|back(?! (?:to|and)\\b))`, (groups, place) => counted(-1, groups, place)),
  rule(`${LENGTH} from (?:now|today)`, (groups, place) => counted(1, groups, place)),
  // What was done "in two weeks" took that long.
  rule(`in ${LENGTH}(?! (?:ago|of)\\b)`, (groups, place) =>
    tenseAt(place) === 'future' ? counted(1, groups, place) : undefined,
  ),
  rule(`(?:(the|this|these) )?(last|past|next|coming) (?:(${COUNT}) )?(${UNIT})s?`, (groups, place) =>
    // "Last" is a verb in "it will last two weeks".
    groups[1] === 'last' &&
    !groups[0] &&
    follows(/\b(?:will|to|can|could|should|would|may|might|they|only|usually)\s+$/i, place)
      ? undefined
      : rolling(groups, place),
  ),
  rule(
    '(last|next|this(?: past| coming)?|the (?:past|current|coming)) (weekend|week|month|quarter|year|decade)',
    pointed,
  ),
  rule('year(?:-| )to(?:-| )date', (_, { today }) =>
    exactly({ from: calendarUnit(today, 0, 'year').from, until: today + 1 }),
  ),
];
