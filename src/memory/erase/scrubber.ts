import { noop } from 'es-toolkit';
import { messageOf, ReverieError } from '../../domain/errors.ts';
import { owedScrub, settleScrub, unfinishedErasures } from '../../graph/scrub.ts';
import { Chore } from '../chore.ts';
import { SYNC_VECTORS } from '../indexing/jobs.ts';
import { DELETE_PASSAGES } from './destroy.ts';
import { Interrupted, lastCommitOf, rewriteDatabase, type ScrubParts } from './rewrite.ts';
import { CLEAR_SPACE } from './whole-space.ts';

export interface Scrubbed {
  neo4j: boolean;
  qdrant: boolean;
}

const HOUR_MS = 3_600_000;
const IDLE_MS = 5 * 60_000;
/** Erasures may come every hour, and each scrub copies everything. */
const REST_MS = { afterSuccess: 12 * HOUR_MS, afterFailure: HOUR_MS };
/** A server that has found no lull by then has its writes wait. */
const OVERDUE_MS = 20 * HOUR_MS;
const POLL_MS = 250;
const ATTEMPTS = 3;
const ERASING_JOBS = [DELETE_PASSAGES, CLEAR_SPACE, SYNC_VECTORS];

/** Takes erased text off the disk, by writing what remains to new files. */
export class Scrubber extends Chore<ScrubParts> {
  protected readonly everyMs = 60_000;
  protected readonly failure = "Erased text couldn't be scrubbed from the disk.";
  /** Why the last scrub failed, if it did. */
  problem?: string;
  readonly #startedAt: number;
  #restsUntil = Number.NEGATIVE_INFINITY;
  #lastCommit?: string;
  #inHand: Promise<unknown> = Promise.resolve();
  #yielding?: AbortController;

  constructor(engine: ScrubParts) {
    super(engine);
    this.#startedAt = engine.clock.now();
  }

  get #reach(): Scrubbed {
    return { neo4j: this.engine.database !== undefined, qdrant: this.engine.vectors.store.kind === 'qdrant' };
  }

  /** Undefined also if this server has no files that it could scrub. */
  async owedSince(): Promise<number | undefined> {
    return this.#reach.neo4j || this.#reach.qdrant ? (await owedScrub(this.engine.graph))?.since : undefined;
  }

  async check(): Promise<void> {
    const { clock, traffic, graph } = this.engine;
    if (clock.now() < this.#restsUntil) return;
    const since = await this.owedSince();
    if (since === undefined || (await unfinishedErasures(graph, ERASING_JOBS)).count > 0) return;
    const overdue = clock.now() - Math.max(since, this.#startedAt) >= OVERDUE_MS;
    const before = this.#lastCommit;
    this.#lastCommit = await lastCommitOf(this.engine);
    if (!overdue && (traffic.idleMs() < IDLE_MS || before !== this.#lastCommit)) return;
    const yielding = overdue ? undefined : new AbortController();
    this.#yielding = yielding;
    await this.#inTurn(async () => (await this.owedSince()) !== undefined && this.#scrub(yielding?.signal)).catch(
      (error: unknown) => {
        if (!(error instanceof Interrupted)) throw error;
      },
    );
  }

  /** At once, in place of a scrub that is taking its time. */
  async now(): Promise<Scrubbed> {
    if (!this.#reach.neo4j && !this.#reach.qdrant)
      throw new ReverieError(
        'CONFLICT',
        "This server's Neo4j is your own, so Reverie can't rewrite its files. Export each space, and restore it in a new database.",
      );
    this.#yielding?.abort();
    for (let attempt = 1; ; attempt++) {
      await this.#awaitErasures();
      try {
        return await this.#inTurn(() => this.#scrub());
      } catch (error) {
        if (!(error instanceof Interrupted) || attempt === ATTEMPTS || this.stopping.aborted) throw error;
      }
    }
  }

  override async stop(): Promise<void> {
    await super.stop();
    await this.#inHand;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#inHand.then(work);
    // Its own caller hears of a failure.
    this.#inHand = result.catch(noop);
    return result;
  }

  async #awaitErasures(): Promise<void> {
    const { graph, clock } = this.engine;
    for (; !this.stopping.aborted; await clock.sleep(POLL_MS, this.stopping)) {
      const { count, problem } = await unfinishedErasures(graph, ERASING_JOBS);
      if (count === 0) return;
      if (problem) throw new ReverieError('UNAVAILABLE', `An erasure's jobs must end before a scrub. ${problem}`);
    }
    throw new Interrupted('the server is stopping');
  }

  /** With `yielding`, it gives way to reads, and gives up at the first write. Without, writes wait for it. */
  async #scrub(yielding?: AbortSignal): Promise<Scrubbed> {
    const { graph, vectors, clock, log, database } = this.engine;
    const stopping = AbortSignal.any(yielding ? [this.stopping, yielding] : [this.stopping]);
    const checkReady = async (): Promise<void> => {
      if ((await unfinishedErasures(graph, ERASING_JOBS)).count > 0) throw new Interrupted('an erasure is unfinished');
    };
    try {
      const owed = await owedScrub(graph);
      if (database) await rewriteDatabase(this.engine, database, { stopping, yields: !!yielding, checkReady });
      if (this.#reach.qdrant) await vectors.compact(() => stopping.throwIfAborted());
      if (owed) await settleScrub(graph, owed);
    } catch (error) {
      if (stopping.aborted) throw new Interrupted('it was stopped');
      if (error instanceof Interrupted) throw error;
      this.problem = `The last scrub failed. ${error instanceof ReverieError ? messageOf(error) : "The server's log says where."}`;
      this.#restsUntil = clock.now() + REST_MS.afterFailure;
      throw error;
    }
    this.problem = undefined;
    this.#restsUntil = clock.now() + REST_MS.afterSuccess;
    log.info(this.#reach, 'Erased text was scrubbed from the disk.');
    return this.#reach;
  }
}
