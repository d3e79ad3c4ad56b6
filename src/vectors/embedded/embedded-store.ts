import { compileFilter, passes } from '../../domain/filter.ts';
import type { Candidate } from '../../domain/ranking.ts';
import { Shortlist } from '../../domain/shortlist.ts';
import { centre, dot } from '../../domain/vector.ts';
import type { Runner } from '../../graph/graph.ts';
import {
  dropVectors,
  removeVectors,
  upsertVectors,
  type VectorChanges,
  type VectorMark,
  vectorChanges,
  vectorIds,
  vectorShelves,
  vectorsById,
} from '../../graph/vectors.ts';
import type { Point, Scope, SearchHints, Selection, VectorStore } from '../store.ts';
import { loadKernel } from './kernel.ts';
import { type Resident, Residents } from './residents.ts';
import type { SpaceIndex } from './space-index.ts';

const POINTS_PER_PAGE = 500;

const hasReached = ({ sequence, index }: Resident, mark: VectorMark | undefined): boolean =>
  mark !== undefined && sequence >= mark.sequence && (index?.ids.length ?? 0) === mark.size;

/** Keeps vectors in Neo4j and searches a copy in memory. Each search first reads what any process has changed since the last. */
export class EmbeddedStore implements VectorStore {
  readonly kind = 'embedded';
  readonly #graph: Runner;
  readonly #residents: Residents;

  constructor(graph: Runner, budgetBytes: number) {
    this.#graph = graph;
    this.#residents = new Residents(budgetBytes);
  }

  get residentBytes(): number {
    return this.#residents.bytes;
  }

  /** A collection is only a name on its vectors, so there is nothing to make but the kernel. */
  async create(): Promise<void> {
    await loadKernel();
  }

  exists(): Promise<boolean> {
    return Promise.resolve(true);
  }

  async drop(collection: string): Promise<void> {
    await dropVectors(this.#graph, collection);
    this.#residents.forget(collection);
  }

  upsert(scope: Scope, points: Point[]): Promise<void> {
    return upsertVectors(this.#graph, scope, points);
  }

  async remove(scope: Scope, ids: string[]): Promise<void> {
    await removeVectors(this.#graph, scope, ids);
    await this.#residents.use(scope, async ({ index }) => index?.delete(ids));
  }

  get(scope: Scope, ids: string[]): Promise<Point[]> {
    return vectorsById(this.#graph, scope, ids);
  }

  async inventory(collection: string): Promise<Map<string, string[]>> {
    const held = new Map<string, string[]>();
    for (const space of await vectorShelves(this.#graph, collection))
      held.set(space, await vectorIds(this.#graph, { collection, space }));
    return held;
  }

  search(
    scope: Scope,
    query: Float32Array,
    selection: Selection,
    limit: number,
    { abandoned, mark }: SearchHints = {},
  ): Promise<Candidate[]> {
    return this.#residents.use(scope, async (resident) => {
      const chosen = Array.isArray(selection) ? new Set(selection) : compileFilter(selection);
      const isChosen = ({ id, facets }: Point): boolean =>
        chosen instanceof Set ? chosen.has(id) : passes(chosen, facets);
      const shortlist = new Shortlist(limit);
      let centred: Float32Array | undefined;
      // What is beyond the budget is scored as it streams by: slowly, but nothing is missed.
      for await (const points of hasReached(resident, mark) ? [] : this.#catchUp(scope, resident, query.length)) {
        abandoned?.throwIfAborted();
        centred ??= resident.index ? centre(query, resident.index.total) : query;
        resident.index?.delete(points.map(({ id }) => id));
        for (const point of points.filter(isChosen)) shortlist.offer(point.id, dot(centred, point.vector));
      }
      const { index } = resident;
      index?.search(centred ?? centre(query, index.total), chosen, shortlist);
      return shortlist.best();
    });
  }

  /** Yields the changed points for which there is no room. */
  async *#catchUp(scope: Scope, resident: Resident, dimensions: number): AsyncGenerator<Point[]> {
    let size = 0;
    let unheld = 0;
    for await (const page of this.#changes(scope, resident.sequence)) {
      size = page.size;
      if (page.points.length === 0 || (unheld === 0 && (await this.#hold(resident, page, dimensions)))) continue;
      yield page.points;
      unheld += page.points.length;
    }
    // Removals leave no trace to read, so one by another process shows only in the count.
    if (resident.index && resident.index.ids.length + unheld > size) await this.#dropRemoved(scope, resident.index);
  }

  async *#changes(scope: Scope, since: number): AsyncGenerator<VectorChanges> {
    for (let after: number | undefined = since; after !== undefined; ) {
      const page: VectorChanges = await vectorChanges(this.#graph, scope, after, POINTS_PER_PAGE);
      yield page;
      after = page.next;
    }
  }

  async #dropRemoved(scope: Scope, index: SpaceIndex): Promise<void> {
    const stored = new Set(await vectorIds(this.#graph, scope));
    index.delete(index.ids.filter((id) => !stored.has(id)));
  }

  async #hold(resident: Resident, { points }: VectorChanges, dimensions: number): Promise<boolean> {
    resident.index ??= this.#residents.newIndex(resident.collection, await loadKernel(), dimensions);
    if (!this.#residents.makeRoom(points.length * resident.index.rowBytes)) return false;
    for (const point of points) {
      resident.index.set(point);
      resident.sequence = point.sequence;
    }
    return true;
  }
}
