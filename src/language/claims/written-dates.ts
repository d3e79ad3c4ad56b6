import type { Excerpt } from '../../domain/facts/reading.ts';
import type { Span } from '../../domain/span.ts';
import { type CalendarDate, calendarDatesIn, withoutRanges } from '../dates/calendar-date.ts';
import { spansOf } from './find.ts';

export interface WrittenDate extends CalendarDate {
  /** It is the second end of a range. */
  closesRange: boolean;
}

const YEAR = /(?<![\d$€£#.,])[12]\d{3}(?![\d%s]|[.,]\d)/g;

/** The dates in part of a passage, finest first. Relative ones count from the passage's own time. */
export function datesIn(excerpt: Excerpt, span: Span): WrittenDate[] {
  const text = excerpt.text.slice(span.from, span.to);
  const dates = calendarDatesIn(withoutRanges(text), excerpt, true).map(({ iso, at }, place, all) => {
    const next = all[place + 1];
    // In "March to June 2020" the year is written once.
    const sharesYear = next && closes(text, next.at) && !/\d{4}/.test(text.slice(at, next.at)) && iso > next.iso;
    return {
      iso: sharesYear ? next.iso.slice(0, 4) + iso.slice(4) : iso,
      at: span.from + at,
      closesRange: place > 0 && closes(text, at),
    };
  });
  // In other languages, a year is all that can be read.
  const years = spansOf(YEAR, excerpt.text, span).map(({ from, to }) => ({
    iso: excerpt.text.slice(from, to),
    at: from,
    closesRange: false,
  }));
  return [...dates, ...years];
}

const closes = (text: string, at: number): boolean =>
  /(?: (?:to|through|until|till) |[-–—] ?)$/.test(text.slice(0, at));
