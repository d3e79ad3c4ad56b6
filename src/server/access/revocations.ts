import { difference, uniq } from 'es-toolkit';
import { Outage } from '../../domain/errors.ts';
import { idsInForce } from '../../graph/keys.ts';
import type { Engine } from '../../memory/engine.ts';
import { KEY_REVOKED } from '../../memory/keys.ts';
import { TRUSTED_MS } from './keyring.ts';

interface Holder {
  keyId: string;
  end(): void;
}

/** Ends what outlasts a request, such as a socket, when its key is revoked on any server. */
export class Revocations {
  readonly #engine: Engine;
  readonly #holders = new Set<Holder>();
  #waking = new AbortController();
  #watching = false;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.graph.commits.on(KEY_REVOKED, () => this.#waking.abort());
  }

  /** Returns the way to stop watching. */
  watch(holder: Holder): () => void {
    this.#holders.add(holder);
    if (!this.#watching) void this.#watchAll();
    return () => {
      this.#holders.delete(holder);
      if (this.#holders.size === 0) this.#waking.abort();
    };
  }

  async #watchAll(): Promise<void> {
    const { clock, log } = this.#engine;
    this.#watching = true;
    while (this.#holders.size > 0) {
      this.#waking = new AbortController();
      await this.#endRevoked().catch((err: unknown) => {
        // During an outage a socket can read nothing anyway.
        if (!(err instanceof Outage)) log.error({ err }, "Open sockets' keys couldn't be checked.");
      });
      await clock.sleep(TRUSTED_MS, this.#waking.signal);
    }
    this.#watching = false;
  }

  async #endRevoked(): Promise<void> {
    const ids = uniq([...this.#holders].map(({ keyId }) => keyId));
    const revoked = new Set(difference(ids, await idsInForce(this.#engine.graph, ids)));
    for (const holder of this.#holders) if (revoked.has(holder.keyId)) holder.end();
  }
}
