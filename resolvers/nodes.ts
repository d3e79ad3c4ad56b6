import { compact } from 'es-toolkit';
import type { Entity } from '../src/domain/entities/entity.ts';
import { ReverieError } from '../src/domain/errors.ts';
import { LATEST } from '../src/domain/moment.ts';
import type { Related } from '../src/graph/pages.ts';
import type { Page, PageRequest } from '../src/memory/paging.ts';
import type { Context } from './context.ts';
import type { DocumentView, MemoryView } from './views.ts';

/** What was erased since its id was read is left out. */
export async function loadAll<Value>(
  { rows }: Context,
  loader: { load(id: string): Promise<Value | undefined> },
  ids: string[] = [],
): Promise<Value[]> {
  return compact(await Promise.all(rows.spend(ids).map((id) => loader.load(id))));
}

export function loadEntities(context: Context, ids?: string[]): Promise<Entity[]> {
  return loadAll(context, context.loaders.entities, ids);
}

/** For a field that can't be null. */
export async function loadEntity({ loaders }: Context, id: string): Promise<Entity> {
  const entity = await loaders.entities.load(id);
  if (entity) return entity;
  throw new ReverieError('CONFLICT', 'An entity was erased while this was being read. Ask again.');
}

export async function loadMemories(
  context: Context,
  ids: string[] | undefined,
  knownAt: number,
): Promise<MemoryView[]> {
  return (await loadAll(context, context.loaders.memories, ids)).map((memory) => ({ ...memory, knownAt }));
}

export async function loadDocuments(
  context: Context,
  ids: string[] | undefined,
  knownAt: number = LATEST,
): Promise<DocumentView[]> {
  const documents = await loadAll(context, context.loaders.documents(knownAt), ids);
  return documents.map((document) => ({ ...document, knownAt }));
}

export async function loadPage<Node>(
  { loaders }: Context,
  id: string,
  request: PageRequest & { related: Related; knownAt: number },
  load: (ids: string[]) => Promise<Node[]>,
): Promise<Page<Node>> {
  const { nodes, pageInfo } = await loaders.related(request).load(id);
  return { nodes: await load(nodes.map((node) => node.id)), pageInfo };
}

export async function loadCached(context: Context, cacheKey: string, knownAt: number): Promise<MemoryView | null> {
  const id = await context.loaders.cached(knownAt).load(cacheKey);
  return (await loadMemories(context, id ? [id] : [], knownAt))[0] ?? null;
}
