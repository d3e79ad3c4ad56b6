import { type Candidate, type Opinion, type Scores, valueIn } from '../../../domain/fusion.ts';
import { ranksOf, type Search } from '../ranking/search.ts';
import type { SignalSource, Standings } from './source.ts';

const MOST_SEEDS = 5;
/** A fall of more than this, from one match to the next, ends the seeds. */
const GAP = 0.15;
const STEEPNESS = 3;

export const pagerank: SignalSource = {
  signal: 'PAGERANK',
  efforts: ['DEEP'],
  async judge(search: Search, { soFar }: Standings): Promise<Opinion | undefined> {
    const { engine, question, head, notices } = search;
    if (question.filter.knownAt < head.recordedAt) {
      notices.push("PAGERANK was left out. It walks today's graph, which has changed since knownAt.");
      return undefined;
    }
    const seeds = seedsOf(soFar());
    if (seeds.length === 0) return undefined;
    const walk = await engine.projections.walk(question.space, seeds, question.depth);
    if ('reason' in walk) {
      notices.push(`PAGERANK was left out. ${walk.message}`);
      return undefined;
    }
    const ranks = ranksOf(search, walk.candidates);
    return { found: ranks.keys(), reasons: { reached: { turn: 0.7, text: 1.5, of: valueIn(ranks) } } };
  },
};

function seedsOf(standing: Scores): Candidate[] {
  const best = [...standing].slice(0, MOST_SEEDS);
  const gap = best.findIndex(([, score], at) => (best[at - 1]?.[1] ?? score) - score > GAP);
  return best.slice(0, gap < 0 ? undefined : gap).map(([{ id }, score]) => ({ id, score: score ** STEEPNESS }));
}
