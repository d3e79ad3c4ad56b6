import { groupBy, isUndefined, omitBy } from 'es-toolkit';
import { type Kept, type KeptKind, RECALLED_KINDS, type Valence } from '../domain/kept/kept.ts';
import type { MemoryState } from '../domain/memory.ts';
import { LATEST } from '../domain/moment.ts';
import { documentsAsKnown } from './documents.ts';
import { only, type Runner } from './graph.ts';
import { passagesOf } from './memories.ts';
import type { SpaceWrite } from './spaces.ts';
import type { Call } from './statements.ts';

/** But for `knownAt` and `title`, it asks about the present. */
export interface KeptQuery {
  kinds: readonly KeptKind[];
  states?: MemoryState[] | null;
  pinned?: boolean | null;
  tag?: string | null;
  title?: string | null;
  valence?: Valence;
  knownAt?: number;
  limit: number;
  offset?: number;
}

export interface CardLink {
  id: string;
  similarity: number;
}

/** CITES leads to a source passage, and INCLUDES to a document of an episode. */
export type Reference = 'CITES' | 'INCLUDES';

const UNLIMITED = { states: null, pinned: null, tag: null, title: null, valence: null, knownAt: LATEST, offset: 0 };

async function idsFrom(runner: Runner, ...call: Call<{ ids: string[] }>): Promise<string[]> {
  return only(await runner.run<{ ids: string[] }>(...call)).ids;
}

/** In the order of `ids`, less what isn't there. */
export async function keptById(
  runner: Runner,
  space: string,
  ids: readonly string[],
  knownAt: number = LATEST,
): Promise<Kept[]> {
  if (ids.length === 0) return [];
  const documents = await documentsAsKnown(runner, space, ids, knownAt);
  const passages = groupBy(await passagesOf(runner, space, ids, knownAt), ({ documentId }) => documentId);
  const byId = new Map(documents.filter(({ kind }) => kind).map((document) => [document.id, document as Kept]));
  return ids.flatMap((id) => {
    const document = byId.get(id);
    return document ? { ...document, passages: passages[id] ?? [], knownAt } : [];
  });
}

/** `id` may also be that of one of its passages. */
export async function findKept(
  runner: Runner,
  space: string,
  kinds: readonly KeptKind[],
  id: string,
  knownAt: number = LATEST,
): Promise<Kept | undefined> {
  const rows = await runner.run<{ id: string }>('kept/resolve', { space, kinds, id });
  return (
    await keptById(
      runner,
      space,
      rows.map((row) => row.id),
      knownAt,
    )
  )[0];
}

/** The last changed first. */
export async function listKept(runner: Runner, space: string, query: KeptQuery): Promise<Kept[]> {
  const given = { ...omitBy(query, isUndefined), kinds: query.kinds, limit: query.limit };
  return keptById(runner, space, await idsFrom(runner, 'kept/list', { space, ...UNLIMITED, ...given }), query.knownAt);
}

/** One whose words have all been erased is left out. */
export async function versionsOf(
  runner: Runner,
  space: string,
  { id, version, knownAt }: Kept,
  first: number,
): Promise<Kept[]> {
  const rows = await runner.run<{ times: number[] }>('kept/versions', { space, id, upTo: version, knownAt, first });
  const versions: Kept[] = [];
  for (const time of only(rows).times) versions.push(...(await keptById(runner, space, [id], time)));
  return versions.filter(({ passages }) => passages.length > 0);
}

export async function addReferences(
  { tx, space, recordedAt }: SpaceWrite,
  id: string,
  type: Reference,
  ids: string[],
): Promise<void> {
  if (ids.length > 0) await tx.run(type === 'CITES' ? 'kept/cite' : 'kept/include', { space, recordedAt, id, ids });
}

export async function referencesOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
  view: { type: Reference; knownAt: number },
): Promise<Map<string, string[]>> {
  const rows = await runner.run<{ id: string; ids: string[] }>('kept/references', { space, ids, ...view });
  return new Map(rows.map((row) => [row.id, row.ids]));
}

/** The kept things that were written from any of these passages. */
export function idsCiting(runner: Runner, space: string, ids: string[]): Promise<string[]> {
  return idsFrom(runner, 'kept/citing', { space, ids });
}

/** Answers with the passages that changed, whose vectors must follow. */
export async function markArchived(
  { tx, space, revision, recordedAt, journal }: SpaceWrite,
  ids: string[],
  archived: boolean,
  archivedAt: number | null,
): Promise<string[]> {
  const step = archived ? { before: 'ACTIVE', after: 'ARCHIVED' } : { before: 'ARCHIVED', after: 'ACTIVE' };
  const changed = await idsFrom(tx, 'kept/archive', { space, revision, recordedAt, ids, archivedAt, ...step });
  journal.note('MEMORY', changed, step);
  return changed;
}

export function agedKeptIds(runner: Runner, space: string, before: number): Promise<string[]> {
  return idsFrom(runner, 'kept/aged', { space, before, kinds: RECALLED_KINDS });
}

/** Active memories, the last used first. `shortTerm` keeps only the notes that haven't been promoted. */
export function latelyUsedIds(runner: Runner, space: string, limit: number, shortTerm: boolean): Promise<string[]> {
  return idsFrom(runner, 'memories/lately-used', { space, limit, shortTerm });
}

/** Takes the ids of the notes' passages, and answers with how many notes that was. */
export async function promoteNotes({ tx, space, recordedAt }: SpaceWrite, ids: string[]): Promise<number> {
  return only(await tx.run<{ count: number }>('kept/promote', { space, recordedAt, ids })).count;
}

export async function saveCardLinks(tx: Runner, space: string, id: string, links: CardLink[]): Promise<void> {
  await tx.run('kept/link-card', { space, id, links });
}

export async function cardLinksOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
  first: number,
): Promise<Map<string, CardLink[]>> {
  const rows = await runner.run<{ id: string; links: CardLink[] }>('kept/card-links', { space, ids, first });
  return new Map(rows.map(({ id, links }) => [id, links]));
}
