import { maxBy } from 'es-toolkit';
import { isLikely } from '../../language/classifier.ts';
import type { KnownChains } from '../../memory/replacements/marks.ts';
import type { Search } from '../candidates/search.ts';
import { confidenceAfterReading, isSettled } from '../ranker/confidence.ts';
import type { Ranking } from '../ranker/rank.ts';
import { type Current, currentHits } from './current.ts';
import { withDerived } from './derived.ts';
import { bestAnswer, closeRivals, laterAnswer } from './first-place.ts';
import { type Hit, inOrder, type Unranked, withLeads } from './passages.ts';
import { HITS_READ, isReadable, readingFor, readUntilAnswered } from './reading.ts';
import { type Relevance, relevanceTo } from './relevance.ts';
import { withChanges } from './what-changed.ts';

export interface Hits extends KnownChains {
  hits: Hit[];
  relevance: Relevance;
}

export async function hitsOf(ranking: Ranking, limit: number): Promise<Hits> {
  const { search } = ranking;
  const relevance = relevanceTo(search);
  // The limit mustn't change which comes first, or how sure it is.
  const current = await currentHits(ranking, Math.max(limit, HITS_READ), relevance);
  const changes = await withChanges(search, current.hits);
  const passages = changes ?? (isReadable(search) ? await afterReading(search, current, relevance) : current.hits);
  return { ...current, relevance, hits: await withDerived(ranking, inOrder(passages.slice(0, limit)), limit) };
}

async function afterReading(search: Search, current: Current, relevance: Relevance): Promise<Unranked[]> {
  const [first] = current.hits;
  // The reader can't see that a statement has been replaced, so it would deny that it tells an earlier value.
  if (!first || (isLikely(search.question.intent.former) && current.chains.of(first.memory.id).length > 0))
    return current.hits;
  const { size } = search.view;
  const read = readingFor(search, current, relevance);
  const readings = await readUntilAnswered(
    read,
    isSettled(first.confidence, size) ? closeRivals(current) : current.hits,
  );
  const surest = maxBy(readings, ({ probability }) => probability);
  const factor = surest ? confidenceAfterReading(first.confidence, size, surest) / first.confidence : 1;
  const best = bestAnswer(current, readings) ?? first;
  const answer = (await laterAnswer(search.question, current, best, read)) ?? best;
  return withLeads(current.hits, (hit) => (hit === first && answer !== first ? [answer] : [])).map((hit) => ({
    ...hit,
    confidence: hit.confidence * factor,
  }));
}
