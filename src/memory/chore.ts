import { Outage } from '../domain/errors.ts';
import type { Engine } from './engine.ts';

/** Work that each server does again and again, until it stops. */
export abstract class Chore<Parts extends Pick<Engine, 'clock' | 'log'> = Engine> {
  protected readonly engine: Parts;
  protected abstract readonly everyMs: number;
  /** What the log says when a round fails. */
  protected abstract readonly failure: string;
  readonly #stopping = new AbortController();
  #loop?: Promise<void>;

  constructor(engine: Parts) {
    this.engine = engine;
  }

  protected get stopping(): AbortSignal {
    return this.#stopping.signal;
  }

  /** One round. */
  abstract check(): Promise<void>;

  start(): void {
    this.#loop = this.#repeat();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#loop;
  }

  async #repeat(): Promise<void> {
    const { clock, log } = this.engine;
    const { signal } = this.#stopping;
    for (await clock.sleep(this.everyMs, signal); !signal.aborted; await clock.sleep(this.everyMs, signal)) {
      await this.check().catch((err: unknown) => {
        // The worker reports an outage, and only once.
        if (!(err instanceof Outage)) log.error({ err }, this.failure);
      });
    }
  }
}
