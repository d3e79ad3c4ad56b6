import { vitalityOf } from '../src/domain/dream/vitality.ts';
import { checkCount, LIMITS } from '../src/domain/limits.ts';
import { type Document, stateAt } from '../src/domain/memory.ts';
import { LATEST } from '../src/domain/moment.ts';
import type { Span } from '../src/domain/span.ts';
import { trustOfMemory } from '../src/domain/trust/trust.ts';
import { isLikely } from '../src/language/classifier.ts';
import { traitsOf } from '../src/language/passage.ts';
import { release } from '../src/memory/ingest/release.ts';
import { list } from '../src/memory/lists.ts';
import { importanceOf } from '../src/memory/summaries/importance.ts';
import type { Context } from './context.ts';
import type { Resolvers } from './generated.ts';
import { loadEntities, loadMemories } from './nodes.ts';
import type { DocumentView, MemoryView } from './views.ts';

async function spanOf(
  { id, documentId, knownAt, derivation }: MemoryView,
  { loaders }: Context,
): Promise<Span | undefined> {
  return derivation ? undefined : (await loaders.sources(knownAt).load(documentId)).spans.get(id);
}

export const memoryResolvers: Resolvers = {
  Query: {
    memories: async (_, input, context) =>
      loadMemories(context, await list(context.engine, context.space, 'memories', input), LATEST),
    quarantine: async (_, window, context) => {
      const input = { ...window, where: { state: { eq: 'QUARANTINED' } }, sort: [{ recordedAt: 'DESC' }] };
      return loadMemories(context, await list(context.engine, context.space, 'memories', input), LATEST);
    },
  },
  Mutation: {
    release: async (_, { memoryIds }, context) =>
      loadMemories(context, await release(context.engine, context.author, memoryIds), LATEST),
  },
  Memory: {
    entities: async ({ id }, _, context) => loadEntities(context, await context.loaders.mentioned.load(id)),
    document: ({ documentId, document, knownAt }, _, { loaders }) => {
      const asKnown = (known?: Document): DocumentView | null => (known ? { ...known, knownAt } : null);
      return document ? asKnown(document) : loaders.documents(knownAt).load(documentId).then(asKnown);
    },
    from: async (memory, _, context) => (await spanOf(memory, context))?.from ?? null,
    to: async (memory, _, context) => (await spanOf(memory, context))?.to ?? null,
    state: (memory) => stateAt(memory, memory.knownAt),
    trust: trustOfMemory,
    quarantineReason: ({ quarantine }) => quarantine ?? null,
    form: ({ derivation }) => derivation?.form ?? null,
    keywords: ({ derivation }) => derivation?.keywords ?? [],
    author: ({ derivation }) => derivation?.author ?? null,
    sources: async ({ id, kind, documentId, knownAt, derivation }, { first }, context) => {
      checkCount('first', first, LIMITS.pageSize);
      if (kind === 'PASSAGE') return [];
      const { sourceIds, references } = context.loaders;
      const ids = await (derivation
        ? sourceIds(first).load(id)
        : references({ type: 'CITES', knownAt }).load(documentId));
      return loadMemories(context, ids?.slice(0, first), knownAt);
    },
    categories: async ({ id, knownAt }, _, { loaders }) => (await loaders.categories(knownAt).load(id)) ?? [],
    importance: ({ text, derivation }) => derivation?.importance ?? importanceOf(text),
    vitality: async ({ id, text, derivation }, _, { loaders, engine }) => {
      const life = await loaders.lives.load(id);
      return life ? vitalityOf(life, !derivation && isLikely(traitsOf(text).lasting), engine.clock.now()) : 0;
    },
  },
};
