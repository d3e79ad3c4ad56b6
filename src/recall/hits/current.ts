import { compact, uniq } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';
import { NEVER } from '../../domain/moment.ts';
import { Chains, type Replacement } from '../../domain/replacement.ts';
import { overlaps } from '../../domain/span.ts';
import { chainsFrom } from '../../graph/replacements.ts';
import { isLikely } from '../../language/classifier.ts';
import { viewOf } from '../../memory/facts/as-of.ts';
import type { KnownChains } from '../../memory/replacements/marks.ts';
import type { Search } from '../candidates/search.ts';
import type { Ranking } from '../ranker/rank.ts';
import { replacementsJustStored } from './just-stored.ts';
import { confirmed, confirmedHits, leading, type Unranked, withLeads } from './passages.ts';
import type { Relevance } from './relevance.ts';

export interface Current extends KnownChains {
  hits: Unranked[];
}

/** For one replaced statement. */
const MOST_LEADS = 3;

/** The best hits, each behind the statement that held in its place at the time that the question is about. */
export async function currentHits(ranking: Ranking, limit: number, relevance: Relevance): Promise<Current> {
  const { search } = ranking;
  const { engine, question, head } = search;
  const { knownAt, validAt } = viewOf(question, head.recordedAt);
  const ids = leading(ranking, limit).map(({ id }) => id);
  const looksBack = isLikely(question.intent.former) || endOfPeriodAsked(search) < NEVER;
  const [found, stored] = await Promise.all([
    confirmedHits(ranking, limit),
    chainsFrom(engine.graph, question.space, ids, knownAt, looksBack),
  ]);
  const all = [...stored, ...(await replacementsJustStored(search, found, relevance))];
  const chains = new Chains(all.filter(({ validFrom }) => validFrom <= validAt.lastInstant));
  if (chains.all.length === 0) return { hits: found, chains, ids };

  const leads = new Map(found.map(({ memory }) => [memory.id, leadsOf(search, chains, memory, relevance)]));
  const passages = new Map(found.map((hit) => [hit.memory.id, { memory: hit.memory, document: hit.document }]));
  const missing = uniq([...leads.values()].flat()).filter((id) => !passages.has(id));
  for (const [id, passage] of await confirmed(search, missing)) passages.set(id, { document: undefined, ...passage });
  const hits = withLeads(found, ({ memory }) => compact(leads.get(memory.id)?.map((id) => passages.get(id)) ?? []));
  return { hits, chains, ids: [...ids, ...missing] };
}

/** A period that has still to end says nothing against the present. */
function endOfPeriodAsked({ question: { times, now, intent } }: Search): number {
  const end = Math.max(...times.map(({ until }) => until));
  return times.length > 0 && intent.past && end <= now ? end : NEVER;
}

/** The ids of the passages that belong ahead of a hit. */
function leadsOf(search: Search, chains: Chains, memory: Memory, relevance: Relevance): string[] {
  const replaced = chains.of(memory.id).filter(({ earlier }) => relevance.isAsked(memory, earlier));
  const replacing = chains.by(memory.id).filter(({ later }) => relevance.isAsked(memory, later));
  const lastOf = (ids: string[]): string[] =>
    ids.toSorted((a, b) => (search.view.find(a)?.occurredAt ?? 0) - (search.view.find(b)?.occurredAt ?? 0)).slice(-1);
  if (isLikely(search.question.intent.former))
    return replaced.length > 0 ? [] : lastOf(replacing.map(({ earlier }) => earlier.memoryId));

  const end = endOfPeriodAsked(search);
  if (memory.occurredAt >= end) {
    const before = replacing.flatMap(({ later }) => chains.around(later)).filter(({ validFrom }) => validFrom >= end);
    return lastOf(
      before.flatMap(({ earlier: { memoryId } }) =>
        (search.view.find(memoryId)?.occurredAt ?? end) < end ? memoryId : [],
      ),
    );
  }
  const until = end < NEVER ? new Chains(chains.all.filter(({ validFrom }) => validFrom < end)) : chains;
  const conflicts = until.conflicts.filter(
    ({ earlier }) =>
      earlier.memoryId === memory.id &&
      relevance.isAsked(memory, earlier) &&
      !replaced.some((one) => overlaps(one.earlier, earlier)),
  );
  const idsOf = (some: Replacement[]): string[] => uniq(some.map(({ later }) => later.memoryId).toReversed());
  return uniq([
    ...replaced.flatMap(({ earlier }) => idsOf(until.ends(earlier)).slice(0, MOST_LEADS)),
    ...idsOf(conflicts.slice(-1)),
  ]);
}
