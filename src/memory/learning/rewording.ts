import { compact, intersection, uniq } from 'es-toolkit';
import { type Alias, type Entity, OWNER_NAME } from '../../domain/entities/entity.ts';
import { REWORDING } from '../../domain/learning/lesson.ts';
import type { TrackedRecall } from '../../domain/learning/tracking.ts';
import { serves } from '../../domain/learning/usefulness.ts';
import { isTelling, normalName, wordsOf } from '../../language/names.ts';
import type { Likeness } from './likeness.ts';

/** Degrees of likeness in words. */
export const ALIKE = {
  /** A later query is a rewording of an earlier one, and not the next subject. */
  reworded: 0.2,
  /** Feedback on the one is feedback on the other. */
  same: 0.8,
} as const;
/** Two wordings with no word in common are on one subject if they share so much of their first hits. */
const SHARED_HITS = { first: 5, least: 2 };

export const servedIds = ({ verdicts }: Pick<TrackedRecall, 'verdicts'>): string[] =>
  uniq(verdicts.filter(serves).map(({ id }) => id));

/** Silence isn't failure: most recalls that serve well get no feedback. */
function hasFailed(recall: TrackedRecall): boolean {
  const { unsure, verdicts } = recall;
  return servedIds(recall).length === 0 && (unsure || verdicts.some(({ verdict }) => verdict === 'DEAD_END'));
}

export interface Retry {
  failed: TrackedRecall & { wording: string };
  better: TrackedRecall & { wording: string };
}

/** Among one asker's recalls, in order, each that failed with the next that served, where one of the two is `id`. */
export function retriesAround(recalls: TrackedRecall[], id: string): Retry[] {
  return recalls.flatMap((failed, at) => {
    const better = recalls.slice(at + 1, at + 1 + REWORDING.recalls).find((later) => servedIds(later).length > 0);
    if (!better?.wording || !failed.wording || !hasFailed(failed) || ![failed.id, better.id].includes(id)) return [];
    if (better.recordedAt - failed.recordedAt > REWORDING.withinMs) return [];
    return { failed: { ...failed, wording: failed.wording }, better: { ...better, wording: better.wording } };
  });
}

/** The same words again, with another filter or effort, teach nothing about words. */
export function isRewording({ failed, better }: Retry, likeness: Likeness): boolean {
  if (normalName(failed.wording) === normalName(better.wording)) return false;
  const firstHits = ({ hitIds }: TrackedRecall): string[] => compact(hitIds.slice(0, SHARED_HITS.first));
  return (
    likeness.between(failed.wording, better.wording) >= ALIKE.reworded ||
    intersection(firstHits(failed), firstHits(better)).length >= SHARED_HITS.least
  );
}

/** Queries are typed in haste, so capitals don't matter here, and any one of a person's names is enough. */
export function namingTest(entities: { entity: Entity; aliases: Alias[] }[]): (wording: string) => boolean {
  const spellings = entities.flatMap(({ entity: { name, key, type }, aliases }) => {
    const names = [name, ...aliases.map((alias) => alias.name)].filter((one) => one !== OWNER_NAME);
    return compact([...names, key, ...(type === 'PERSON' ? names.flatMap(wordsOf) : [])]).filter(isTelling);
  });
  const byFirstWord = new Map<string | undefined, string[][]>();
  for (const name of uniq(spellings).map((spelling) => wordsOf(normalName(spelling))))
    byFirstWord.set(name[0], [...(byFirstWord.get(name[0]) ?? []), name]);
  return (wording) => {
    const words = wordsOf(wording);
    return words.some((word, at) =>
      byFirstWord.get(word)?.some((name) => name.every((part, offset) => words[at + offset] === part)),
    );
  };
}
