import { uniq } from 'es-toolkit';
import { indexTerms } from '../../language/terms.ts';
import type { Entry } from '../corpus/entry.ts';
import type { View } from '../corpus/view.ts';
import { namesASpeaker } from './keywords.ts';

/** A subject that keeps coming back. */
export interface Theme {
  topic: string;
  terms: string[];
  entries: Entry[];
}

/** An occasion is one document on one day. */
export const FEWEST_OCCASIONS = 3;
/** A theme that has more of its passages in a better one adds nothing. */
const MOST_SHARED = 0.7;
/** A quality is praised often, and has no story. */
const ABSTRACT = /^self-|^\p{Ll}{4,}(?:ness|ivity|dom|ship)$/u;
const THEMES = { fewest: 12, most: 300, passagesEach: 16 };

/** The best of the topics that recur, which come with the ids of the passages that have them. */
export function themesIn(view: View, recurring: Map<string, string[]>): Theme[] {
  const merged = new Map<string, Theme>();
  for (const [topic, ids] of recurring) {
    if (namesASpeaker(topic, view.speakers.keys())) continue;
    const terms = indexTerms(topic);
    const theme = merged.get(terms.join()) ?? { topic, terms, entries: [] };
    theme.entries = uniq([...theme.entries, ...ids.flatMap((id) => view.find(id) ?? [])]);
    merged.set(terms.join(), theme);
  }
  const ranked = [...merged.values()]
    .map((theme) => ({ theme, worth: worthOf(view, theme) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth || a.theme.topic.localeCompare(b.theme.topic, 'en'));
  const room = Math.min(THEMES.most, THEMES.fewest + view.size / THEMES.passagesEach);
  const chosen: Theme[] = [];
  const holders = new Map<Entry, Theme[]>();
  for (const { theme } of ranked) {
    if (chosen.length >= room) break;
    if (isWithinAnother(theme, holders)) continue;
    chosen.push(theme);
    for (const entry of theme.entries) holders.set(entry, [...(holders.get(entry) ?? []), theme]);
  }
  return chosen;
}

function worthOf(view: View, { topic, terms, entries }: Theme): number {
  const own = entries.filter(({ role }) => role !== 'ASSISTANT');
  const occasions = uniq(own.map(({ thread, day }) => `${thread.id} ${day}`)).length;
  if (occasions < FEWEST_OCCASIONS) return 0;
  // A real subject is dwelt on once it is raised, and is mostly used as a noun.
  const dwelling = Math.sqrt(own.length / occasions);
  const asNoun = Math.min(1, entries.length / Math.max(1, view.rowsHolding(terms).length)) ** 0.25;
  const particular = terms.length > 1 || /^\p{Lu}/u.test(topic) ? 1.3 : 1;
  const concrete = ABSTRACT.test(topic) ? 0.5 : 1;
  return Math.log(occasions) * (1 + view.rarity(entries.length)) * dwelling * asNoun * particular * concrete;
}

function isWithinAnother({ entries }: Theme, holders: Map<Entry, Theme[]>): boolean {
  const shared = new Map<Theme, number>();
  for (const other of entries.flatMap((entry) => holders.get(entry) ?? []))
    shared.set(other, (shared.get(other) ?? 0) + 1);
  // A small subject inside a much larger one is still its own.
  return [...shared].some(([other, count]) => count > MOST_SHARED * entries.length && 3 * count > other.entries.length);
}
