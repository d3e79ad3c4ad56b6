import type { Community } from '../src/domain/dream/communities.ts';
import { LATEST } from '../src/domain/moment.ts';
import { cacheKeyOf } from '../src/graph/dream-cache.ts';
import { list } from '../src/memory/lists.ts';
import { listed } from '../src/memory/summaries/report.ts';
import type { Context } from './context.ts';
import type { Resolvers } from './generated.ts';
import { loadAll, loadCached, loadEntities } from './nodes.ts';
import type { MemoryView } from './views.ts';

const NAMED_AFTER = { part: 'members', limit: 3, offset: 0 } as const;

const summaryOf = ({ id, level }: Community, context: Context): Promise<MemoryView | null> =>
  loadCached(context, cacheKeyOf(level === 0 ? 'community' : 'family', id), LATEST);

export const communityResolvers: Resolvers = {
  Query: {
    communities: async (_, input, context) =>
      loadAll(context, context.loaders.communities, await list(context.engine, context.space, 'communities', input)),
  },
  Community: {
    // No name is stored, so none can outlive the words that it was made of.
    name: async (community, _, context) => {
      const title = (await summaryOf(community, context))?.title;
      if (title) return title;
      const leaders = await loadEntities(context, await context.loaders.communityParts(NAMED_AFTER).load(community.id));
      return listed(leaders.map(({ name }) => name));
    },
    summary: (community, _, context) => summaryOf(community, context),
    parent: async ({ parentId }, _, { loaders }) =>
      (parentId ? await loaders.communities.load(parentId) : null) ?? null,
    children: async ({ id }, window, context) =>
      loadAll(
        context,
        context.loaders.communities,
        await context.loaders.communityParts({ ...window, part: 'children' }).load(id),
      ),
    members: async ({ id }, window, context) =>
      loadEntities(context, await context.loaders.communityParts({ ...window, part: 'members' }).load(id)),
  },
};
