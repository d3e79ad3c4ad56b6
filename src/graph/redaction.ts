import type { Assertion, Triple } from '../domain/facts/fact.ts';
import { only } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

/** Of a document as it is, or of an earlier version. */
interface Labels {
  id: string;
  tags: string[];
  metadata?: string;
}

export interface LabelledDocument {
  id: string;
  key?: string;
  versions: Labels[];
}

export type Detailed = Triple & Pick<Assertion, 'id' | 'recordedAt'> & { detail: string };

/** A user's words about a category or a predicate, where they stand or as the audit has them. */
export interface Definition {
  ref: string;
  property: string;
  value: string | string[];
}

const DOCUMENTS_PER_PAGE = 1_000;

export async function* labelsOfDocuments({ tx, space }: SpaceWrite): AsyncGenerator<LabelledDocument[]> {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const page: LabelledDocument[] = await tx.run('redaction/labels', { space, after, limit: DOCUMENTS_PER_PAGE });
    yield page;
    after = page[DOCUMENTS_PER_PAGE - 1]?.id;
  }
}

/** `versions` has only those that change. */
export async function setLabels({ tx, space }: SpaceWrite, changed: LabelledDocument[]): Promise<void> {
  const documents = changed.map(({ id, versions }) => ({
    id,
    versions: Object.fromEntries(versions.map((version) => [version.id, version])),
  }));
  if (documents.length > 0) await tx.run('redaction/set-labels', { space, documents });
}

export async function setTitle({ tx, space }: SpaceWrite, id: string, title: string): Promise<void> {
  await tx.run('redaction/set-title', { space, id, title });
}

export async function workingDocumentIds({ tx, space }: SpaceWrite, kinds: string[]): Promise<string[]> {
  return only(await tx.run<{ ids: string[] }>('redaction/documents-of-kinds', { space, kinds })).ids;
}

/** The names of the entities there are that hold one of these words, with whether more than a mention is known of each. */
export function namesHolding({ tx, space }: SpaceWrite, words: string[]): Promise<{ name: string; known: boolean }[]> {
  return tx.run('redaction/names-holding', { space, words });
}

export function detailedAssertions({ tx, space }: SpaceWrite): Promise<Detailed[]> {
  return tx.run('redaction/details', { space });
}

export async function setDetails({ tx, space }: SpaceWrite, rows: Detailed[]): Promise<void> {
  await tx.run('redaction/set-details', { space, rows });
}

export function definitionsIn({ tx, space }: SpaceWrite): Promise<Definition[]> {
  return tx.run('redaction/definitions', { space });
}

export async function setDefinitions({ tx, space }: SpaceWrite, rows: Definition[]): Promise<void> {
  if (rows.length > 0) await tx.run('redaction/set-definitions', { space, rows });
}
