import { LATEST } from '../src/domain/moment.ts';
import { slotId } from '../src/graph/slots.ts';
import { findDocument, sliceSource } from '../src/memory/documents.ts';
import { erase } from '../src/memory/erase/erase.ts';
import { remember } from '../src/memory/ingest/remember.ts';
import { list } from '../src/memory/lists.ts';
import type { Resolvers } from './generated.ts';
import { loadAll, loadInSlot, loadMemories, loadPage } from './nodes.ts';

export const documentResolvers: Resolvers = {
  Query: {
    document: async (_, { id, key }, { engine, space }) => {
      const document = await findDocument(engine, space, id, key);
      return document ? { ...document, knownAt: LATEST } : null;
    },
    documents: async (_, input, context) => {
      const ids = await list(context.engine, context.space, 'documents', input);
      const documents = await loadAll(context, context.loaders.documents(LATEST), ids);
      return documents.map((document) => ({ ...document, knownAt: LATEST }));
    },
  },
  Mutation: {
    remember: async (_, { documents }, { engine, space }) => {
      const results = await engine.traffic.serve('write', space, () => remember(engine, space, documents));
      return results.map(({ outcome, document }) => ({
        outcome,
        document: document && { ...document, knownAt: LATEST },
      }));
    },
    erase: (_, { documentIds, documentKeys, memoryIds, dryRun }, { engine, space }) =>
      erase(
        engine,
        space,
        { documentIds: documentIds ?? [], documentKeys: documentKeys ?? [], memoryIds: memoryIds ?? [] },
        dryRun,
      ),
  },
  Document: {
    text: async ({ id, knownAt }, { from, to }, { loaders }) =>
      sliceSource(await loaders.sources(knownAt).load(id), from ?? 0, to ?? undefined),
    // One that was erased a moment ago has no text either.
    length: async ({ id, knownAt }, _, { loaders }) => (await loaders.lengths(knownAt).load(id)) ?? 0,
    metadata: ({ metadata }) => JSON.parse(metadata ?? 'null'),
    indexed: ({ id }, _, { loaders }) => loaders.indexed.load(id),
    about: async ({ id, knownAt }, _, { loaders }) => {
      const topic = await loaders.topics(knownAt).load(id);
      return (topic && (await loaders.entities.load(topic.rootId))) ?? null;
    },
    summary: ({ id, knownAt }, _, context) => loadInSlot(context, slotId('document', id), knownAt),
    passages: ({ id, knownAt }, page, context) =>
      loadPage(context, id, { ...page, related: 'passages', knownAt }, (ids) => loadMemories(context, ids, knownAt)),
  },
};
