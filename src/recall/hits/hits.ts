import type { KnownChains } from '../../memory/replacements/marks.ts';
import { confidenceAfterReading } from '../ranker/confidence.ts';
import type { Ranking } from '../ranker/rank.ts';
import { currentHits } from './current.ts';
import { withDerived } from './derived.ts';
import { type Hit, inOrder, type Unranked, withLeads } from './passages.ts';
import { HITS_READ, isWorthReading, type Reading, readHits } from './reading.ts';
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
  const worthReading = !changes && isWorthReading(search, current.hits[0]?.confidence ?? 0);
  const reading = worthReading ? await readHits(search, current, relevance) : undefined;
  const passages = changes ?? (reading ? afterReading(current.hits, reading) : current.hits);
  return { ...current, relevance, hits: await withDerived(ranking, inOrder(passages.slice(0, limit)), limit) };
}

function afterReading(hits: Unranked[], { probability, answer }: Reading): Unranked[] {
  const before = hits[0]?.confidence as number;
  const factor = confidenceAfterReading(before, probability) / before;
  // What feedback has put first stays there.
  const isTaught = hits[0]?.signals.some(({ signal, contribution }) => signal === 'USE' && contribution > 0);
  return withLeads(hits, (hit) => (answer && !isTaught && hit === hits[0] ? [answer] : [])).map((hit) => ({
    ...hit,
    confidence: hit.confidence * factor,
  }));
}
