import type { Contribution, Signal } from '../../domain/ranking.ts';
import { weights } from '../../domain/weights.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { forSignal, type Search } from '../candidates/search.ts';
import { featuresFor } from '../features/features.ts';
import { confidenceIn } from './confidence.ts';
import { addFeedback } from './feedback.ts';
import { type Ranked, Ranker } from './ranker.ts';
import { rerank } from './rerank.ts';

export interface Ranking {
  search: Search;
  /** Best first. */
  ranked: Ranked[];
  confidenceAt(score: number): number;
  contributionsTo(entry: Entry): Contribution[];
}

/** Weighs the candidates' features. The cross-encoder and feedback come after, as they start from that order. */
export async function rank(search: Search, retrieved: Retrieved): Promise<Ranking> {
  const ranker = new Ranker();
  ranker.addFeatures(featuresFor(retrieved), weights().ranker);
  ranker.admit(retrieved.candidates);
  const reranked = await forSignal(search, 'RERANK', () => rerank(search, ranker.ranked()));
  if (reranked) ranker.addFeatures(featuresFor({ ...retrieved, reranked, signals: ['RERANK'] }), weights().ranker);
  await forSignal(search, 'USE', () => addFeedback(search, ranker));
  for (const signal of search.signals) search.engine.metrics.timeSignal(signal, search.spentMs[signal] ?? 0);

  const ranked = ranker.ranked();
  const asked = search.question.signals;
  const creditOf = (signal: Signal): Signal => (asked.includes(signal) ? signal : (asked[0] as Signal));
  return {
    search,
    ranked,
    confidenceAt: confidenceIn(retrieved, ranked),
    contributionsTo: (entry) => ranker.contributionsTo(entry, creditOf),
  };
}
