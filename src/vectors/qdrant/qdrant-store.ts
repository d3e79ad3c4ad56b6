import { QdrantClient, type Schemas } from '@qdrant/js-client-rest';
import type { Clock } from '../../domain/clock.ts';
import { Outage, ReverieError, rootCauseOf } from '../../domain/errors.ts';
import type { Facets } from '../../domain/filter.ts';
import type { Candidate } from '../../domain/ranking.ts';
import { centre } from '../../domain/vector.ts';
import { CollectionLost, type Point, type Scope, type Selection, type VectorStore } from '../store.ts';
import { inSpace, PAYLOAD_INDEXES, toQdrantFilter } from './filter.ts';
import { SampledMeans } from './means.ts';
import { pointIdsIn } from './point-ids.ts';

const TIMEOUT_MS = 30_000;
const POINTS_PER_PAGE = 2_000;

export class QdrantStore implements VectorStore {
  readonly kind = 'qdrant';
  readonly #client: QdrantClient;
  readonly #means: SampledMeans;

  constructor(url: string, apiKey: string | undefined, clock: Clock) {
    const { origin, pathname, protocol } = new URL(url);
    this.#client = new QdrantClient({
      url: origin,
      // Left to itself the client drops a path, and sends https://host to port 6333.
      prefix: pathname.replace(/\/$/, ''),
      port: protocol === 'https:' ? 443 : 6333,
      apiKey,
      timeout: TIMEOUT_MS,
      checkCompatibility: false,
    });
    this.#means = new SampledMeans(clock, async ({ collection, space }, limit) => {
      const request = { filter: { must: [inSpace(space)] }, limit, with_vector: true, with_payload: false };
      const { points } = await answerOf(this.#client.scroll(collection, request));
      return points.map(({ vector }) => vector as number[]);
    });
  }

  async create(collection: string, size: number): Promise<void> {
    try {
      // Every search is within one space, so each space gets a graph of its own and the whole gets none.
      await answerOf(
        this.#client.createCollection(collection, {
          vectors: { size, distance: 'Dot' },
          hnsw_config: { m: 0, payload_m: 16 },
          quantization_config: { scalar: { type: 'int8', quantile: 0.99, always_ram: true } },
        }),
      );
    } catch (error) {
      // Another process, or an attempt that was cut off, may have made it.
      if (!(await this.exists(collection))) throw error;
    }
    for (const [field, schema] of Object.entries(PAYLOAD_INDEXES)) {
      await answerOf(
        this.#client.createPayloadIndex(collection, { field_name: field, field_schema: schema, wait: true }),
      );
    }
  }

  async exists(collection: string): Promise<boolean> {
    return (await answerOf(this.#client.collectionExists(collection))).exists;
  }

  async drop(collection: string): Promise<void> {
    await answerOf(this.#client.deleteCollection(collection));
  }

  async upsert(scope: Scope, written: Point[]): Promise<void> {
    const flip = pointIdsIn(scope.space);
    const points = written.map(({ id, vector, digest, facets }) => ({
      id: flip(id),
      vector: Array.from(vector),
      payload: { ...facets, space: scope.space, digest },
    }));
    await applied(this.#client.upsert(scope.collection, { wait: true, points }));
    this.#means.noteWrites(scope, points.length);
  }

  async remove(scope: Scope, ids: string[]): Promise<void> {
    try {
      await applied(
        this.#client.delete(scope.collection, {
          wait: true,
          filter: toQdrantFilter(scope.space, ids),
        }),
      );
    } catch (error) {
      if (!(error instanceof CollectionLost)) throw error;
    }
    this.#means.forget(scope);
  }

  async get({ collection, space }: Scope, ids: string[]): Promise<Point[]> {
    const flip = pointIdsIn(space);
    const request = { ids: ids.map(flip), with_vector: true, with_payload: true };
    return (await answerOf(this.#client.retrieve(collection, request))).map(({ id, vector, payload }) => {
      const { space: _, digest, ...facets } = payload ?? {};
      const values = Float32Array.from(vector as number[]);
      return { id: flip(id), vector: values, digest: String(digest), facets: facets as unknown as Facets };
    });
  }

  async inventory(collection: string): Promise<Map<string, string[]>> {
    const held = new Map<string, string[]>();
    let offset: Schemas['ScrollResult']['next_page_offset'];
    do {
      const page = await answerOf(
        this.#client.scroll(collection, { limit: POINTS_PER_PAGE, offset, with_payload: ['space'] }),
      );
      for (const { id, payload } of page.points) {
        const shelf = String(payload?.space);
        const ids = held.get(shelf) ?? [];
        ids.push(pointIdsIn(shelf)(id));
        held.set(shelf, ids);
      }
      offset = page.next_page_offset;
    } while (offset);
    return held;
  }

  async search(scope: Scope, query: Float32Array, selection: Selection, limit: number): Promise<Candidate[]> {
    const centred = Array.from(centre(query, await this.#means.of(scope, query.length)));
    const request = { query: centred, filter: toQdrantFilter(scope.space, selection), limit, with_payload: false };
    // The graph is walked in 8 bits, and what it finds is scored again exactly.
    const params = { quantization: { rescore: true, oversampling: 1.5 } };
    const { points } = await answerOf(this.#client.query(scope.collection, { ...request, params }));
    const flip = pointIdsIn(scope.space);
    return points.map(({ id, score }) => ({ id: flip(id), score }));
  }
}

async function applied(request: Promise<Schemas['UpdateResult']>): Promise<void> {
  const { status } = await answerOf(request);
  if (status !== 'completed') throw new Outage(`Qdrant is too busy to confirm a write (${status}).`);
}

async function answerOf<Result>(request: Promise<Result>): Promise<Result> {
  try {
    return await request;
  } catch (cause) {
    const { status, data } = cause as { status?: number; data?: { status?: { error?: string } } };
    const reason = data?.status?.error ?? rootCauseOf(cause);
    if (status === 404) throw new CollectionLost(`Qdrant lacks the vector collection (${reason}).`, { cause });
    if (status === 400 || status === 422)
      throw new ReverieError('UNAVAILABLE', `Qdrant refused a request: ${reason}`, { cause });
    if (status === 401 || status === 403)
      throw new Outage('Qdrant refused the key. Correct REVERIE_QDRANT_KEY.', { cause });
    throw new Outage(`Qdrant isn't answering (${reason}). Start it, or correct REVERIE_QDRANT_URL.`, { cause });
  }
}
