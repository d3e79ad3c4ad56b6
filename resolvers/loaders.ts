import DataLoader from 'dataloader';
import { keyBy, memoize } from 'es-toolkit';
import type { Document } from '../src/domain/memory.ts';
import type { Source } from '../src/domain/passages/assemble.ts';
import { documentsAsKnown, indexedDocuments } from '../src/graph/documents.ts';
import { readSources } from '../src/memory/documents.ts';
import type { Engine } from '../src/memory/engine.ts';

/** Each is keyed by a document's id. */
export interface Loaders {
  documents(knownAt: number): DataLoader<string, Document | undefined>;
  sources(knownAt: number): DataLoader<string, Source>;
  indexed: DataLoader<string, boolean>;
}

/** Batches without caching, since a later mutation of the same request may change what was read. */
function batched<Value>(read: (ids: readonly string[]) => Promise<Value[]>): DataLoader<string, Value> {
  const loader = new DataLoader<string, Value>((ids) => {
    loader.clearAll();
    return read(ids);
  });
  return loader;
}

export function createLoaders(engine: Engine, space: string): Loaders {
  return {
    documents: memoize((knownAt: number) =>
      batched(async (ids) => {
        const found = keyBy(await documentsAsKnown(engine.graph, space, ids, knownAt), ({ id }) => id);
        return ids.map((id) => found[id]);
      }),
    ),
    sources: memoize((knownAt: number) => batched((ids) => readSources(engine, space, ids, knownAt))),
    indexed: batched(async (ids) => {
      const indexed = await indexedDocuments(engine.graph, space, ids);
      return ids.map((id) => indexed.has(id));
    }),
  };
}
