import { randomUUID } from 'node:crypto';
import type { Clock } from '../../src/domain/clock.ts';
import { shorten } from '../../src/domain/text/shorten.ts';
import { type Graph, isDeletedMeanwhile } from '../../src/graph/graph.ts';
import type { Commit, JobState, Lane, LeasedJob } from './job.ts';

/** How long a dead worker's job waits. A live worker renews its lease well before. */
export const LEASE_MS = 15_000;
export const MOST_ATTEMPTS = 5;
export const OUTAGE_PAUSE_MS = 2_000;
/** Each later retry waits four times as long. */
const FIRST_RETRY_MS = 1_000;
const LONGEST_ERROR = 500;

/** Takes jobs and settles them. Only the holder of a job's lease can do the latter. */
export class Leases {
  readonly #graph: Graph;
  readonly #clock: Clock;
  readonly #lastSpace = new Map<Lane, string>();

  constructor(graph: Graph, clock: Clock) {
    this.#graph = graph;
    this.#clock = clock;
  }

  /** Goes round the spaces in order of name, so that each has a turn however much another has queued. */
  async take(lane: Lane = 'main'): Promise<LeasedJob | undefined> {
    const after = this.#lastSpace.get(lane) ?? '';
    const job = (await this.#takeAfter(lane, after)) ?? (after ? await this.#takeAfter(lane, '') : undefined);
    this.#lastSpace.set(lane, job?.space ?? '');
    return job;
  }

  async renew(job: LeasedJob): Promise<void> {
    await this.#update(job, 'RUNNING', job.attempts, LEASE_MS);
  }

  /** False if the lease has passed to another worker, and then nothing is written. */
  complete(job: LeasedJob, commit: Commit): Promise<boolean> {
    return this.#whileHeld('jobs/complete', job, commit);
  }

  checkpoint(job: LeasedJob, ids: string[], commit: Commit): Promise<boolean> {
    return this.#whileHeld('jobs/checkpoint', { ...job, ids }, commit);
  }

  /** Puts a job back without counting the attempt. */
  async postpone(job: LeasedJob, reason: string): Promise<void> {
    await this.#update(job, 'QUEUED', job.attempts - 1, OUTAGE_PAUSE_MS, reason);
  }

  async fail(job: LeasedJob, reason: string): Promise<void> {
    if (job.attempts >= MOST_ATTEMPTS) await this.#update(job, 'FAILED', MOST_ATTEMPTS, null, reason);
    else await this.#update(job, 'QUEUED', job.attempts, FIRST_RETRY_MS * 4 ** (job.attempts - 1), reason);
  }

  #whileHeld(
    statement: 'jobs/complete' | 'jobs/checkpoint',
    { space, id, lease, ids }: LeasedJob,
    commit: Commit,
  ): Promise<boolean> {
    return this.#graph.transaction(async (tx) => {
      const job = { space, id, lease, ids };
      const held = (await tx.run(statement, job)).length > 0;
      if (held) await commit(tx);
      return held;
    });
  }

  async #takeAfter(lane: Lane, afterSpace: string): Promise<LeasedJob | undefined> {
    for (;;) {
      const now = this.#clock.now();
      const parameters = { lane, afterSpace, now, until: now + LEASE_MS, lease: randomUUID() };
      try {
        const [row] = await this.#graph.run<{ won?: boolean; job: LeasedJob }>('jobs/lease', parameters);
        if (!row || row.won) return row?.job;
      } catch (error) {
        // Another worker took the job and finished it while this one waited for the lock.
        if (!isDeletedMeanwhile(error)) throw error;
      }
    }
  }

  async #update(
    job: LeasedJob,
    state: JobState,
    attempts: number,
    dueIn: number | null,
    reason?: string,
  ): Promise<void> {
    const { space, id, lease } = job;
    const dueAt = dueIn === null ? null : this.#clock.now() + dueIn;
    const error = reason === undefined ? null : shorten(reason, LONGEST_ERROR);
    await this.#graph.run('jobs/update', { space, id, lease, state, attempts, dueAt, error });
  }
}
