import { clamp } from 'es-toolkit';
import type { Entry } from '../../memory/corpus/entry.ts';
import type { Scores } from '../../memory/corpus/scores.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { creditedTo, type Feature, type Features, listed, scaledBy, type Value } from './feature.ts';

/** In similarity to the centred need. The nearest of a few statements may have nothing to do with it. */
const RELEVANT = { none: -0.1, full: 0.08 };
const ROOM_TAKEN_BY_AN_ANSWER = 0.6;
/** How many of a kind are ranked, and how likely one must be to be of it. */
const LEADING = { most: 40, least: 0.3 };

/** How much of the request is matched by a text or an assistant's turn, as when it asks how something is done. */
function answered({ matches, direct }: Retrieved): number {
  const sources = [...direct.keys()].filter(({ role, traits }) => role !== 'USER' && traits.asking < 0.5);
  return Math.max(0, ...sources.map((entry) => matches.coverage(entry)));
}

/** Each one's probability of being of a kind, over its expected rank among those. */
function leading(nearest: Scores, kind: 'rule' | 'lasting'): Value | undefined {
  const values: Scores = new Map();
  let ahead = 0;
  for (const entry of nearest.keys()) {
    const probability = entry.traits[kind];
    if (probability <= LEADING.least) continue;
    if (values.set(entry, probability / (1 + ahead)).size === LEADING.most) break;
    ahead += probability;
  }
  return listed(values);
}

function forRequest(value: (entry: Entry, similarity: number) => number): Feature['of'] {
  return ({ preferences }) =>
    preferences && scaledBy(preferences.wanted, (entry) => value(entry, preferences.similar.get(entry) ?? -1));
}

const preference = forRequest(
  ({ traits }, similarity) =>
    traits.preference * clamp((similarity - RELEVANT.none) / (RELEVANT.full - RELEVANT.none), 0, 1),
);

export const PREFERENCES: Features = creditedTo('SELF', {
  preference: (retrieved) =>
    retrieved.preferences &&
    scaledBy(1 - answered(retrieved) ** 2 * ROOM_TAKEN_BY_AN_ANSWER, preference(retrieved) || undefined),
  lasting: forRequest(({ traits }, similarity) => traits.lasting * Math.max(0, similarity)),
  nearestRule: ({ preferences }) => preferences && scaledBy(preferences.wanted, leading(preferences.similar, 'rule')),
  nearestToTask: ({ preferences, question }) =>
    question.task !== undefined && preferences && leading(preferences.similar, 'lasting'),
});
