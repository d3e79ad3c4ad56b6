import type { Candidate } from '../domain/fusion.ts';
import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';
import type { Given } from './statements.ts';

/** NEW until it is looked at. REVIEW and UNSURE are for a person, the latter after the model has seen it too. */
export type PairStatus = 'NEW' | 'REVIEW' | 'UNSURE' | 'APART';

export interface SimilarPair {
  id: string;
  otherId: string;
  cosine: number;
}

export interface NameVector {
  id: string;
  name: string;
  vector: Int8Array;
  similar: Candidate[];
}

const VECTORS_PER_PAGE = 1_000;

export async function unlinkedNames(
  runner: Runner,
  space: string,
  embedder: string,
): Promise<[id: string, name: string][]> {
  return only(await runner.run<{ names: [string, string][] }>('similar/unlinked', { space, embedder })).names;
}

export async function* storedNameVectors(
  runner: Runner,
  space: string,
  embedder: string,
): AsyncGenerator<[string, Int8Array][]> {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const parameters: Given<'similar/vectors'> = { space, embedder, after, limit: VECTORS_PER_PAGE };
    const { vectors } = only(await runner.run<{ vectors: [string, Int8Array][] }>('similar/vectors', parameters));
    yield vectors;
    after = vectors[VECTORS_PER_PAGE - 1]?.[0];
  }
}

export async function saveNameVectors({ tx, space }: SpaceWrite, embedder: string, rows: NameVector[]): Promise<void> {
  await tx.run('similar/save', { space, embedder, rows });
}

export async function similarPairs(
  runner: Runner,
  space: string,
  verdicts: PairStatus[],
  page: { limit: number; offset: number },
): Promise<SimilarPair[]> {
  const { pairs } = only(
    await runner.run<{ pairs: [string, string, number][] }>('similar/pairs', { space, verdicts, ...page }),
  );
  return pairs.map(([id, otherId, cosine]) => ({ id, otherId, cosine }));
}

/** Answers with how many it changed. */
export async function savePairStatuses(
  { tx, space }: SpaceWrite,
  rows: (SimilarPair & { verdict: PairStatus })[],
): Promise<number> {
  return only(await tx.run<{ count: number }>('similar/judge', { space, rows })).count;
}
