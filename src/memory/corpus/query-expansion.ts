import type { Thesaurus } from '../../language/thesaurus.ts';
import type { Entry } from './entry.ts';
import type { Matches } from './matches.ts';
import type { View } from './view.ts';

/** What unrelated words reach by chance. */
const IDLE_COSINE = 0.25;
/** A commoner word would add little, and take most of the time. */
const MOST_HOLDERS = 300;

/** For each passage, the share of the question that it lacks in so many words, and has in related ones. */
export function expansionShares(view: View, matches: Matches, thesaurus: Thesaurus): Map<Entry, number> {
  const shares = new Map<Entry, number>();
  const asked = new Set(matches.terms.map(({ term }) => term));
  for (const { term, weight, rarity, bit } of matches.terms) {
    if (weight < 1 || bit === 0) continue;
    const best = new Map<Entry, number>();
    for (const related of thesaurus(term).filter((other) => !asked.has(other.term))) {
      const holders = view.holding([related.term], MOST_HOLDERS);
      const worth = (related.cosine - IDLE_COSINE) * Math.min(rarity, view.rarity(holders.length));
      for (const entry of holders) {
        if ((matches.heldBy(entry) & bit) === 0 && worth > (best.get(entry) ?? 0)) best.set(entry, worth);
      }
    }
    for (const [entry, worth] of best) shares.set(entry, (shares.get(entry) ?? 0) + worth / matches.mass);
  }
  return shares;
}
