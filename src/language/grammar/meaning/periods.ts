import { type Period, parseMoment } from '../../../domain/moment.ts';
import { calendarDatesIn, type Written, zoneOf } from '../../dates/calendar-date.ts';
import { shapeOf } from '../words/date-words.ts';
import type { Token } from '../words/token.ts';

/** When a date was, if it is definite. One with no year lies in the past if `isPast`, and otherwise nearest to now. */
export function periodOfDate(parts: Token[], written: Written, isPast: boolean): Period | undefined {
  const words = parts.filter((part) => shapeOf([part]) !== 'q');
  const shape = shapeOf(words);
  const text = words.map(({ word }) => word.replace('mid-', '')).join(' ');
  const iso = /E|H$/.test(shape) ? earlyYearIn(text) : calendarDatesIn(asDate(text, shape), written, isPast)[0]?.iso;
  return iso ? parseMoment('date', iso, zoneOf(written)) : undefined;
}

/** The date reader takes only years of four digits, since any number might be one of the others. */
function earlyYearIn(text: string): string {
  const number = Number(text.match(/\d+/g)?.at(-1));
  const year = text.includes('bc') ? 1 - number : number;
  return (year < 0 ? '-' : '') + String(Math.abs(year)).padStart(4, '0');
}

/** A length of time is read as the time since it began. The "in" shows that the parser has found a date here. */
function asDate(text: string, shape: string): string {
  const isLength = /[NDHa]U$/.test(shape);
  return `in ${isLength ? `${text.replace(/^(?:the )?(?:last|past) /, '')} ago` : text.replaceAll(' ,', ',')}`;
}
