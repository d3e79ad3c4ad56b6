import { readFileSync } from 'node:fs';
import { once } from 'es-toolkit';
import { packageFile } from './package-file.ts';

/** A multinomial logistic regression. Each list has a number for each label. */
export interface LinearModel {
  labels: string[];
  bias: number[];
  ngrams: Record<string, number[]>;
  /** By dimension of the embedder's vector, if the model reads one. */
  vector?: number[][];
}

/** All that `npm run train` fits. */
export interface Weights {
  /** The one whose vectors the classifiers read. */
  embedder: string;
  /** By name, the digests of the suites that the ranker and the confidence were fitted on. */
  suites: Record<string, string>;
  ranker: Record<string, [turn: number, text: number]>;
  confidence: Record<'withVectors' | 'withoutVectors' | 'afterReading', Record<string, number>>;
  /** A conformal threshold: it doubts a stated share of the questions that have an answer. */
  lowConfidenceBelow: number;
  /** With each such fall from the best score, the chance that evidence is still to come shrinks by a factor of e. */
  fall: [turn: number, text: number];
  classifiers: Record<'question' | 'questionWithVector' | 'statement' | 'state', LinearModel>;
}

export const WEIGHTS_FILE: string = packageFile('assets', 'weights.json');

export const weights: () => Weights = once(() => JSON.parse(readFileSync(WEIGHTS_FILE, 'utf8')));
