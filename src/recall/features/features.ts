import type { Signal } from '../../domain/ranking.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { DEEP_FEATURES } from './deep.ts';
import { DOCUMENTS } from './documents.ts';
import type { Features, Value } from './feature.ts';
import { LINKS } from './links.ts';
import { MEANING } from './meaning.ts';
import { NEIGHBOURS } from './neighbours.ts';
import { PEOPLE } from './people.ts';
import { PREFERENCES } from './preferences.ts';
import { SUBSTANCE } from './substance.ts';
import { TIMES } from './times.ts';
import { WORDS } from './words.ts';

export const FEATURES: Features = {
  ...WORDS,
  ...MEANING,
  ...NEIGHBOURS,
  ...DOCUMENTS,
  ...SUBSTANCE,
  ...PEOPLE,
  ...TIMES,
  ...PREFERENCES,
  ...LINKS,
  ...DEEP_FEATURES,
};

export interface Applied {
  name: string;
  signal: Signal;
  value: Value;
}

/** It would change no order, and only hide in `Hit.signals` what did. */
function isConstant(value: Value, candidates: Entry[]): boolean {
  return candidates.every((entry) => value(entry) === value(candidates[0] as Entry));
}

/** Those that run, and apply to the question. */
export function featuresFor(retrieved: Retrieved, features: Features = FEATURES): Applied[] {
  return Object.entries(features).flatMap(([name, { signal, of, level }]) => {
    const value = retrieved.signals.includes(signal) && of(retrieved);
    return value && !(level && isConstant(value, retrieved.candidates)) ? { name, signal, value } : [];
  });
}
