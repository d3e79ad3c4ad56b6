import { uniq, uniqBy, zip } from 'es-toolkit';
import { badInput } from '../../domain/errors.ts';
import { checkList, LIMITS } from '../../domain/limits.ts';
import { SPACE_NAME, SPACE_NAME_RULE } from '../../domain/space.ts';
import type { Answer } from './answer.ts';
import { MOST_FACTS, type RecalledFact } from './facts.ts';
import type { Hit } from './passages.ts';

/** With the answer that it is part of, which knows its space. */
export type From<Found> = Found & { answer: Answer };

export function furtherSpaces(own: string, given: string[] | null | undefined): string[] {
  checkList('spaces', given, LIMITS.furtherSpaces);
  const at = given?.findIndex((space) => !SPACE_NAME.test(space)) ?? -1;
  if (at >= 0) throw badInput(`spaces[${at}] must be ${SPACE_NAME_RULE}. Correct it.`);
  return uniq(given ?? []).filter((space) => space !== own);
}

/**
 * A score is relative to its own space's best, however poor that is, and a confidence isn't. So several spaces' hits go by
 * confidence, and their scores are stretched to agree. A restored copy of a space has the same ids.
 */
export function mergedHits(answers: Answer[], limit: number): From<Hit>[] {
  const all = answers.flatMap((answer) => answer.hits.map((hit) => ({ ...hit, answer })));
  if (answers.length === 1) return all;
  const best = uniqBy(
    all.sort((a, b) => b.confidence - a.confidence),
    ({ memory }) => memory.id,
  ).slice(0, limit);
  const scale = (best[0]?.score ?? 0) / (best[0]?.confidence || 1);
  return best.map((hit, at) => {
    const score = scale * hit.confidence;
    const signals = hit.signals.map((part) => ({
      ...part,
      contribution: (part.contribution * score) / (hit.score || 1),
    }));
    return { ...hit, rank: at + 1, score, signals };
  });
}

/** The spaces take turns, those that are sure of an answer first. */
export function mergedFacts(answers: Answer[]): From<RecalledFact>[] {
  const lists = answers
    .toSorted((a, b) => Number(a.lowConfidence) - Number(b.lowConfidence))
    .map((answer) => answer.facts.map((fact) => ({ ...fact, answer })));
  const inTurn = zip(...lists).flatMap((round) => round.filter((fact) => fact !== undefined));
  return uniqBy(inTurn, ({ id }) => id).slice(0, MOST_FACTS);
}

export function mergedNotices(answers: Answer[]): string[] {
  const own = answers[0]?.notices ?? [];
  const further = answers.flatMap(({ question: { space }, notices }) =>
    notices.filter((notice) => !own.includes(notice)).map((notice) => `In ${JSON.stringify(space)}: ${notice}`),
  );
  return [...own, ...further];
}
