import { chunk, uniqBy } from 'es-toolkit';
import { compileFilter, passes } from '../../domain/filter.ts';
import type { Document, Memory } from '../../domain/memory.ts';
import type { Contribution } from '../../domain/ranking.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import type { Search } from '../candidates/search.ts';
import type { Ranking } from '../ranker/rank.ts';
import type { Ranked } from '../ranker/ranker.ts';

export interface Hit {
  rank: number;
  score: number;
  signals: Contribution[];
  confidence: number;
  memory: Memory;
  /** A passage's, if it hasn't changed since `knownAt`. */
  document?: Document;
}

export type Unranked = Omit<Hit, 'rank'>;

export type Passage = Pick<Hit, 'memory' | 'document'>;

export const inOrder = (hits: Unranked[]): Hit[] => hits.map((hit, at) => ({ ...hit, rank: at + 1 }));

/** By id, those that pass the question's filter. A vector store may lag behind an edit or an erasure; Neo4j never does. */
export async function confirmed({ engine, question }: Search, ids: string[]): Promise<Map<string, Passage>> {
  const { space, filter } = question;
  const tests = compileFilter(filter);
  const rows = await memoriesWithFacets(engine.graph, space, ids, true);
  return new Map(
    rows
      .filter(({ memory, facets }) => passes(tests, facets) && tests.id(memory.id))
      .map(({ memory, document }) => [
        memory.id,
        { memory, document: document && document.recordedAt <= filter.knownAt ? document : undefined },
      ]),
  );
}

/** All that tie with the last place are among them, so that recency can choose. */
export function leading({ ranked }: Ranking, limit: number): Ranked[] {
  return ranked.filter(({ score }, at) => at < limit || score === ranked[limit - 1]?.score);
}

export async function confirmedHits(ranking: Ranking, limit: number): Promise<Unranked[]> {
  const { search, ranked, confidenceAt, contributionsTo } = ranking;
  const hits: Unranked[] = [];
  for (const batch of chunk(ranked, Math.max(1, leading(ranking, limit).length))) {
    const found = await confirmed(
      search,
      batch.map(({ id }) => id),
    );
    for (const { id, entry, score } of batch) {
      const passage = found.get(id);
      if (passage) hits.push({ ...passage, score, signals: contributionsTo(entry), confidence: confidenceAt(score) });
    }
    if (hits.length >= limit) break;
  }
  const age = ({ memory }: Unranked): number => Math.abs(search.question.now - memory.occurredAt);
  return hits
    .sort((a, b) => b.score - a.score || age(a) - age(b) || a.memory.id.localeCompare(b.memory.id))
    .slice(0, limit);
}

/** An answer reaches past a hit with this share of the first one's confidence about as seldom. */
const LEAST_SHARE = 0.05;

/** Those that may be part of the answer, if there is one. */
export function bearing<One extends Unranked>(hits: One[]): One[] {
  return hits.filter(({ confidence }) => confidence >= LEAST_SHARE * (hits[0]?.confidence ?? 0));
}

const BEHIND = 0.999;

/** Puts passages just ahead of the hits that call for them. Each takes that hit's score, and the signals behind it. */
export function withLeads(hits: Unranked[], leadsOf: (hit: Unranked) => Passage[]): Unranked[] {
  const all = hits.flatMap((hit) => [
    ...leadsOf(hit).map(({ memory, document }) => ({ ...hit, memory, document })),
    hit,
  ]);
  if (all.length === hits.length) return hits;
  let ceiling = Number.POSITIVE_INFINITY;
  return uniqBy(all, ({ memory }) => memory.id).map((hit) => {
    const score = Math.min(hit.score, ceiling);
    ceiling = BEHIND * score;
    const signals = hit.signals.map((part) => ({ ...part, contribution: (part.contribution * score) / hit.score }));
    return { ...hit, score, signals };
  });
}
