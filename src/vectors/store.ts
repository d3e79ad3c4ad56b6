import { Outage } from '../domain/errors.ts';
import type { Facets, Filter } from '../domain/filter.ts';
import type { Memory } from '../domain/memory.ts';
import type { Candidate } from '../domain/ranking.ts';
import type { VectorMark } from '../graph/vectors.ts';

export interface Point {
  /** The memory's id. */
  id: string;
  /** Of unit length. */
  vector: Float32Array;
  /** A hash of the text that was embedded, so that a vector is reused when only its facets change. */
  digest: string;
  facets: Facets;
}

/** One space's part of one embedder's collection. */
export interface Scope {
  collection: string;
  space: string;
}

/** What dreams write is kept apart, so it neither slows a search of passages nor moves their mean. No space has such a name. */
export const derivedShelfOf = (space: string): string => `${space} derived`;

/** Lessons are questions, and would move the mean of what dreams write. */
export const lessonShelfOf = (space: string): string => `${space} lessons`;

export const shelvesOf = (space: string): string[] => [space, derivedShelfOf(space), lessonShelfOf(space)];

export function shelfOf(space: string, { kind, derivation }: Memory): string {
  if (kind === 'LESSON') return lessonShelfOf(space);
  return derivation ? derivedShelfOf(space) : space;
}

export const spaceOfShelf = (shelf: string): string => shelf.split(' ')[0] as string;

/** The points that pass a filter, or those with these ids. */
export type Selection = Filter | string[];

export interface SearchHints {
  /** Once it aborts, a store may give up any work that won't help a later search. */
  abandoned?: AbortSignal;
  /** Read during this request. An embedded index that has come as far needn't ask for changes. */
  mark?: VectorMark;
}

export const keyOf = ({ collection, space }: Scope): string => `${collection} ${space}`;

/** Every write is durable when it resolves, and safe to repeat. A store that is down throws an `Outage`. */
export interface VectorStore {
  readonly kind: 'embedded' | 'qdrant';
  create(collection: string, dimensions: number): Promise<void>;
  exists(collection: string): Promise<boolean>;
  drop(collection: string): Promise<void>;
  upsert(scope: Scope, points: Point[]): Promise<void>;
  /** Unknown ids, and an unknown collection, count as nothing. */
  remove(scope: Scope, ids: string[]): Promise<void>;
  get(scope: Scope, ids: string[]): Promise<Point[]>;
  /** By shelf, the ids of all of a collection's points. */
  inventory(collection: string): Promise<Map<string, string[]>>;
  /**
   * The selected points, best first by their dot product with the query less the space's mean.
   */
  search(
    scope: Scope,
    query: Float32Array,
    selection: Selection,
    limit: number,
    hints?: SearchHints,
  ): Promise<Candidate[]>;
}

/** The store is up, and no longer has a collection that it once made. */
export class CollectionLost extends Outage {}
