import type { Candidate } from '../../domain/ranking.ts';
import type { Scores } from '../../memory/corpus/scores.ts';
import { ranksOf, type Search } from './search.ts';

const MOST_SEEDS = 5;
/** A fall of more than this, from one match to the next, ends the seeds. */
const GAP = 0.15;
const STEEPNESS = 3;

/** Reciprocal ranks by personalised PageRank from the best matches. */
export async function byPageRank(search: Search, direct: Scores): Promise<Scores | undefined> {
  const { engine, question, head, notices } = search;
  if (question.filter.knownAt < head.recordedAt) {
    notices.push("PAGERANK was left out. It walks today's graph, which has changed since knownAt.");
    return undefined;
  }
  const seeds = seedsOf(direct);
  if (seeds.length === 0) return undefined;
  const walk = await engine.projections.walk(question.space, seeds, question.depth);
  if (!('reason' in walk)) return ranksOf(search, walk.candidates);
  notices.push(`PAGERANK was left out. ${walk.message}`);
  return undefined;
}

function seedsOf(standing: Scores): Candidate[] {
  const best = [...standing].slice(0, MOST_SEEDS);
  const gap = best.findIndex(([, score], at) => (best[at - 1]?.[1] ?? score) - score > GAP);
  return best.slice(0, gap < 0 ? undefined : gap).map(([{ id }, score]) => ({ id, score: score ** STEEPNESS }));
}
