import type { MemoryKind } from '../../domain/memory.ts';
import type { Candidate } from '../../domain/ranking.ts';
import { passagesRestatedBy } from '../../graph/derived-search.ts';
import { raise, reciprocalRanks, type Scores } from '../../memory/corpus/scores.ts';
import type { Search } from './search.ts';

export const RESTATED: { kinds: MemoryKind[]; limit: number } = { kinds: ['PROPOSITION'], limit: 50 };

/** Under DEEP, a passage ranks as well as the best of the propositions and context lines that dreams wrote for it. */
export async function withRestated(
  { engine, question, view }: Search,
  ranks: Scores,
  find: () => Promise<Candidate[]>,
): Promise<Scores> {
  const found = question.effort === 'DEEP' ? await find() : [];
  if (found.length === 0) return ranks;
  const ids = found.map(({ id }) => id);
  const passageIds = await passagesRestatedBy(engine.graph, question.space, question.filter, ids);
  const best: Scores = new Map();
  for (const { id, score } of found) {
    const entry = view.find(passageIds.get(id) ?? '');
    if (entry) raise(best, entry, score);
  }
  for (const [entry, rank] of reciprocalRanks(best, RESTATED.limit)) raise(ranks, entry, rank);
  return ranks;
}
