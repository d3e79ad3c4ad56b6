import { checkList, LIMITS } from '../src/domain/limits.ts';
import { LATEST } from '../src/domain/moment.ts';
import { cacheKeyOf } from '../src/graph/dream-cache.ts';
import { findDocument, sliceSource } from '../src/memory/documents.ts';
import { erase } from '../src/memory/erase/erase.ts';
import { documentsUnder } from '../src/memory/ingest/keys.ts';
import { remember } from '../src/memory/ingest/remember.ts';
import { retire } from '../src/memory/ingest/retire.ts';
import { inWindow, list } from '../src/memory/lists.ts';
import type { Resolvers } from './generated.ts';
import { loadCached, loadDocuments, loadMemories, loadPage } from './nodes.ts';

export const documentResolvers: Resolvers = {
  Query: {
    document: async (_, { id, key }, { engine, space }) => {
      const document = await findDocument(engine, space, id, key);
      return document ? { ...document, knownAt: LATEST } : null;
    },
    documentsByKey: async (_, { keys }, { engine, space, rows }) => {
      checkList('keys', keys, LIMITS.pageSize);
      const documents = rows.spend(await documentsUnder(engine.graph, space, keys));
      return documents.map((document) => (document ? { ...document, knownAt: LATEST } : null));
    },
    documents: async (_, input, context) =>
      loadDocuments(context, await list(context.engine, context.space, 'documents', input)),
  },
  Mutation: {
    remember: async (_, { documents, evenIfErased }, { engine, space, author }) => {
      const results = await engine.traffic.serve('write', space, () =>
        remember(engine, author, documents, evenIfErased),
      );
      return results.map(({ outcome, document, notices }) => ({
        outcome,
        notices,
        document: document && { ...document, knownAt: LATEST },
      }));
    },
    retire: (_, { documentKeys, memoryIds }, { engine, author }) =>
      retire(engine, author, { documentKeys: documentKeys ?? [], memoryIds: memoryIds ?? [] }),
    erase: (_, { documentIds, documentKeys, memoryIds, entityIds, dryRun }, { engine, author }) =>
      erase(
        engine,
        author,
        {
          documentIds: documentIds ?? [],
          documentKeys: documentKeys ?? [],
          memoryIds: memoryIds ?? [],
          entityIds: entityIds ?? [],
        },
        dryRun,
      ),
  },
  Erasure: {
    documents: ({ documentIds }) => documentIds.length,
    memories: ({ passageIds }) => passageIds.length,
    redacted: ({ redactions }) => redactions.length,
    redactions: ({ redactions }, window) => inWindow(redactions, window),
    passages: ({ passageIds }, window, context) => loadMemories(context, inWindow(passageIds, window), LATEST),
    wholeDocuments: ({ documentIds }, window, context) => loadDocuments(context, inWindow(documentIds, window)),
  },
  Document: {
    kind: ({ kind }) => kind ?? 'PASSAGE',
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
    summary: ({ id, knownAt }, _, context) => loadCached(context, cacheKeyOf('document', id), knownAt),
    passages: ({ id, knownAt }, page, context) =>
      loadPage(context, id, { ...page, related: 'passages', knownAt }, (ids) => loadMemories(context, ids, knownAt)),
  },
};
