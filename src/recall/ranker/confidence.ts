import { clamp, sumBy } from 'es-toolkit';
import { weights } from '../../domain/weights.ts';
import { isTurn } from '../../memory/corpus/entry.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { answerFeatures, fewnessOf, hasVectors } from '../features/answer.ts';
import type { Ranked } from './ranker.ts';

/** The reader is surer than it has reason to be, so its log odds are held within this. */
const SUREST = 5;

const logit = (probability: number): number => Math.log(probability / (1 - probability));
export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const isLow = (confidence: number): boolean => confidence < weights().lowConfidenceBelow;

/** What the reader made of a hit. */
export interface Reading {
  /** That it answers. */
  probability: number;
  /** Of its passage, how much was read. */
  share: number;
}

export const readLogOdds = (probability: number): number => clamp(logit(probability), -SUREST, SUREST);

/** What is added to the log odds that there is an answer. The reader's no means more, the less there is that it didn't read. */
export function readingFeatures(confidence: number, size: number, reading: Reading): Record<string, number> {
  const [read, few, { share }] = [readLogOdds(reading.probability), fewnessOf(size), reading];
  const before = logit(confidence);
  return {
    base: 1,
    before,
    few,
    beforeAmongFew: before * few,
    share,
    read,
    readAmongFew: read * few,
    readWhole: read * share,
  };
}

export function confidenceAfterReading(confidence: number, size: number, reading: Reading): number {
  const features = readingFeatures(confidence, size, reading);
  return logistic(logit(confidence) + logOddsOf(features, weights().confidence.afterReading));
}

/** Whatever the reader said of a whole passage, `lowConfidence` would be the same. */
export function isSettled(confidence: number, size: number): boolean {
  return [0, 1].every(
    (probability) => isLow(confidenceAfterReading(confidence, size, { probability, share: 1 })) === isLow(confidence),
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
