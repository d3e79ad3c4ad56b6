import type { Clock } from '../../src/domain/clock.ts';
import { messageOf, Outage, ReverieError } from '../../src/domain/errors.ts';
import type { Log } from '../../src/domain/log.ts';
import { LANES, type Lane, type LeasedJob, type Task } from './job.ts';
import { LEASE_MS, type Leases, MOST_ATTEMPTS, OUTAGE_PAUSE_MS } from './leases.ts';

type Turn = 'worked' | 'idle' | 'outage';
type OnAttempt = (kind: string, outcome: 'done' | 'dropped' | 'postponed' | 'failed') => void;

/** In the main lane, one job can talk to the stores while another is at the embedder. */
const LOOPS: Lane[] = ['main', ...LANES];
const POLL_MS = 1_000;
const RENEW_MS = LEASE_MS / 3;

export class JobWorker {
  readonly #leases: Leases;
  readonly #tasks: Task[];
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #onAttempt: OnAttempt;
  readonly #stopping = new AbortController();
  readonly #waking = new Map<Lane, AbortController>();
  #loops: Promise<void>[] = [];
  #lastOutage?: string;

  constructor(leases: Leases, tasks: Task[], clock: Clock, log: Log, onAttempt: OnAttempt) {
    this.#leases = leases;
    this.#tasks = tasks;
    this.#clock = clock;
    this.#log = log;
    this.#onAttempt = onAttempt;
  }

  start(): void {
    this.#loops = LOOPS.map((lane) => this.#loop(lane));
  }

  wake(lane: Lane): void {
    this.#waking.get(lane)?.abort();
    this.#waking.delete(lane);
  }

  /** Takes no more jobs, and resolves when those in hand are settled. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    for (const lane of LANES) this.wake(lane);
    await Promise.all(this.#loops);
  }

  /** Runs jobs until none is due. */
  async drain(): Promise<void> {
    for (let busy = true; busy; ) {
      busy = false;
      for (const lane of LANES) {
        // A dream would only put itself off until the other lanes are empty.
        if (lane === 'dream' && busy) break;
        while ((await this.runNext(lane)) !== 'idle') {
          busy = true;
          if (lane === 'dream') break;
        }
      }
    }
  }

  async runNext(lane: Lane = 'main'): Promise<Turn> {
    const job = await this.#leases.take(lane);
    if (!job) return 'idle';
    const { id, kind, space } = job;
    try {
      const commit = await this.#holdingLease(job);
      const held = await this.#leases.complete(job, commit);
      if (!held) this.#log.warn({ id, kind, space }, 'A job lost its lease; its result was dropped.');
      this.#onAttempt(kind, held ? 'done' : 'dropped');
      this.#lastOutage = undefined;
    } catch (error) {
      this.#onAttempt(kind, error instanceof Outage ? 'postponed' : 'failed');
      if (error instanceof Outage) {
        await this.#leases.postpone(job, error.message);
        this.#reportOutage(error);
        return 'outage';
      }
      this.#log.error({ id, kind, space, attempt: job.attempts, err: error }, 'A job failed.');
      await this.#leases.fail(
        job,
        error instanceof ReverieError ? error.message : `Internal error. The server's log has it under ${id}.`,
      );
    }
    return 'worked';
  }

  async #holdingLease(job: LeasedJob): ReturnType<Task['run']> {
    if (job.attempts > MOST_ATTEMPTS)
      throw new ReverieError('UNAVAILABLE', 'Its worker stopped during the last attempt. Retry it.');
    const task = this.#tasks.find(({ kind }) => kind === job.kind);
    if (!task)
      throw new ReverieError('UNAVAILABLE', `This release has no task "${job.kind}". Upgrade Reverie, then retry it.`);
    const done = new AbortController();
    const renewing = this.#renewUntil(job, done.signal);
    try {
      return await task.run(job, {
        stopping: this.#stopping.signal,
        checkpoint: (ids, commit) => this.#leases.checkpoint(job, ids, commit),
      });
    } finally {
      done.abort();
      await renewing;
    }
  }

  async #renewUntil(job: LeasedJob, done: AbortSignal): Promise<void> {
    for (await this.#clock.sleep(RENEW_MS, done); !done.aborted; await this.#clock.sleep(RENEW_MS, done)) {
      await this.#leases
        .renew(job)
        .catch((error: unknown) => this.#log.warn({ id: job.id, err: error }, "A lease wasn't renewed."));
    }
  }

  async #loop(lane: Lane): Promise<void> {
    const stopping = this.#stopping.signal;
    while (!stopping.aborted) {
      // Taken before looking, so that a job which arrives meanwhile isn't slept through.
      const waking = this.#waking.get(lane) ?? new AbortController();
      this.#waking.set(lane, waking);
      const turn = await this.runNext(lane).catch((error: unknown): Turn => {
        this.#reportOutage(error);
        return 'outage';
      });
      if (turn === 'idle') await this.#clock.sleep(POLL_MS, waking.signal);
      if (turn === 'outage') await this.#clock.sleep(OUTAGE_PAUSE_MS, stopping);
    }
  }

  #reportOutage(error: unknown): void {
    const reason = messageOf(error);
    if (reason !== this.#lastOutage && !this.#stopping.signal.aborted) this.#log.warn({ reason }, 'Jobs are paused.');
    this.#lastOutage = reason;
  }
}
