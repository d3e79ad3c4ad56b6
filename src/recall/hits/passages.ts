import { chunk, sortBy } from 'es-toolkit';
import { compileFilter, passes } from '../../domain/filter.ts';
import { type Document, laterNoteAt, type Memory } from '../../domain/memory.ts';
import type { Contribution } from '../../domain/ranking.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import type { Ranking } from '../ranker/rank.ts';

export interface Hit {
  rank: number;
  score: number;
  signals: Contribution[];
  confidence: number;
  memory: Memory;
  /** A passage's, if it hasn't changed since `knownAt`. */
  document?: Document;
}

type Unranked = Omit<Hit, 'rank'>;

const BEHIND = 0.999;
/** A later note has much the same words as the one that it marks, so it is never far behind. */
const LOOK_AHEAD = 10;

function lacksLaterNote(hits: Unranked[], knownAt: number, limit: number): boolean {
  const isMissing = (id?: string): boolean => id !== undefined && !hits.some(({ memory }) => memory.documentId === id);
  return hits.length < limit + LOOK_AHEAD && hits.some(({ memory }) => isMissing(laterNoteAt(memory, knownAt)));
}

/** The best candidates that Neo4j confirms. A vector store may lag behind a replacement or an erasure; Neo4j never does. */
export async function confirmedHits(
  { search, ranked, confidenceAt, contributionsTo }: Ranking,
  limit: number,
): Promise<Hit[]> {
  const { graph } = search.engine;
  const { space, filter, now } = search.question;
  const tests = compileFilter(filter);
  const confirmed: Unranked[] = [];
  // All that tie with the last place are read, so that recency can choose among them.
  const ties = ranked.slice(limit).filter(({ score }) => score === ranked[limit - 1]?.score).length;
  for (const batch of chunk(ranked, limit + ties)) {
    const rows = await memoriesWithFacets(
      graph,
      space,
      batch.map(({ id }) => id),
      true,
    );
    const found = new Map(rows.filter(({ facets }) => passes(tests, facets)).map((row) => [row.memory.id, row]));
    for (const { id, entry, score } of batch) {
      const { memory, document } = found.get(id) ?? {};
      if (!memory) continue;
      const asKnown = document && document.recordedAt <= filter.knownAt ? document : undefined;
      confirmed.push({
        memory,
        document: asKnown,
        score,
        signals: contributionsTo(entry),
        confidence: confidenceAt(score),
      });
    }
    if (confirmed.length >= limit && !lacksLaterNote(confirmed, filter.knownAt, limit)) break;
  }
  const age = ({ memory }: Unranked): number => Math.abs(now - memory.occurredAt);
  return behindLaterNotes(confirmed, filter.knownAt, confidenceAt)
    .sort((a, b) => b.score - a.score || age(a) - age(b) || a.memory.id.localeCompare(b.memory.id))
    .slice(0, limit)
    .map((hit, at) => ({ ...hit, rank: at + 1 }));
}

/** A marked note is scaled down to just behind the one that seems to replace it. The earliest of a chain goes last. */
function behindLaterNotes(hits: Unranked[], knownAt: number, confidenceAt: Ranking['confidenceAt']): Unranked[] {
  if (!hits.some(({ memory }) => laterNoteAt(memory, knownAt))) return hits;
  const scores = new Map<string | undefined, number>();
  return sortBy(hits, [({ memory }) => -memory.recordedAt]).map((hit) => {
    const ceiling = BEHIND * (scores.get(laterNoteAt(hit.memory, knownAt)) ?? Number.POSITIVE_INFINITY);
    const score = Math.min(hit.score, ceiling);
    scores.set(hit.memory.documentId, score);
    if (score === hit.score) return hit;
    const signals = hit.signals.map((part) => ({ ...part, contribution: (part.contribution * score) / hit.score }));
    return { ...hit, score, signals, confidence: confidenceAt(score) };
  });
}
