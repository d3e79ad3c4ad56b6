import { groupBy } from 'es-toolkit';
import type { Runner } from '../../../graph/graph.ts';
import { followingIds } from '../../../graph/memories.ts';
import { type RecalledFact, withNames } from '../facts.ts';
import type { OutdatedIn } from '../outdated.ts';
import type { Question } from '../question.ts';
import { type Material, type Packed, packContext } from './pack.ts';

interface Answer extends Pick<Material, 'hits' | 'lowConfidence'> {
  facts: RecalledFact[];
  outdated(): Promise<OutdatedIn>;
}

/** Reads what else a context needs, and packs it. */
export async function contextOf(
  graph: Runner,
  { space, filter: { knownAt } }: Question,
  answer: Answer,
  tokenBudget: number,
): Promise<Packed> {
  // Turns are numbered, so only the passages of a text need looking up.
  const ofTexts = answer.hits.map(({ memory }) => memory).filter(({ role, derivation }) => !role && !derivation);
  const sharing = Object.values(groupBy(ofTexts, ({ documentId }) => documentId)).filter(({ length }) => length > 1);
  const [facts, outdated, following] = await Promise.all([
    withNames(graph, space, answer.facts),
    answer.outdated(),
    followingIds(graph, space, sharing.flat(), knownAt),
  ]);
  return packContext({ ...answer, facts, outdated, following, knownAt }, tokenBudget);
}
