import type { DateTime } from 'luxon';
import type { Scene } from './scene.ts';

export const monthOf = (time: DateTime): string => time.toFormat('MMMM yyyy');

/** Of like entries from different times, one is asked about, and the others are its rivals. */
export function chooseEntry<Entry extends { id: string }>(
  scene: Scene,
  entries: Entry[],
): [Entry, { gold: string[]; rivals: string[] }] {
  const [asked, others] = scene.random.oneAndOthers(entries);
  return [asked, { gold: [asked.id], rivals: others.map(({ id }) => id) }];
}
