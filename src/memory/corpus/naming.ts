import { sumBy, uniq } from 'es-toolkit';
import { indexTerms } from '../../language/terms.ts';
import type { Entry } from './entry.ts';
import type { Matches } from './matches.ts';
import type { Scores } from './scores.ts';
import type { View } from './view.ts';

/** The candidates whose title the question spells out, unless only as part of a longer title. */
export function titlesNamed(view: View, matches: Matches, query: string, candidates: Entry[]): Scores {
  const within = (line: string, topic: string): boolean => ` ${line} `.includes(` ${topic} `);
  const asked = indexTerms(query).join(' ');
  const capitalised = new Set(
    indexTerms(query.match(/(?<![\p{L}\p{N}])[\p{Lu}\p{Lo}\p{N}][\p{L}\p{N}]*/gu)?.join(' ') ?? ''),
  );
  const named = candidates.filter(({ topic }) => topic !== '' && within(asked, topic));
  const topics = uniq(named.map(({ topic }) => topic));
  const scores: Scores = new Map();
  for (const topic of topics) {
    if (topics.some((other) => other !== topic && within(other, topic))) continue;
    const entries = named.filter((entry) => entry.topic === topic);
    const terms = matches.terms.filter(({ term }) => within(topic, term));
    const telling = Math.min(1, sumBy(terms, ({ weight, rarity }) => weight * rarity) / view.rarity(1));
    const share = matches.share(sumBy(terms, ({ bit }) => bit));
    // "Login" is a subject that many notes share, unless the question writes it as a name.
    const isName = topic.includes(' ') || capitalised.has(topic);
    const worth = isName ? 0.65 * telling + 0.35 * share : 0.35 * share ** 2;
    // The rest of the question chooses among namesakes, and among the passages of a long document.
    const best = Math.max(Number.MIN_VALUE, ...entries.map((entry) => matches.score(entry)));
    for (const entry of entries) scores.set(entry, worth * (matches.score(entry) / best) ** 3);
  }
  return scores;
}
