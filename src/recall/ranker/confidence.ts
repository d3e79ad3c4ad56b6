import { clamp, sumBy } from 'es-toolkit';
import { weights } from '../../domain/weights.ts';
import { isTurn } from '../../memory/corpus/entry.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { answerFeatures, hasVectors } from '../features/answer.ts';
import type { Ranked } from './ranker.ts';

/** The reader is surer than it has reason to be, so its log odds are held within this. */
const SUREST = 5;

const logit = (probability: number): number => Math.log(probability / (1 - probability));
export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const isLow = (confidence: number): boolean => confidence < weights().lowConfidenceBelow;

/** What is added to the log odds that there is an answer, once the reader has read the first hits. */
export function readingFeatures(confidence: number, probability: number): Record<string, number> {
  return { base: 1, before: logit(confidence), read: clamp(logit(probability), -SUREST, SUREST) };
}

export function confidenceAfterReading(confidence: number, probability: number): number {
  return logistic(
    logit(confidence) + logOddsOf(readingFeatures(confidence, probability), weights().confidence.afterReading),
  );
}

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
  return (score) => Math.exp((score - best.score) / fall[isTurn(best.entry) ? 0 : 1]) * logistic(logOdds);
}
