import { groupBy, uniq } from 'es-toolkit';
import { DAY_MS } from '../../domain/moment.ts';
import { dateOf, months, weekOf } from '../../language/dates/calendar.ts';
import type { Entry } from '../corpus/entry.ts';

export interface Spell {
  form: 'DAY' | 'WEEK' | 'MONTH';
  /** Its first day, counted from 1970. */
  day: number;
  title: string;
  entries: Entry[];
}

const named = (options: Intl.DateTimeFormatOptions): ((day: number) => string) => {
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (day) => format.format(day * DAY_MS);
};
const dayName = named({ day: 'numeric', month: 'long', year: 'numeric' });
const monthName = named({ month: 'long', year: 'numeric' });

const monthOf = (day: number): number => months(dateOf(day).year, dateOf(day).month).from;
const countOf = (entries: Entry[], of: (entry: Entry) => unknown): number => uniq(entries.map(of)).length;

/** The days, weeks and months that hold more than one smaller period, or one document, would tell by itself. */
export function spellsOf(all: Entry[]): Spell[] {
  const entries = all.filter((entry) => entry.day !== undefined);
  const dayOf = (entry: Entry): number => entry.day as number;
  const weekStart = (entry: Entry): number => weekOf(dayOf(entry)).from;
  const sizes = groupBy(entries, ({ thread }) => thread.id);
  const isOneDocument = (some: Entry[]): boolean =>
    countOf(some, ({ thread }) => thread) === 1 && sizes[some[0]?.thread.id ?? '']?.length === some.length;
  const spells = (form: Spell['form'], start: (entry: Entry) => number, title: (day: number) => string): Spell[] =>
    Object.entries(groupBy(entries, start)).map(([day, some]) => ({
      form,
      day: Number(day),
      title: title(Number(day)),
      entries: some,
    }));
  return [
    ...spells('DAY', dayOf, dayName).filter(({ entries: some }) => some.length > 1 && !isOneDocument(some)),
    ...spells('WEEK', weekStart, (day) => `Week of ${dayName(day)}`).filter((week) => countOf(week.entries, dayOf) > 1),
    ...spells('MONTH', (entry) => monthOf(dayOf(entry)), monthName).filter(
      (month) => countOf(month.entries, weekStart) > 1,
    ),
  ];
}
