import { randomBytes } from 'node:crypto';
import type { JobQueue } from '../../../jobs/queue/queue.ts';
import { messageOf, Outage, ReverieError } from '../../domain/errors.ts';
import type { Log } from '../../domain/log.ts';
import { dot } from '../../domain/vector.ts';
import {
  activeCollection,
  type CollectionRecord,
  forgetCollection,
  listCollections,
  lockCollections,
  markCreated,
  saveCollection,
  standingOf,
} from '../../graph/collections.ts';
import type { Graph } from '../../graph/graph.ts';
import { memoryIdsAfter } from '../../graph/memories.ts';
import { spaceNames } from '../../graph/spaces.ts';
import type { Embedder } from '../../models/embedder.ts';
import { CollectionLost, shelvesOf, type VectorStore } from '../../vectors/store.ts';
import { REBUILD_VECTORS, rebuildJob } from './jobs.ts';

export interface IndexParts {
  graph: Graph;
  queue: JobQueue;
  log: Log;
  embedder: Embedder;
  /** Those that this process can reach. The first is the one in use; the others may hold a retired collection. */
  stores: [VectorStore, ...VectorStore[]];
}

/** Its vector is stored as a fingerprint, so changing this text re-indexes every database. */
const PROBE = 'The heron stood in the shallows until the tide turned.';
/** One model's vectors differ a little between processors. Two models' have next to nothing in common. */
const SAME_MODEL_COSINE = 0.9;
const COPIED_AT_ONCE = 500;

/** Ties this process's embedder and store to the collection that Neo4j records as active, so that models are never mixed. */
export class VectorIndex {
  readonly embedder: Embedder;
  readonly store: VectorStore;
  readonly #parts: IndexParts;
  #opening?: Promise<CollectionRecord>;
  /** A process imposes its settings once. After that, a difference means that a newer process has imposed its own. */
  #imposed = false;

  constructor(parts: IndexParts) {
    this.#parts = parts;
    this.embedder = parts.embedder;
    [this.store] = parts.stores;
  }

