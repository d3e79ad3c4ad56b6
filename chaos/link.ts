import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A line to a store that can be cut. */
export class Link {
  /** How many calls have met the cut. */
  refused = 0;
  readonly #target: URL;
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer({ noDelay: true }, (near) => this.#join(near));
  #cut = false;

  constructor(target: string) {
    this.#target = new URL(target);
  }

  /** Answers with the address to use in place of the store's. */
  async open(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `${this.#target.protocol}//127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  cut(): void {
    this.#cut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend(): void {
    this.#cut = false;
  }

  close(): void {
    this.cut();
    this.#server.close();
  }

  #join(near: Socket): void {
    if (this.#cut) {
      this.refused++;
      return void near.destroy();
    }
    const far = connect({ host: this.#target.hostname, port: Number(this.#target.port || 6333), noDelay: true });
    for (const [one, other] of [
      [near, far],
      [far, near],
    ] as const) {
      this.#sockets.add(one);
      one.on('error', () => other.destroy()).on('close', () => this.#sockets.delete(one) && other.destroy());
      one.pipe(other);
    }
  }
}
