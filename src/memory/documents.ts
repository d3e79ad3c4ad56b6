import { badInput } from '../domain/errors.ts';
import type { Document } from '../domain/memory.ts';
import { LATEST } from '../domain/moment.ts';
import { assemble, type Source } from '../domain/passages/assemble.ts';
import { documentsAsKnown } from '../graph/documents.ts';
import { wordingOf } from '../graph/memories.ts';
import type { Engine } from './engine.ts';
import { documentsUnder } from './ingest/keys.ts';

export async function findDocument(
  { graph }: Engine,
  space: string,
  id?: string | null,
  key?: string | null,
): Promise<Document | undefined> {
  if (id != null && key == null) return (await documentsAsKnown(graph, space, [id], LATEST))[0];
  if (key != null && id == null) return (await documentsUnder(graph, space, [key]))[0];
  throw badInput(`id and key are both ${id == null ? 'missing' : 'given'}. Give one of them.`);
}

/** Text is stored only in passages, so a document's is put together when it is asked for. */
export async function readSources(
  { graph }: Engine,
  space: string,
  ids: readonly string[],
  knownAt: number,
): Promise<Source[]> {
  const passages = await wordingOf(graph, space, ids, knownAt);
  return ids.map((id) => assemble(passages.get(id) ?? []));
}

export function sliceSource({ text }: Source, from: number, to: number | undefined): string {
  if (from < 0) throw badInput(`from is ${from}. Give 0 or more.`);
  if (to !== undefined && to < from) throw badInput(`to is ${to}, which is before from. Give ${from} or more.`);
  return text.slice(from, to);
}
