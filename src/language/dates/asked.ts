import { FixedOffsetZone, IANAZone } from 'luxon';
import { type Days, dayAt, stretchOf } from './calendar.ts';
import { begun, likeliest } from './occurrences.ts';
import { type Mention, mentionsIn } from './read.ts';
import type { Stretch } from './stretch.ts';
import { DATE_WORD } from './vocabulary.ts';

export type AskedTime = Stretch & {
  /** The words are approximate, as in "a few months ago". */
  loose: boolean;
  words: string;
};

const MOST_TIMES = 12;
const YEARS_BACK = 3;
const LEAD = /\b(?:before|prior to|earlier than|after|later than|since|until|till|up to|as of|by|between|from)\s+$/i;
const ONWARDS = /^ (?:onwards?|on(?=[,.?!]|$))/i;

/** The calendar periods that a question names, in the asker's zone. */
export function timesAsked(query: string, now: number, timeZone: string | undefined): AskedTime[] {
  if (!DATE_WORD.test(query)) return [];
  const named = timeZone && timeZone !== 'UTC' ? IANAZone.create(timeZone) : undefined;
  const zone = named?.isValid ? named : FixedOffsetZone.utcInstance;
  const today = dayAt(now, zone);
  if (today === undefined) return [];
  const times = new Map<string, AskedTime>();
  for (const mention of mentionsIn(query, today)) {
    const { periods, words } = withOpenEnd(query, mention, meant(mention, today));
    for (const period of periods) {
      const key = `${period.from} ${period.until}`;
      if (!times.has(key)) times.set(key, { ...stretchOf(period, zone), loose: mention.loose ?? false, words });
    }
    if (times.size >= MOST_TIMES) break;
  }
  // A zone can skip a whole day.
  return [...times.values()].filter(({ from, until }) => from < until).slice(0, MOST_TIMES);
}

/** A question is about the past unless it says otherwise. */
function meant(mention: Mention, today: number): Days[] {
  if (!mention.recurs) return mention.periods;
  if (mention.tense === 'future' || mention.recurs === 'current') return likeliest(mention, today);
  return begun(mention, today).slice(0, mention.recurs === 'yearly' ? YEARS_BACK : 1);
}

function withOpenEnd(query: string, { at, end, vague }: Mention, periods: Days[]): { periods: Days[]; words: string } {
  const lead = LEAD.exec(query.slice(Math.max(0, at - 20), at))?.[0] ?? '';
  const tail = ONWARDS.exec(query.slice(end, end + 10))?.[0] ?? '';
  const words = lead + query.slice(at, end) + tail;
  const [period] = periods;
  if (!period || vague) return { periods, words: query.slice(at, end) };
  if (tail || /^since/i.test(lead)) return { periods: [{ from: period.from, until: Infinity }], words };
  if (/^(?:after|later)/i.test(lead)) return { periods: [{ from: period.until, until: Infinity }], words };
  if (/^(?:before|prior|earlier)/i.test(lead)) return { periods: [{ from: -Infinity, until: period.from }], words };
  if (/^(?:u|till|as|by)/i.test(lead)) return { periods: [{ from: -Infinity, until: period.until }], words };
  return { periods, words };
}