  /** The active collection. If the embedder or the store has changed, it is a new one, and jobs to fill it are queued. */
  open(): Promise<CollectionRecord> {
    this.#opening ??= this.#open(false).catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  async use<Result>(work: (collection: CollectionRecord) => Promise<Result>): Promise<Result> {
    const opening = this.open();
    try {
      return await work(await opening);
    } catch (error) {
      if (error instanceof CollectionLost && this.#opening === opening) this.#opening = undefined;
      throw error;
    }
  }

  /** Call inside `use`, after touching the collection. `undo` takes back a write that came after it was dropped. */
  async checkActive(
    { name }: CollectionRecord,
    space: string,
    undo?: () => Promise<void>,
  ): Promise<{ rebuilding: boolean }> {
    const standing = await standingOf(this.#parts.graph, name, space, REBUILD_VECTORS);
    if (standing) return standing;
    await undo?.();
    throw new CollectionLost('The vector collection has just been replaced.');
  }

  async rebuild(): Promise<void> {
    await this.#open(true);
    this.#opening = undefined;
  }

  /**
   * Moves the vectors that Neo4j still has a memory for into a new collection, and drops the old one. Qdrant's own vacuum
   * passes over small segments and its write-ahead log. The jobs that follow mend what changed meanwhile.
   */
  async compact(between: () => void): Promise<void> {
    const { graph } = this.#parts;
    const old = await this.open();
    const copy = this.#newRecord(Float32Array.from(old.fingerprint));
    // On record first, so that erasures reach it, and so that the next start drops it after a crash.
    await saveCollection(graph, { ...copy, active: false });
    try {
      await this.store.create(copy.name, copy.dimensions);
      for (const space of await spaceNames(graph)) await this.#copySpace(space, old.name, copy.name, between);
      if (!(await this.#replace(old, { ...copy, created: true })))
        throw new CollectionLost('The vector collection has just been replaced.');
    } finally {
      this.#opening = undefined;
      await this.open();
    }
  }

  async #copySpace(space: string, from: string, to: string, between: () => void): Promise<void> {
    const next = (after = ''): Promise<string[]> => memoryIdsAfter(this.#parts.graph, space, after, COPIED_AT_ONCE);
    for (let ids = await next(); ids.length > 0; ids = await next(ids.at(-1))) {
      between();
      for (const shelf of shelvesOf(space)) {
        const points = await this.store.get({ collection: from, space: shelf }, ids);
        if (points.length > 0) await this.store.upsert({ collection: to, space: shelf }, points);
      }
    }
  }

  /** An embedder that fails on plain words is down, whatever it answers. */
  async probe(): Promise<Float32Array> {
    try {
      return await this.embedder.embedNow(PROBE);
    } catch (cause) {
      throw cause instanceof Outage ? cause : new Outage(messageOf(cause), { cause });
    }
  }

  checkSize({ dimensions }: CollectionRecord, { length }: Float32Array): void {
    if (length === dimensions) return;
    throw new ReverieError(
      'UNAVAILABLE',
      `${this.embedder.name} now gives ${length} numbers a vector, and its collection holds ${dimensions}. Put the earlier model back, or run the mutation rebuildVectors.`,
    );
  }

  /** Removes vectors from every collection within reach. It needs no embedder, so erasure goes on when that is down. */
  async purge(space: string, ids: string[]): Promise<void> {
    for (const record of await listCollections(this.#parts.graph)) {
      const store = this.#storeOf(record);
      if (!store && record.active)
        throw new Outage('The vectors to be erased are in Qdrant. Set REVERIE_QDRANT_URL, and restart.');
      for (const shelf of shelvesOf(space)) await store?.remove({ collection: record.name, space: shelf }, ids);
    }
  }

  async #open(afresh: boolean): Promise<CollectionRecord> {
    const { graph } = this.#parts;
    // Probing comes first, so that a mistyped model name costs no vectors.
    const fingerprint = await this.probe();
    let record = await activeCollection(graph);
    const mine = record !== undefined && this.#isMine(record, fingerprint, afresh);
    if (record && !mine && this.#imposed && !afresh) throw this.#displacedBy(record);
    const held = await this.store.exists(record?.name ?? 'reverie');
    if (!record || !mine || (record.created && !held)) {
      const replacement = await this.#replace(record, this.#newRecord(fingerprint));
      if (!replacement) return this.#open(false);
      record = replacement;
    }
    this.#imposed = true;
    if (!record.created) {
      await this.store.create(record.name, record.dimensions);
      await markCreated(graph, record.name);
    }
    await this.#dropRetired();
    return record;
  }

  #isMine(record: CollectionRecord, fingerprint: Float32Array, afresh: boolean): boolean {
    if (afresh || record.embedder !== this.embedder.name || record.store !== this.store.kind) return false;
    this.checkSize(record, fingerprint);
    return dot(Float32Array.from(record.fingerprint), fingerprint) >= SAME_MODEL_COSINE;
  }

  #newRecord(fingerprint: Float32Array): CollectionRecord {
    const { embedder } = this;
    return {
      name: `reverie-${embedder.name.replace(/[^a-z0-9]+/gi, '-').slice(-60)}-${randomBytes(4).toString('hex')}`,
      embedder: embedder.name,
      store: this.store.kind,
      dimensions: fingerprint.length,
      fingerprint: Array.from(fingerprint),
      active: true,
      created: false,
    };
  }

  /** Undefined if another process got there first. */
  #replace(old: CollectionRecord | undefined, record: CollectionRecord): Promise<CollectionRecord | undefined> {
    const { graph, queue } = this.#parts;
    return graph.transaction(async (tx) => {
      await lockCollections(tx);
      if ((await activeCollection(tx))?.name !== old?.name) return undefined;
      await saveCollection(tx, record);
      // Before the first collection, every memory still has the job that was written with it.
      const spaces = old ? await spaceNames(tx) : [];
      await queue.cancel(tx, spaces, REBUILD_VECTORS);
      queue.enqueue(
        tx,
        spaces.map((space) => rebuildJob(space)),
      );
      for (const space of spaces) await queue.retry(tx, space);
      return record;
    });
  }

  async #dropRetired(): Promise<void> {
    const { graph, log } = this.#parts;
    for (const record of (await listCollections(graph)).filter(({ active }) => !active)) {
      const store = this.#storeOf(record);
      if (store) {
        await store.drop(record.name);
        await forgetCollection(graph, record.name);
      } else {
        log.warn(
          { collection: record.name },
          "Qdrant may still hold this collection, which erasure can't reach. Delete it there.",
        );
      }
    }
  }

  #storeOf({ store }: CollectionRecord): VectorStore | undefined {
    return this.#parts.stores.find(({ kind }) => kind === store);
  }

  #displacedBy({ embedder, store }: CollectionRecord): Outage {
    return new Outage(
      `Another server has moved the vectors to ${embedder} in the ${store} store. Restart this one with the same settings.`,
    );
  }
}
