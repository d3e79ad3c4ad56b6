import { uniq } from 'es-toolkit';
import { allowsAsserted, compileFilter, type Filter, passes } from '../../domain/filter.ts';
import type { Evidence } from '../../graph/assertions.ts';
import type { Runner } from '../../graph/graph.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';

/** Tells which of these evidence a filter lets the asker see. */
export async function evidenceTest(
  graph: Runner,
  space: string,
  filter: Filter,
  evidence: Evidence[],
): Promise<(one: Evidence) => boolean> {
  const quoted = await memoriesWithFacets(graph, space, uniq(evidence.flatMap(({ memoryId }) => memoryId ?? [])));
  const tests = compileFilter(filter);
  const allowed = new Set(
    quoted.filter(({ memory, facets }) => tests.id(memory.id) && passes(tests, facets)).map(({ memory }) => memory.id),
  );
  return ({ memoryId, observedAt }) => (memoryId ? allowed.has(memoryId) : allowsAsserted(filter, observedAt));
}
