import { changedRanks, saveRanks } from '../../src/graph/entity-graph.ts';
import { ifChanged } from './work/assignments.ts';
import type { PassContext } from './work/pass-context.ts';

const AT_ONCE = 500;

/** GDS's PageRank over the entities, and how specific each is. */
export function rankEntities(context: PassContext): Promise<void> {
  return ifChanged(context, 'ranks', async () => {
    for await (const some of context.steps(await changedRanks(context.engine.graph, context.space), AT_ONCE))
      await context.commit((write) => saveRanks(write, some).then(() => ({ 'entities ranked': some.length })));
  });
}
