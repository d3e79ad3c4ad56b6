import { stateAt } from '../src/domain/memory.ts';
import { LATEST } from '../src/domain/moment.ts';
import type { Span } from '../src/domain/passages/split.ts';
import { list } from '../src/memory/lists.ts';
import type { Context } from './context.ts';
import type { Resolvers } from './generated.ts';
import { loadEntities, loadMemories } from './nodes.ts';
import type { MemoryView } from './views.ts';

async function spanOf({ id, documentId, knownAt }: MemoryView, { loaders }: Context): Promise<Span | undefined> {
  return (await loaders.sources(knownAt).load(documentId)).spans.get(id);
}

export const memoryResolvers: Resolvers = {
  Query: {
    memories: async (_, input, context) =>
      loadMemories(context, await list(context.engine, context.space, 'memories', input), LATEST),
  },
  Memory: {
    entities: async ({ id }, _, context) => loadEntities(context, await context.loaders.mentioned.load(id)),
    document: async ({ documentId, knownAt }, _, { loaders }) => {
      const document = await loaders.documents(knownAt).load(documentId);
      return document ? { ...document, knownAt } : null;
    },
    from: async (memory, _, context) => (await spanOf(memory, context))?.from ?? null,
    to: async (memory, _, context) => (await spanOf(memory, context))?.to ?? null,
    state: (memory) => stateAt(memory, memory.knownAt),
  },
};
