// An import keeps its record in the documents' metadata, so that any later one, from anywhere, can go on from it.
import { chunk } from 'es-toolkit';
import type { Request } from '../../client/client.ts';
import type { DocumentWhere } from '../../client/generated-types.ts';
import { everyNode, type Nodes } from '../../client/pages.ts';
import { LIMITS } from '../../domain/limits.ts';
import {
  StoredDocumentsDocument,
  type StoredFieldsFragment,
  StoredPassagesDocument,
  StoredTextsDocument,
  StoredUnderDocument,
} from '../generated.ts';
import { packed } from './sizes.ts';
import type { Sources } from './wanted.ts';

/** `metadata.import` */
export interface Provenance {
  sources: Sources;
  /** A digest of a text's words alone, by which its file is known under another name. */
  content?: string;
  revisedAt?: number;
  outlivesFile?: boolean;
  holdsFacts?: boolean;
  /** A digest of the table's rows that the server refused. */
  refused?: string;
}

export interface Stored extends Omit<StoredFieldsFragment, 'key'> {
  key: string;
  /** Missing if no import wrote it, or if the one that did was interrupted. */
  provenance?: Provenance;
}

const TERMS_AT_ONCE = 50;
const CHARACTERS_AT_ONCE = 5_000_000;

function storedAs(document: StoredFieldsFragment): Stored {
  const provenance = (document.metadata as { import?: Provenance } | null)?.import;
  return { ...document, key: document.key as string, provenance: provenance?.sources ? provenance : undefined };
}

async function* storedWhere(request: Request, where: DocumentWhere): AsyncGenerator<Stored> {
  const limit = LIMITS.pageSize;
  for (let offset = 0; ; offset += limit) {
    const { documents } = await request(StoredDocumentsDocument, { where, limit, offset });
    yield* documents.map(storedAs);
    if (documents.length < limit) return;
  }
}

/** By the key that was asked for. A document's own differs if an erased name was taken out of it. */
export async function storedUnder(request: Request, asked: string[]): Promise<Map<string, Stored>> {
  const found = new Map<string, Stored>();
  for (const keys of chunk(asked, LIMITS.pageSize)) {
    const { documentsByKey } = await request(StoredUnderDocument, { keys });
    for (const [at, document] of documentsByKey.entries())
      if (document) found.set(keys[at] as string, storedAs(document));
  }
  return found;
}

/** In batches that one request can hold. */
export function bySize<Some extends Stored>(documents: Some[], count: number): Some[][] {
  return packed(documents, ({ length }) => length, { weight: CHARACTERS_AT_ONCE, count });
}

export async function* textsOf(request: Request, documents: Stored[]): AsyncGenerator<[Stored, string]> {
  for (const some of bySize(documents, LIMITS.pageSize)) {
    const { documentsByKey } = await request(StoredTextsDocument, { keys: some.map(({ key }) => key) });
    for (const [at, stored] of some.entries()) yield [stored, documentsByKey[at]?.text ?? ''];
  }
}

export async function* storedFrom(request: Request, prefixes: string[]): AsyncGenerator<Stored> {
  for (const some of chunk(prefixes, TERMS_AT_ONCE))
    yield* storedWhere(request, { OR: some.map((startsWith) => ({ key: { startsWith } })) });
}

/** The records of files' facts, whichever import wrote them. Their keys are paths. */
export async function storedTables(request: Request): Promise<Stored[]> {
  const tables: Stored[] = [];
  for await (const stored of storedWhere(request, { key: { contains: '/' } }))
    if (stored.provenance?.holdsFacts) tables.push(stored);
  return tables;
}

export interface Passage {
  id: string;
  turnKey?: string | null;
}

const NO_PASSAGES: Nodes<Passage> = { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } };

export async function passagesUnder(request: Request, key: string): Promise<Passage[]> {
  const { nodes } = await everyNode<Passage>(
    async ({ after }) => (await request(StoredPassagesDocument, { key, after })).document?.passages ?? NO_PASSAGES,
  );
  return nodes;
}
