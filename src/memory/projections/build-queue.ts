import { Mutex } from 'es-toolkit';
import type { Clock } from '../../domain/clock.ts';

interface Request {
  dueAt: number;
  waking: AbortController;
  done: Promise<void>;
}

/** A longer queue would only build projections for its own later ones to displace. The next walk asks again. */
const MOST_REQUESTS = 32;

/** Runs one build at a time, each no earlier than it is due, and holds one request for a space. */
export class BuildQueue {
  readonly #clock: Clock;
  readonly #build: (space: string) => Promise<void>;
  readonly #requests = new Map<string, Request>();
  readonly #turn = new Mutex();
  #closed = false;

  /** `build` must deal with its own failures, as nobody waits for it. */
  constructor(clock: Clock, build: (space: string) => Promise<void>) {
    this.#clock = clock;
    this.#build = build;
  }

  ask(space: string, delayMs: number): void {
    const dueAt = this.#clock.now() + delayMs;
    const held = this.#requests.get(space);
    if (held && delayMs <= 0) {
      held.dueAt = dueAt;
      held.waking.abort();
    }
    if (held || this.#closed || this.#requests.size >= MOST_REQUESTS) return;
    const waking = new AbortController();
    const done = this.#run(space, delayMs, waking.signal).finally(() => this.#requests.delete(space));
    this.#requests.set(space, { dueAt, waking, done });
  }

  /** Resolves when no build is running or due. */
  async settled(): Promise<void> {
    for (;;) {
      const due = [...this.#requests.values()].find(({ dueAt }) => dueAt <= this.#clock.now());
      if (!due) return;
      await due.done;
    }
  }

  /** Waits for the build in hand, and forgets the others. */
  async close(): Promise<void> {
    this.#closed = true;
    const requests = [...this.#requests.values()];
    for (const { waking } of requests) waking.abort();
    await Promise.all(requests.map(({ done }) => done));
  }

  async #run(space: string, delayMs: number, woken: AbortSignal): Promise<void> {
    if (delayMs > 0) await this.#clock.sleep(delayMs, woken);
    await this.#turn.acquire();
    try {
      if (!this.#closed) await this.#build(space);
    } finally {
      this.#turn.release();
    }
  }
}
