import { meanBy, minBy, range, sumBy } from 'es-toolkit';
import type { Candidate } from '../../domain/ranking.ts';
import type { Tier } from '../../graph/projections.ts';

const meanOf = (seeds: Candidate[]): number => meanBy(seeds, ({ score }) => score);

function spreadOf(seeds: Candidate[]): number {
  const mean = meanOf(seeds);
  return sumBy(seeds, ({ score }) => (score - mean) ** 2);
}

/** Each tier costs a run of PageRank, so there are at most two, cut where that changes the seeds' weights least. */
export function tiersOf(seeds: Candidate[]): Tier[] {
  const sorted = seeds.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const cut = minBy(range(1, sorted.length), (at) => spreadOf(sorted.slice(0, at)) + spreadOf(sorted.slice(at))) ?? 1;
  return [sorted.slice(0, cut), sorted.slice(cut)]
    .filter((tier) => tier.length > 0)
    .map((tier) => ({ ids: tier.map(({ id }) => id), weight: meanOf(tier) }));
}
