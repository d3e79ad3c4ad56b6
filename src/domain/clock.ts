import { setTimeout } from 'node:timers/promises';

export interface Clock {
  /** Milliseconds since 1970, as every time in the code is. */
  now(): number;
  /** Resolves after the delay, or as soon as the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: Date.now,
  async sleep(ms: number, signal: AbortSignal): Promise<void> {
    try {
      await setTimeout(ms, undefined, { signal });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  },
};

/** Stops waiting for `work` at the deadline. The work itself goes on. */
export async function within<Result>(
  clock: Clock,
  ms: number,
  work: Promise<Result>,
  late: () => Error,
): Promise<Result> {
  const settled = new AbortController();
  const deadline = clock.sleep(ms, settled.signal).then(() => (settled.signal.aborted ? work : Promise.reject(late())));
  try {
    return await Promise.race([work, deadline]);
  } finally {
    settled.abort();
  }
}
