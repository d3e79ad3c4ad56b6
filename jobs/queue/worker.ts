import { type Clock, UNNEEDED } from '../../src/domain/clock.ts';
import { messageOf, Outage, ReverieError } from '../../src/domain/errors.ts';
import type { Log } from '../../src/domain/log.ts';
import { LANES, type Lane, type LeasedJob, type Task } from './job.ts';
import { LEASE_MS, type Leases, MOST_ATTEMPTS, OUTAGE_PAUSE_MS } from './leases.ts';

type Turn = 'worked' | 'idle' | 'outage';
type OnAttempt = (kind: string, outcome: 'done' | 'dropped' | 'postponed' | 'failed') => void;

/** In the main lane, some jobs talk to the stores or wait for a lock while the others keep the embedder busy. */
const AT_ONCE: Record<Lane, number> = { main: 4, grammar: 1, reader: 1, model: 1, dream: 1 };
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
    this.#loops = LANES.map((lane) => this.#loop(lane));
  }

  wake(lane: Lane): void {
    this.#waking.get(lane)?.abort(UNNEEDED);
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
    return job ? await this.#run(job) : 'idle';
  }

  async #run(job: LeasedJob): Promise<Turn> {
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
      done.abort(UNNEEDED);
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

  /** One loop a lane looks for work, so that a new job costs one search however many may run at once. */
  async #loop(lane: Lane): Promise<void> {
    const stopping = this.#stopping.signal;
    const inHand = new Set<Promise<unknown>>();
    const pause = (error?: unknown): Promise<void> => {
      if (error) this.#reportOutage(error);
      return this.#clock.sleep(OUTAGE_PAUSE_MS, stopping);
    };
    while (!stopping.aborted) {
      // Taken before looking, so that a job which arrives meanwhile isn't slept through.
      const waking = this.#waking.get(lane) ?? new AbortController();
      this.#waking.set(lane, waking);
      const job = await this.#leases.take(lane).catch((error: unknown) => pause(error).then(() => null));
      if (job === undefined) await this.#clock.sleep(POLL_MS, waking.signal);
      if (!job) continue;
      const running: Promise<unknown> = this.#run(job)
        .then((turn) => (turn === 'outage' ? pause() : undefined), pause)
        .finally(() => inHand.delete(running));
      if (inHand.add(running).size === AT_ONCE[lane]) await Promise.race(inHand);
    }
    await Promise.all(inHand);
  }

  #reportOutage(error: unknown): void {
    const reason = messageOf(error);
    if (reason !== this.#lastOutage && !this.#stopping.signal.aborted) this.#log.warn({ reason }, 'Jobs are paused.');
    this.#lastOutage = reason;
  }
}
