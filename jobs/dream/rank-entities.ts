import { changedRanks, saveRanks } from '../../src/graph/entity-graph.ts';
import { ifChanged } from './work/assignments.ts';
import type { Night } from './work/night.ts';

const AT_ONCE = 500;

/** GDS's PageRank over the entities, and how specific each is. */
export function rankEntities(night: Night): Promise<void> {
  return ifChanged(night, 'ranks', async () => {
    for await (const some of night.steps(await changedRanks(night.engine.graph, night.space), AT_ONCE))
      await night.commit((write) => saveRanks(write, some).then(() => ({ 'entities ranked': some.length })));
  });
}
