import { groupBy, sortBy } from 'es-toolkit';
import { compileFilter, type Filter, passes } from '../../domain/filter.ts';
import {
  type CitedReplacement,
  memoryIdsIn,
  type Quote,
  type Quoted,
  type Replacement,
} from '../../domain/replacement.ts';
import type { Runner } from '../../graph/graph.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { replacementsTouching } from '../../graph/replacements.ts';

/** By passage, the verdicts on what would replace its words, oldest first. */
export async function replacementsOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
  knownAt: number,
): Promise<Map<string, CitedReplacement[]>> {
  const touching = sortBy(await replacementsTouching(runner, space, ids, knownAt), ['validFrom', 'id']);
  return new Map(Object.entries(groupBy(await cite(runner, space, touching), ({ earlier }) => earlier.memory.id)));
}

/** With their words. One that has a passage outside the filter is left out, but having faded hides none. */
export async function cite(
  runner: Runner,
  space: string,
  replacements: Replacement[],
  filter?: Filter,
): Promise<CitedReplacement[]> {
  const rows = new Map(
    (await memoriesWithFacets(runner, space, memoryIdsIn(replacements))).map((row) => [row.memory.id, row]),
  );
  const tests = filter && compileFilter({ ...filter, states: [...filter.states, 'ACTIVE', 'ARCHIVED'] });
  const quoted = ({ memoryId, from, to }: Quote): Quoted | undefined => {
    const { memory, facets } = rows.get(memoryId) ?? {};
    const isShown = facets && (!tests || (passes(tests, facets) && tests.id(memoryId)));
    return memory && isShown ? { memory, from, to, quote: memory.text.slice(from, to) } : undefined;
  };
  return replacements.flatMap((one) => {
    const [earlier, later] = [quoted(one.earlier), quoted(one.later)];
    return earlier && later ? { ...one, earlier, later } : [];
  });
}
