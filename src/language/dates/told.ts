import { FixedOffsetZone } from 'luxon';
import { dayAt, stretchOf } from './calendar.ts';
import { likeliest } from './occurrences.ts';
import { mentionsIn } from './read.ts';
import type { Stretch } from './stretch.ts';

const MOST_TIMES = 8;

/** The periods in which a passage says that things happen. "Since 2019" gives 2019, when the thing began. */
export function timesTold(text: string, saidAt: number, utcOffsetMinutes: number | undefined): Stretch[] {
  const zone = FixedOffsetZone.instance(utcOffsetMinutes || 0);
  const today = dayAt(saidAt, zone);
  if (today === undefined) return [];
  const times = new Map<string, Stretch>();
  for (const mention of mentionsIn(text, today)) {
    if (mention.vague) continue;
    for (const period of mention.recurs ? likeliest(mention, today) : mention.periods)
      times.set(`${period.from} ${period.until}`, stretchOf(period, zone));
    if (times.size >= MOST_TIMES) break;
  }
  return [...times.values()].slice(0, MOST_TIMES);
}
