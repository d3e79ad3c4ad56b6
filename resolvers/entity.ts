import { uniqBy } from 'es-toolkit';
import { OWNER_WORD } from '../src/domain/entities/entity.ts';
import { LATEST } from '../src/domain/moment.ts';
import { similarPairs } from '../src/graph/similar.ts';
import { addAlias, markDistinct, mergeEntities, renameEntity, unmergeEntity } from '../src/memory/entities/curate.ts';
import { findEntity, searchEntities } from '../src/memory/entities/find.ts';
import { checkWindow, list } from '../src/memory/lists.ts';
import type { Resolvers } from './generated.ts';
import { loadEntities, loadEntity, loadMemories, loadPage } from './nodes.ts';

export const entityResolvers: Resolvers = {
  Query: {
    entity: async (_, { name }, { engine, space }) =>
      (await findEntity(engine.graph, space, 'name', name))?.root ?? null,
    owner: async (_, __, { engine, space }) =>
      (await findEntity(engine.graph, space, 'name', OWNER_WORD))?.root ?? null,
    entities: async (_, input, context) =>
      loadEntities(context, await list(context.engine, context.space, 'entities', input)),
    lookalikes: (_, window, { engine, space }) => {
      checkWindow(window);
      return similarPairs(engine.graph, space, ['REVIEW', 'UNSURE'], window);
    },
    searchEntities: async (_, { prefix, first }, context) =>
      loadEntities(context, await searchEntities(context.engine.graph, context.space, prefix, first)),
  },
  Mutation: {
    mergeEntities: (_, { entity, into }, { engine, author }) => mergeEntities(engine, author, entity, into),
    unmergeEntity: (_, { entity }, { engine, author }) => unmergeEntity(engine, author, entity),
    markDistinct: (_, { entity, from }, { engine, author }) => markDistinct(engine, author, entity, from),
    renameEntity: (_, { entity, name }, { engine, author }) => renameEntity(engine, author, entity, name),
    addAlias: (_, { entity, alias }, { engine, author }) => addAlias(engine, author, entity, alias),
  },
  Entity: {
    aliases: async ({ id, name }, _, { loaders }) => {
      const names = [name, ...((await loaders.names.load(id)) ?? [])];
      return uniqBy(names, (spelling) => spelling.toLowerCase()).slice(1);
    },
    mergedInto: async ({ id, rootId }, _, { loaders }) =>
      id === rootId ? null : ((await loaders.entities.load(rootId)) ?? null),
    merges: async ({ id }, _, { loaders, rows }) => rows.spend((await loaders.merges.load(id)) ?? []),
    distinctFrom: async ({ id }, _, context) => loadEntities(context, await context.loaders.distinctions.load(id)),
    community: async ({ rootId }, _, { loaders }) => (await loaders.communityOf.load(rootId)) ?? null,
    timeline: (entity, input, { loaders }) => loaders.timelines(input).load(entity),
    mentions: ({ rootId }, page, context) =>
      loadPage(context, rootId, { ...page, related: 'mentions', knownAt: LATEST }, (ids) =>
        loadMemories(context, ids, LATEST),
      ),
    neighbours: ({ rootId }, page, context) =>
      loadPage(context, rootId, { ...page, related: 'neighbours', knownAt: LATEST }, (ids) =>
        loadEntities(context, ids),
      ),
  },
  Lookalike: {
    entity: ({ id }, _, context) => loadEntity(context, id),
    other: ({ otherId }, _, context) => loadEntity(context, otherId),
    similarity: ({ cosine }) => cosine,
  },
  Merge: {
    entity: ({ entityId }, _, context) => loadEntity(context, entityId),
  },
};
