import { casual, type ParsedComponents } from 'chrono-node';
import { DateTime, FixedOffsetZone } from 'luxon';
import type { Excerpt } from '../../../domain/facts/reading.ts';
import type { Span } from '../../../domain/passages/split.ts';
import { spansOf } from './find.ts';

export interface WrittenDate {
  /** ISO 8601, no finer than the text gives it. */
  iso: string;
  /** Where its words start in the passage. */
  at: number;
  /** It is the second of two that the parser read as one range. */
  closesRange: boolean;
}

const YEAR = /(?<![\d$€£#.,])[12]\d{3}(?![\d%s]|[.,]\d)/g;
/** The parser reads a length of time as a day that far ahead, and "now" dates no change. */
const NO_DATE = /^(?:for|within|after)\b|^now$/i;

function isoOf(parts: ParsedComponents, today: DateTime): string | undefined {
  const [year, month, day] = (['year', 'month', 'day'] as const).map((unit) => parts.get(unit) ?? undefined);
  let date = DateTime.fromObject({ year, month, day }, { zone: today.zone });
  // What has happened "in March" or "on Monday" did so on the last one, and the parser picks the nearest.
  if (!parts.isCertain('year') && parts.isCertain('month')) date = date.set({ year: today.year });
  if (!parts.isCertain('year') && date > today)
    date = date.minus(parts.isCertain('month') ? { years: 1 } : { weeks: 1 });
  if (parts.isCertain('day') || parts.isCertain('weekday')) return date.toISODate() ?? undefined;
  if (parts.isCertain('month')) return date.toISODate()?.slice(0, 7);
  return parts.isCertain('year') ? date.toISODate()?.slice(0, 4) : undefined;
}

/** The dates in part of a passage, finest first. Relative ones count from the passage's own time. */
export function datesIn({ text, saidAt, timeZone }: Excerpt, span: Span): WrittenDate[] {
  const zone = timeZone ?? FixedOffsetZone.instance(saidAt.utcOffsetMinutes);
  const today = DateTime.fromMillis(saidAt.occurredAt, { zone });
  const parsed = casual
    .parse(text.slice(span.from, span.to), { instant: today.toJSDate(), timezone: today.offset })
    .filter((result) => !NO_DATE.test(result.text))
    .flatMap(({ start, end, index }) => {
      const at = span.from + index;
      if (!end) return [{ iso: isoOf(start, today), at, closesRange: false }];
      // In "March to June 2020" the year is written once.
      const first =
        start.isCertain('year') || !end.isCertain('year') ? today : DateTime.fromJSDate(end.date(), { zone });
      return [
        { iso: isoOf(start, first), at, closesRange: false },
        { iso: isoOf(end, today), at, closesRange: true },
      ];
    });
  const years = spansOf(YEAR, text, span).map(({ from, to }) => ({
    iso: text.slice(from, to),
    at: from,
    closesRange: false,
  }));
  return [...parsed, ...years].filter((date): date is WrittenDate => date.iso !== undefined);
}
