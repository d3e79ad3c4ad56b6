import { compact, difference, uniq, uniqBy } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';
import { Chains, type CitedReplacement, type Quoted } from '../../domain/replacement.ts';
import type { Span } from '../../domain/span.ts';
import type { Runner } from '../../graph/graph.ts';
import { chainsFrom } from '../../graph/replacements.ts';
import { type AsOf, viewOf } from '../facts/as-of.ts';
import { cite } from './cite.ts';

/** The chains from some passages, which needn't be read again. */
export interface KnownChains {
  chains: Chains;
  ids: string[];
}

/** Words that something has replaced. What did is left out if it is outside the filter. */
export interface Replaced extends Span {
  memory: Memory;
  replacement?: CitedReplacement;
  /** The last statement of the chain. */
  latest?: Quoted;
}

export async function replacedIn(
  graph: Runner,
  asOf: AsOf,
  memories: Memory[],
  lastWriteAt: number,
  known?: KnownChains,
): Promise<Replaced[]> {
  const { knownAt, validAt } = viewOf(asOf, lastWriteAt);
  const unread = difference(
    memories.map(({ id }) => id),
    known?.ids ?? [],
  );
  const all = [...(known?.chains.all ?? []), ...(await chainsFrom(graph, asOf.space, unread, knownAt, false))];
  const chains = new Chains(uniqBy(all, ({ id }) => id).filter(({ validFrom }) => validFrom <= validAt.lastInstant));
  const marks = memories.flatMap((memory) =>
    chains.of(memory.id).map((first) => ({ memory, first, last: chains.latest(first.earlier) })),
  );
  const cited = await cite(
    graph,
    asOf.space,
    uniq(compact(marks.flatMap(({ first, last }) => [first, last]))),
    asOf.factFilter,
  );
  const byId = new Map(cited.map((one) => [one.id, one]));
  return marks.map(({ memory, first, last }) => ({
    memory,
    from: first.earlier.from,
    to: first.earlier.to,
    replacement: byId.get(first.id),
    latest: byId.get(last?.id ?? '')?.later,
  }));
}

export function conflictsIn(
  graph: Runner,
  { space, factFilter }: AsOf,
  known?: KnownChains,
): Promise<CitedReplacement[]> {
  return cite(graph, space, known?.chains.conflicts ?? [], factFilter);
}
