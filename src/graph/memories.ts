import { setImmediate } from 'node:timers/promises';
import { chunk, difference, groupBy } from 'es-toolkit';
import { asidesOf, type Facets, type Tagging } from '../domain/filter.ts';
import type { Document, Memory, MemoryKind, MemoryState, PassageContent } from '../domain/memory.ts';
import { NEVER } from '../domain/moment.ts';
import type { Wording } from '../domain/passages/assemble.ts';
import { derivedById, supersedeDerived } from './derived.ts';
import type { Runner, Transaction } from './graph.ts';
import { spaceTokenOf, termsProperty } from './keywords.ts';
import type { SpaceWrite } from './spaces.ts';
import type { Call, ColumnOf } from './statements.ts';

export type Placed = Pick<Memory, 'documentId' | 'position'>;
export type NewPassage = PassageContent & Placed & { id: string };

export interface FacetedMemory {
  memory: Memory;
  facets: Facets;
  /** As it stands today, if it was asked for. */
  document?: Document;
}

export interface TagHistory {
  tags: string[];
  earlierTags: Omit<Tagging, 'from'>[];
}

type FacetRow = Pick<Memory & { document?: Document & TagHistory }, ColumnOf<'memories/with-facets'>>;

/** Small enough that making their terms doesn't hold up other requests. */
const PASSAGES_PER_STATEMENT = 250;

export async function addPassages({ tx, space, revision, recordedAt }: SpaceWrite, added: NewPassage[]): Promise<void> {
  for (const [at, some] of chunk(added, PASSAGES_PER_STATEMENT).entries()) {
    if (at > 0) await setImmediate();
    const passages = some.map((passage) => ({ ...passage, terms: termsProperty(passage) }));
    tx.send('memories/add', { space, spaceToken: spaceTokenOf(space), revision, recordedAt, passages });
  }
}

/** All that a dream made of them goes out of view with them. */
export async function expireMemories(write: SpaceWrite, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const { tx, space, revision, recordedAt } = write;
  await tx.run('memories/expire', { space, revision, recordedAt, ids });
  await supersedeDerived(write, { ids });
}

/** Marks the vectors of these documents as outdated, and returns their ids. */
export async function markStale({ tx, space, revision }: SpaceWrite, documentIds: string[]): Promise<string[]> {
  if (documentIds.length === 0) return [];
  return (await tx.run<{ id: string }>('memories/mark-stale', { space, revision, documentIds })).map(({ id }) => id);
}

/** Mends the NEXT chains around passages that came or went. */
export function relink({ tx, space }: SpaceWrite, changed: Placed[]): void {
  const firsts = new Map<string, string>();
  for (const { documentId, position } of changed) {
    const first = firsts.get(documentId);
    if (first === undefined || position < first) firsts.set(documentId, position);
  }
  const changes = [...firsts].map(([documentId, position]) => ({ documentId, position }));
  if (changes.length > 0) tx.send('memories/relink', { space, changes });
}

async function readMemories(runner: Runner, ...call: Call<{ memory: Memory }>): Promise<Memory[]> {
  return (await runner.run<{ memory: Memory }>(...call)).map(({ memory }) => memory);
}

/** In order: those that were current at `knownAt`, or with null, every version. */
export async function passagesOf(
  runner: Runner,
  space: string,
  documentIds: readonly string[],
  knownAt: number | null,
): Promise<Memory[]> {
  return documentIds.length > 0
    ? await readMemories(runner, 'memories/of-documents', { space, documentIds, knownAt })
    : [];
}

/** By document, the passages that were current at `knownAt`, in order, with only what makes up its text. */
export async function wordingOf(
  runner: Runner,
  space: string,
  documentIds: readonly string[],
  knownAt: number,
): Promise<Map<string, Wording[]>> {
  const rows = await runner.run<Wording & { documentId: string }>('memories/wording', { space, documentIds, knownAt });
  return new Map(Object.entries(groupBy(rows, ({ documentId }) => documentId)));
}

