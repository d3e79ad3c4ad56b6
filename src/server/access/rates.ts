import { LRUCache } from 'lru-cache';
import type { Caller } from '../../domain/caller.ts';
import type { Clock } from '../../domain/clock.ts';
import { TooSoon } from '../../domain/errors.ts';

const MINUTE_MS = 60_000;
const KEYS_REMEMBERED = 100_000;

/** A bucket for each key, which holds a minute's requests and fills steadily. */
export class Rates {
  readonly #clock: Clock;
  /** By key, when its bucket will be full again. */
  readonly #fullAt = new LRUCache<string, number>({ max: KEYS_REMEMBERED });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  spend({ keyId, requestsPerMinute }: Caller): void {
    if (!keyId || !requestsPerMinute) return;
    const now = this.#clock.now();
    const fullAt = Math.max(this.#fullAt.get(keyId) ?? now, now) + MINUTE_MS / requestsPerMinute;
    const seconds = Math.ceil(Math.floor(fullAt - now - MINUTE_MS) / 1000);
    if (seconds > 0)
      throw new TooSoon(
        `This key is past its ${requestsPerMinute.toLocaleString('en')} requests a minute. Wait ${seconds} s.`,
        seconds,
      );
    this.#fullAt.set(keyId, fullAt);
  }
}
