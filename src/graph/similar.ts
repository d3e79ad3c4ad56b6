import type { Candidate } from '../domain/ranking.ts';
import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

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

export function unlinkedNames(
  runner: Runner,
  space: string,
  embedder: string,
): Promise<Pick<NameVector, 'id' | 'name'>[]> {
  return runner.run('similar/unlinked', { space, embedder });
}

type StoredVector = Pick<NameVector, 'id' | 'vector'>;

export async function* storedNameVectors(
  runner: Runner,
  space: string,
  embedder: string,
): AsyncGenerator<StoredVector[]> {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const page: StoredVector[] = await runner.run('similar/vectors', {
      space,
      embedder,
      after,
      limit: VECTORS_PER_PAGE,
    });
    yield page;
    after = page[VECTORS_PER_PAGE - 1]?.id;
  }
}

export async function saveNameVectors({ tx, space }: SpaceWrite, embedder: string, rows: NameVector[]): Promise<void> {
  await tx.run('similar/save', { space, embedder, rows });
}

export function similarPairs(
  runner: Runner,
  space: string,
  verdicts: PairStatus[],
  page: { limit: number; offset: number },
): Promise<SimilarPair[]> {
  return runner.run('similar/pairs', { space, verdicts, ...page });
}

/** Answers with how many it changed. */
export async function savePairStatuses(
  { tx, space }: SpaceWrite,
  rows: (SimilarPair & { verdict: PairStatus })[],
): Promise<number> {
  return only(await tx.run<{ count: number }>('similar/judge', { space, rows })).count;
}
