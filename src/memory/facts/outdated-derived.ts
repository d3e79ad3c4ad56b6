import { partition, uniq } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';
import { sourceIdsOf } from '../../graph/derived.ts';
import type { Runner } from '../../graph/graph.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import type { KnownChains } from '../replacements/marks.ts';
import type { AsOf } from './as-of.ts';
import { findOutdated, type Outdated, type OutdatedIn } from './outdated.ts';

const MOST_SOURCES = 32;

/** A derived hit is outdated where it repeats an outdated statement of one of its sources. */
export async function outdatedInHits(
  graph: Runner,
  asOf: AsOf,
  hits: { memory: Memory }[],
  head?: { recordedAt: number },
  knownChains?: KnownChains,
): Promise<OutdatedIn> {
  const [derived, passages] = partition(hits, ({ memory }) => memory.derivation !== undefined);
  const sourceIds = await sourceIdsOf(
    graph,
    asOf.space,
    derived.map(({ memory }) => memory.id),
    MOST_SOURCES,
  );
  const sources = await memoriesWithFacets(graph, asOf.space, uniq([...sourceIds.values()].flat()));
  const outdated = await findOutdated(graph, asOf, [...passages, ...sources], head, knownChains);
  for (const { memory } of derived) {
    const repeated = sourceIds
      .get(memory.id)
      ?.flatMap((id) => outdated.get(id)?.flatMap((one) => placedIn(memory, one)) ?? []);
    if (repeated?.length) outdated.set(memory.id, repeated);
  }
  return outdated;
}

/** Rules quote, so the words can be found. A model's wording can't, so the mark covers all of it. */
function placedIn({ text, derivation }: Memory, outdated: Outdated): Outdated | [] {
  const from = text.indexOf(outdated.quote.slice(1)) - 1;
  const to = from + outdated.quote.length;
  if (from >= 0) return { ...outdated, from, to, quote: text.slice(from, to) };
  return derivation?.author ? { ...outdated, from: 0, to: text.length, quote: text } : [];
}
