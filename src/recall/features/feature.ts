import { mapValues } from 'es-toolkit';
import type { Signal } from '../../domain/ranking.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import { type Scores, valueIn } from '../../memory/corpus/scores.ts';
import type { Retrieved } from '../candidates/candidates.ts';

/** From 0 to about 1. */
export type Value = (entry: Entry) => number | boolean;

/** One thing that speaks for a candidate. It is pure, and has no weight: `npm run train` fits those. */
export interface Feature {
  /** The one that it is credited to, and with which it runs. */
  signal: Signal;
  /** Nothing, if it doesn't apply to this question. */
  of(retrieved: Retrieved): Value | undefined | false;
  /** Most candidates have it, so a turn and a text get the same weight, or it would favour one kind over the other. */
  level?: boolean;
  /** The fit gives it some weight, since nothing else may speak for what its list finds. */
  essential?: boolean;
}

export type Features = Record<string, Feature>;

export function creditedTo(
  signal: Signal,
  features: Record<string, Feature['of']>,
  options?: Pick<Feature, 'level' | 'essential'>,
): Features {
  return mapValues(features, (of) => ({ signal, of, ...options }));
}

/** Its values in a list, if there is one. */
export const listed = (list: Scores | undefined): Value | undefined => (list?.size ? valueIn(list) : undefined);

/** A value, as far as something is true of the question. */
export function scaledBy(factor: number | boolean, value: Value | undefined): Value | undefined {
  return factor && value ? (entry) => Number(factor) * Number(value(entry)) : undefined;
}
