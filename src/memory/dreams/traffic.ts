import { LRUCache } from 'lru-cache';
import type { Clock } from '../../domain/clock.ts';

/** How soon another request is likely. An agent recalls between its model's replies, and waits for each recall. */
const LULL_MS = { read: 5_000, write: 500 };
const LOOK_MS = 500;
/** While requests keep coming, a dream rests this many times as long as it has just worked. */
const REST = { perWork: 30, mostMs: 20_000 };
const SPACES_REMEMBERED = 10_000;

/** The recalls and writes that this process serves, so that dreams and scrubs can keep out of their way. */
export class Traffic {
  readonly #clock: Clock;
  readonly #lastIn = new LRUCache<string, number>({ max: SPACES_REMEMBERED });
  #inHand = 0;
  #lastAt: number;
  #busyUntil = Number.NEGATIVE_INFINITY;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#lastAt = clock.now();
  }

  async serve<Result>(kind: keyof typeof LULL_MS, space: string, request: () => Promise<Result>): Promise<Result> {
    this.#inHand++;
    try {
      return await request();
    } finally {
      this.#inHand--;
      const now = this.#clock.now();
      this.#busyUntil = Math.max(this.#busyUntil, now + LULL_MS[kind]);
      this.#lastIn.set(space, now);
      this.#lastAt = now;
    }
  }

  idleMs(): number {
    return this.#inHand > 0 ? 0 : this.#clock.now() - this.#lastAt;
  }

  lastRequestIn(space: string): number {
    return this.#lastIn.get(space) ?? Number.NEGATIVE_INFINITY;
  }

  /** Waits for a lull, but not for ever, so that a busy server's dreams still end. */
  async giveWay(workedMs: number, stopping: AbortSignal): Promise<void> {
    const clock = this.#clock;
    const until = clock.now() + Math.min(REST.mostMs, REST.perWork * workedMs);
    while (!stopping.aborted && clock.now() < until && (this.#inHand > 0 || clock.now() < this.#busyUntil))
      await clock.sleep(Math.min(LOOK_MS, until - clock.now()), stopping);
  }
}
