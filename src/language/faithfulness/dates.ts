import { capitalize } from 'es-toolkit';
import { DateTime, FixedOffsetZone } from 'luxon';
import { find } from '../claims/find.ts';
import { type Days, dateOf, dayAt, days, stretchOf } from '../dates/calendar.ts';
import { withoutRanges } from '../dates/calendar-date.ts';
import { likeliest } from '../dates/occurrences.ts';
import { mentionsIn } from '../dates/read.ts';
import type { Shown } from './shown.ts';

interface Dated {
  words: string;
  /** Every reading, and the likeliest. */
  possible: Days[];
  likely: Days[];
}

const UTC = FixedOffsetZone.utcInstance;
const RELATIVE = /\b(?:yesterday|today|tonight|tomorrow|last|this|next|ago)\b/i;
const ISO_DAY = /^\d{4}-\d\d-\d\d$/;
const PREPOSITION = /\b(?:on|in|since|until|till|by|from|to|for|of|before|after|during|is|was) $/i;
/** The words are a possessive, or the start of a date that is complete. */
const HAS_MORE_DATE = /^(?:['’]s|,? \(?\d)/;

function dayOf(date: string): number {
  return dayAt(Date.parse(date), UTC) ?? 0;
}

/** The dates in a text, counted from `date`, and what is left of the text without them. */
export function readDates({ text, date }: Shown): { dates: Dated[]; rest: string } {
  const today = dayOf(date);
  // Otherwise any range around a true date would pass for that date.
  const apart = withoutRanges(text);
  const mentions = [...mentionsIn(apart, today)].filter(({ vague }) => !vague);
  return {
    dates: mentions.map((mention) => ({
      words: text.slice(mention.at, mention.end),
      possible: mention.periods,
      likely: mention.recurs ? likeliest(mention, today) : mention.periods,
    })),
    rest: mentions.reduceRight((left, { at, end }) => left.slice(0, at) + left.slice(end), text),
  };
}

export function undated(shown: Shown): Shown {
  return { ...shown, text: readDates(shown).rest };
}

export function daysTold(shown: Shown): Days[] {
  return readDates(shown).dates.flatMap(({ likely }) => likely);
}

export function dayWritten({ date }: Shown): Days {
  return days(dayOf(date));
}

/** A date may be put more roughly than it is known, but never more finely. */
export function isTrueOf(claimed: Days, known: Days): boolean {
  const overlaps = claimed.from < known.until && known.from < claimed.until;
  return overlaps && claimed.until - claimed.from >= known.until - known.from;
}

export function yearOf({ from }: Days): string {
  return String(dateOf(from).year);
}

function wordingOf(period: Days): string | undefined {
  const start = DateTime.fromMillis(stretchOf(period, UTC).from, { zone: UTC });
  const length = period.until - period.from;
  if (length === 1) return start.toFormat('yyyy-MM-dd');
  if (length === 7) return `the week of ${start.toFormat('yyyy-MM-dd')}`;
  if (start.day === 1 && length === start.daysInMonth) return start.toFormat('yyyy-MM');
  return start.ordinal === 1 && length === start.daysInYear ? start.toFormat('yyyy') : undefined;
}

/** What a text's relative dates stand for, as small models can't count days. A bare "Friday" may mean every one. */
export function resolvedDates(shown: Shown): { words: string; meaning: string }[] {
  return readDates(shown).dates.flatMap(({ words, likely: [period, other] }) => {
    const meaning = period && !other && RELATIVE.test(words) && wordingOf(period);
    return meaning ? { words, meaning } : [];
  });
}

/** Small models tend to copy "yesterday" even when they are told what it means. */
export function withDatesResolved(text: string, source: Shown): string {
  return resolvedDates(source).reduce((resolved, { words, meaning }) => {
    const [span] = find(words, resolved);
    if (!span) return resolved;
    const [before, after] = [resolved.slice(0, span.from), resolved.slice(span.to)];
    if (HAS_MORE_DATE.test(after)) return resolved;
    const preposition = ISO_DAY.test(meaning) ? 'on' : 'in';
    if (before === '') return `${capitalize(preposition)} ${meaning}${after}`;
    return `${before}${PREPOSITION.test(before) ? '' : `${preposition} `}${meaning}${after}`;
  }, text);
}
