import { randomUUID } from 'node:crypto';
import { chunk, isEqual } from 'es-toolkit';
import { arrange, type Grouping, staying } from '../../src/domain/dream/communities.ts';
import { allCommunities, deleteCommunities, saveCommunities } from '../../src/graph/communities.ts';
import { cacheEntriesIn, cacheKeyOf, saveCacheEntries } from '../../src/graph/dream-cache.ts';
import { placeEntities } from '../../src/graph/entity-graph.ts';
import { ifChanged } from './work/assignments.ts';
import type { PassContext } from './work/pass-context.ts';

const AT_ONCE = 50;
/** Until the number of ties has moved by this share, communities only take in new entities. */
const DRIFT = 0.05;
const REGROUPED = cacheKeyOf('graph', 'regrouped');

const shapeOf = (community: Grouping | undefined): unknown => [
  community?.size,
  community?.parentId,
  community?.memberIds,
];

/** Groups the entities with GDS's Leiden, and writes only the communities that differ from the last dream's. */
export function communities(context: PassContext): Promise<void> {
  const { graph } = context.engine;
  return ifChanged(context, 'communities', async () => {
    const earlier = new Map((await allCommunities(graph, context.space)).map((community) => [community.id, community]));
    await context.giveWay();
    const { placings, edges } = await placeEntities(graph, context.space);
    const edgesThen = Number((await cacheEntriesIn(graph, context.space, 'graph')).get(REGROUPED)?.basis ?? 0);
    const regroups = Math.abs(edges - edgesThen) > DRIFT * edgesThen;
    const found = arrange(
      regroups ? placings : staying(placings, [...earlier.values()]),
      [...earlier.values()],
      randomUUID,
    );
    const changed = found.filter((community) => !isEqual(shapeOf(community), shapeOf(earlier.get(community.id))));
    // Half of a new grouping would be wrong, so the budget doesn't cut it short.
    for (const some of chunk(changed, AT_ONCE)) {
      await context.giveWay();
      const formed = some.filter(({ id }) => !earlier.has(id)).length;
      await context.commit(async (write) => {
        await saveCommunities(write, some);
        return { 'communities formed': formed, 'communities changed': some.length - formed };
      });
    }
    for (const { id } of found) earlier.delete(id);
    for (const ids of chunk([...earlier.keys()], AT_ONCE))
      await context.commit((write) =>
        deleteCommunities(write, ids).then(() => ({ 'communities dissolved': ids.length })),
      );
    if (regroups)
      await context.commit((write) => saveCacheEntries(write, [{ id: REGROUPED, basis: `${edges}` }]).then(() => ({})));
  });
}
