import { delay } from 'es-toolkit';
import { resultOf, send } from '../src/client/client.ts';
import { ReverieError } from '../src/domain/errors.ts';
import type { ServerProcess } from './server-process.ts';

interface Call {
  server: ServerProcess;
  /** Resolves to whether a fault cut it off. */
  failed: Promise<boolean>;
}

const PAUSE_MS = 250;
const MOST_ATTEMPTS = 2_000;

const isFault = (error: unknown): boolean => error instanceof ReverieError && error.code === 'UNAVAILABLE';

/** Sends operations to the servers in turn, and knows which are in hand. */
export class Calls {
  readonly inHand = new Set<Call>();
  readonly #servers: ServerProcess[];
  #turn = 0;

  constructor(servers: ServerProcess[]) {
    this.#servers = servers;
  }

  /** Undefined if a fault kept the answer away. The operation may have been carried out all the same. */
  async once<Result>(space: string, query: string, variables: object = {}): Promise<Result | undefined> {
    const server = this.#servers[this.#turn++ % this.#servers.length] as ServerProcess;
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    };
    const answer = send({ url: server.url, key: server.key, space }, 'graphql', init).then((response) =>
      resultOf<Result>(response),
    );
    const call = { server, failed: answer.then(() => false, isFault) };
    this.inHand.add(call);
    try {
      return await answer;
    } catch (error) {
      if (isFault(error)) return undefined;
      throw error;
    } finally {
      this.inHand.delete(call);
    }
  }

  /** For an operation that is safe to repeat. */
  async surely<Result>(space: string, query: string, variables?: object): Promise<Result> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const result = await this.once<Result>(space, query, variables);
      if (result) return result;
      await delay(PAUSE_MS);
    }
    throw new Error(`No server answered ${query}`);
  }
}
