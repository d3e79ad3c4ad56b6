import { checkCount, LIMITS } from '../src/domain/limits.ts';
import { LATEST } from '../src/domain/moment.ts';
import { listCategories, unsortedThemeIds } from '../src/graph/categories.ts';
import { defineCategory, deleteCategory, setCategories } from '../src/memory/categories.ts';
import type { Resolvers } from './generated.ts';
import { loadMemories } from './nodes.ts';

export const categoryResolvers: Resolvers = {
  Query: {
    categories: (_, __, { engine, space }) => listCategories(engine.graph, space),
    suggestedCategories: async (_, { first }, context) => {
      checkCount('first', first, LIMITS.pageSize);
      return loadMemories(context, await unsortedThemeIds(context.engine.graph, context.space, first), LATEST);
    },
  },
  Mutation: {
    defineCategory: (_, { name, description }, { engine, author }) => defineCategory(engine, author, name, description),
    deleteCategory: (_, { name }, { engine, author }) => deleteCategory(engine, author, name),
    setCategories: async (_, { memoryIds, categories }, context) =>
      loadMemories(context, await setCategories(context.engine, context.author, memoryIds, categories), LATEST),
  },
  Category: {
    size: async ({ id }, _, { loaders }) => (await loaders.categorySizes.load(id)) ?? 0,
  },
};