export async function passagesOfTurns(
  runner: Runner,
  space: string,
  turns: { documentKey: string; keys: string[] }[],
): Promise<Memory[]> {
  return turns.length > 0 ? await readMemories(runner, 'memories/of-turns', { space, turns }) : [];
}

/** In the order of the ids. `described` adds their documents, which saves a round trip. */
export async function memoriesWithFacets(
  runner: Runner,
  space: string,
  ids: readonly string[],
  described: boolean = false,
): Promise<FacetedMemory[]> {
  if (ids.length === 0) return [];
  const rows = await runner.run<FacetRow>('memories/with-facets', { space, ids, described });
  const documents = new Map(rows.flatMap(({ document }) => (document ? [[document.id, document]] : [])));
  const found = new Map<string, FacetedMemory>();
  for (const { document: _, ...memory } of rows) {
    const document = documents.get(memory.documentId) as Document & TagHistory;
    const { kind, role, occurredAt, recordedAt, expiredAt = NEVER } = memory;
    const ofDocument = { documentKey: document.key, taggings: taggingsOf(document) };
    const facets = { kind, role, ...asidesOf(memory), occurredAt, recordedAt, expiredAt, ...ofDocument };
    found.set(memory.id, { memory, facets, document: described ? document : undefined });
  }
  return ids.flatMap((id) => found.get(id) ?? []);
}

/** Passages and derived memories alike. A derived one is filtered by its sources, so its own facets say little. */
export async function anyMemories(runner: Runner, space: string, ids: readonly string[]): Promise<FacetedMemory[]> {
  const passages = await memoriesWithFacets(runner, space, ids);
  const others = difference(
    ids,
    passages.map(({ memory }) => memory.id),
  );
  const derived = (await derivedById(runner, space, others)).map((memory) => {
    const { kind, occurredAt, recordedAt } = memory;
    return { memory, facets: { kind, occurredAt, recordedAt, expiredAt: NEVER, taggings: [] } };
  });
  return [...passages, ...derived];
}

export function taggingsOf({ tags, earlierTags }: TagHistory): Tagging[] {
  return [...earlierTags, { tags, until: NEVER }].map((tagging, at) => ({
    ...tagging,
    from: earlierTags[at - 1]?.until ?? -NEVER,
  }));
}

/** By id, the passage that came next after each of these at `knownAt`. */
export async function followingIds(
  runner: Runner,
  space: string,
  memories: Memory[],
  knownAt: number,
): Promise<Map<string, string>> {
  if (memories.length === 0) return new Map();
  const passages = memories.map(({ id, documentId, position }) => ({ id, documentId, position }));
  const rows = await runner.run<{ id: string; nextId: string }>('memories/following', { space, passages, knownAt });
  return new Map(rows.map(({ id, nextId }) => [id, nextId]));
}

export async function memoryIdsAfter(runner: Runner, space: string, after: string, limit: number): Promise<string[]> {
  return (await runner.run<{ id: string }>('memories/ids-after', { space, after, limit })).map(({ id }) => id);
}

/** By prefix, the ids of the memories and the facts that begin with it. */
export async function idsStartingWith(
  runner: Runner,
  space: string,
  prefixes: string[],
): Promise<Map<string, string[]>> {
  const rows = await runner.run<{ prefix: string; ids: string[] }>('recall/cited-ids', { space, prefixes });
  return new Map(rows.map(({ prefix, ids }) => [prefix, ids]));
}

/** It takes the space's lock. */
export function markIndexed(tx: Transaction, space: string, collection: string, indexed: Memory[]): void {
  tx.send('spaces/lock', { space });
  tx.send('memories/mark-indexed', {
    space,
    collection,
    memories: indexed.map(({ id, revision }) => ({ id, revision })),
  });
}

export interface MemorySize {
  kind: MemoryKind;
  state: MemoryState;
  count: number;
  characters: number;
}

export function memorySizes(runner: Runner, space: string): Promise<MemorySize[]> {
  return runner.run('memories/count', { space });
}
