import { sumBy } from 'es-toolkit';
import { weights } from '../../domain/weights.ts';
import { isTurn } from '../../memory/corpus/entry.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { answerFeatures, hasVectors } from '../features/answer.ts';
import type { Ranked } from './ranker.ts';

/** Below this, an answer is less likely than none. */
export const EVEN_ODDS = 0.5;

export function logOddsOf(features: Record<string, number>, coefficients: Record<string, number>): number {
  return sumBy(Object.entries(features), ([name, value]) => (coefficients[name] ?? 0) * value);
}

/** For each score, the chance that a hit with it or a lower one is part of an answer. For the best, that there is an answer. */
export function confidenceIn(retrieved: Retrieved, ranked: Ranked[]): (score: number) => number {
  const [best] = ranked;
  if (!best) return () => 0;
  const { confidence, fall } = weights();
  const features = answerFeatures(retrieved, ranked);
  const coefficients = confidence[hasVectors(retrieved) ? 'withVectors' : 'withoutVectors'];
  const logOdds = logOddsOf(features, coefficients);
  return (score) => Math.exp((score - best.score) / fall[isTurn(best.entry) ? 0 : 1]) / (1 + Math.exp(-logOdds));
}
