import { EventEmitter, once } from 'node:events';
import { delay } from 'es-toolkit';
import { Outage } from '../domain/errors.ts';

export type Access = 'read' | 'write';

/** A session in hand may be waiting for another that the gate holds back, so each wait is short, and is tried again. */
const DRAIN = { rounds: 20, ms: 2_000, pauseMs: 2_000 };

/** Has sessions wait while the database's files are copied or replaced. */
export class Gate {
  readonly #inHand: Record<Access, number> = { read: 0, write: 0 };
  readonly #closed: Partial<Record<Access, Promise<unknown>>> = {};
  readonly #events = new EventEmitter();

  async pass<Result>(access: Access, work: () => Promise<Result>): Promise<Result> {
    while (this.#closed[access]) await this.#closed[access];
    this.#inHand[access]++;
    try {
      return await work();
    } finally {
      if (--this.#inHand[access] === 0) this.#events.emit(`${access} drained`);
    }
  }

  /** Does the work once no session of this kind is in hand, and lets none begin meanwhile. */
  async hold<Result>(access: Access, work: () => Promise<Result>): Promise<Result> {
    for (let round = 0; round < DRAIN.rounds; round++) {
      this.#closed[access] = once(this.#events, `${access} open`);
      try {
        if (await this.#drained(access)) return await work();
      } finally {
        this.#closed[access] = undefined;
        this.#events.emit(`${access} open`);
      }
      await delay(DRAIN.pauseMs);
    }
    throw new Outage(`A long ${access} is keeping the database busy. Try again when it has ended.`);
  }

  async #drained(access: Access): Promise<boolean> {
    const late = (): boolean => false;
    const signal = AbortSignal.timeout(DRAIN.ms);
    return (
      this.#inHand[access] === 0 || (await once(this.#events, `${access} drained`, { signal }).then(Boolean, late))
    );
  }
}
