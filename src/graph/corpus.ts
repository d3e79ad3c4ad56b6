import { zip } from 'es-toolkit';
import type { Tagging } from '../domain/filter.ts';
import type { Switches } from '../domain/learning/switches.ts';
import type { Memory } from '../domain/memory.ts';
import { only, type Runner } from './graph.ts';
import { type TagHistory, taggingsOf } from './memories.ts';
import type { VectorMark } from './vectors.ts';

/** Enough to tell whether anything in a space has changed. */
export interface CorpusHead {
  ownerId: string;
  recordedAt: number;
  revision: number;
  erasures: number;
  /** How many memories show that revision. A commit shows piece by piece, so this may still rise. */
  lastWritten: number;
  /** The last passage, by revision and then by id, that has been compared with the others. */
  comparedRevision: number;
  comparedId: string;
  /** The switches that it has set. Absent until it has had feedback. */
  learning?: Partial<Switches>;
}

export interface Opening extends CorpusHead, VectorMark {
  /** The active one. */
  collection?: string;
  rebuilding: boolean;
}

type SourceRow = Omit<CorpusSource, 'documentKey' | 'taggings'> & { document?: TagHistory & { key?: string } };

/** Undefined if there is no such space. */
export async function corpusHead(runner: Runner, space: string): Promise<CorpusHead | undefined> {
  return (await runner.run<CorpusHead>('corpus/head', { space }))[0];
}

/** The same with how the space's vectors stand, in one round trip. */
export async function openingOf(runner: Runner, space: string, rebuildKind: string): Promise<Opening | undefined> {
  return (await runner.run<Opening>('recall/opening', { space, rebuildKind }))[0];
}

/** By id, the revision of each memory that changed at `from` or later. */
export async function revisionsFrom(runner: Runner, space: string, from: number): Promise<Map<string, number>> {
  const { ids, revisions } = only(
    await runner.run<{ ids: string[]; revisions: number[] }>('corpus/revisions', { space, from }),
  );
  return new Map(zip(ids, revisions));
}

export async function sourcesOf(runner: Runner, space: string, ids: string[]): Promise<CorpusSource[]> {
  const rows = await runner.run<SourceRow>('corpus/sources', { space, ids });
  const documents = new Map<string, Pick<CorpusSource, 'documentKey' | 'taggings'>>();
  for (const { documentId, document } of rows)
    if (document) documents.set(documentId, { documentKey: document.key, taggings: taggingsOf(document) });
  return rows.map((row) => Object.assign(row, documents.get(row.documentId)) as CorpusSource);
}

export type Era = Pick<CorpusHead, 'ownerId' | 'erasures'>;

export async function erasureCounts(runner: Runner, spaces: string[]): Promise<Map<string, Era>> {
  const rows = await runner.run<Era & { space: string }>('corpus/eras', { spaces });
  return new Map(rows.map(({ space, ...era }) => [space, era]));
}

/** What a corpus is told of a memory. It keeps the terms, and not the text. */
export interface CorpusSource
  extends Pick<
    Memory,
    | 'id'
    | 'kind'
    | 'revision'
    | 'position'
    | 'turn'
    | 'speaker'
    | 'role'
    | 'occurredAt'
    | 'recordedAt'
    | 'documentId'
    | 'text'
    | 'title'
    | 'expiredAt'
    | 'utcOffsetMinutes'
    | 'precision'
    | 'quarantine'
    | 'archivings'
  > {
  terms: string;
  documentKey?: string;
  taggings: Tagging[];
}
