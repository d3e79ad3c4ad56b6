import { uniq, uniqWith } from 'es-toolkit';
import { isSameQuote, memoryIdsIn, type Replacement } from '../../domain/replacement.ts';
import type { Runner } from '../../graph/graph.ts';
import { keptById } from '../../graph/kept.ts';
import { replacementsTouching } from '../../graph/replacements.ts';
import { asReplacement, type Judged } from './judge.ts';

const isSamePair = (a: Replacement, b: Replacement): boolean =>
  isSameQuote(a.earlier, b.earlier) && isSameQuote(a.later, b.later);

/** The reader's findings as replacements, less those on which there is a verdict already. */
export async function newReplacements(
  runner: Runner,
  space: string,
  judged: Judged[],
  recordedAt: number,
): Promise<Replacement[]> {
  if (judged.length === 0) return [];
  const noteIds = uniq(judged.flatMap(({ earlier: { memory } }) => (memory.kind === 'NOTE' ? memory.documentId : [])));
  const pinnedIds = (await keptById(runner, space, noteIds)).flatMap(({ id, pinned }) => (pinned ? id : []));
  const found = judged.map((one) => asReplacement(one, pinnedIds.includes(one.earlier.memory.documentId), recordedAt));
  const known = await replacementsTouching(runner, space, memoryIdsIn(found));
  return uniqWith(found, isSamePair).filter((one) => !known.some((other) => isSamePair(one, other)));
}
