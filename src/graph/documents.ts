import { mapValues } from 'es-toolkit';
import type { Keeping } from '../domain/kept/kept.ts';
import type { Description, Document } from '../domain/memory.ts';
import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

export interface DocumentChange extends Document {
  /** Its description changed, so the old one is kept as a version. */
  redescribed: boolean;
  retagged: boolean;
  /** For what an agent keeps, the properties that change. */
  keeping?: Partial<Keeping>;
}

interface KnownDocument {
  document: Document & { describedAt: number };
  version?: Description & { recordedAt: number };
  lastPassageAt?: number;
}

export async function documentsByKey(runner: Runner, space: string, keys: readonly string[]): Promise<Document[]> {
  if (keys.length === 0) return [];
  return (await runner.run<{ document: Document }>('documents/by-key', { space, keys })).map(
    ({ document }) => document,
  );
}

export async function documentsAsKnown(
  runner: Runner,
  space: string,
  ids: readonly string[],
  knownAt: number,
): Promise<Document[]> {
  const rows = await runner.run<KnownDocument>('documents/as-known', { space, ids, knownAt });
  return rows.map(({ document, version, lastPassageAt = Number.NEGATIVE_INFINITY }) => {
    if (document.recordedAt <= knownAt) return document;
    const { id, key, form, kind, promotedAt, turnCount, describedAt } = document;
    const recordedAt = Math.max(version?.recordedAt ?? describedAt, lastPassageAt);
    return { ...(version ?? document), id, key, form, kind, promotedAt, turnCount, recordedAt, length: undefined };
  });
}

export function saveDocuments({ tx, space, recordedAt }: SpaceWrite, documents: DocumentChange[]): void {
  const asStored = (value: unknown): unknown => (typeof value === 'number' ? BigInt(value) : value);
  const rows = documents.map((row) => (row.keeping ? { ...row, keeping: mapValues(row.keeping, asStored) } : row));
  tx.send('documents/save', { space, recordedAt, documents: rows });
}

/** By document, the length that its text had at `knownAt`. No text leaves Neo4j. */
export async function documentLengths(
  runner: Runner,
  space: string,
  ids: readonly string[],
  knownAt: number,
): Promise<Map<string, number>> {
  const rows = await runner.run<{ id: string; length: number }>('documents/lengths', { space, ids, knownAt });
  return new Map(rows.map(({ id, length }) => [id, length]));
}

export async function setLengths(
  { tx, space }: SpaceWrite,
  documents: Pick<Document, 'id' | 'length'>[],
): Promise<void> {
  if (documents.length > 0) await tx.run('documents/set-lengths', { space, documents });
}

/** A key has no history, so past views show the new one. */
export async function setKeys({ tx, space }: SpaceWrite, documents: { id: string; key: string }[]): Promise<void> {
  if (documents.length > 0) await tx.run('documents/rekey', { space, documents });
}

/** Those of the documents whose vectors are all in the active collection. */
export async function indexedDocuments(runner: Runner, space: string, ids: readonly string[]): Promise<Set<string>> {
  return new Set((await runner.run<{ id: string }>('documents/indexed', { space, ids })).map(({ id }) => id));
}

/** A count for each space. */
export async function countDocuments(runner: Runner, spaces: readonly string[]): Promise<number[]> {
  return only(await runner.run<{ counts: number[] }>('documents/count', { spaces })).counts;
}
