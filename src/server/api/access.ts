import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { ReverieError } from '../../domain/errors.ts';
import { isLoopback } from '../../settings/address.ts';

const digestOf = (key: string): Buffer => createHash('sha256').update(key).digest();

function urlOrUndefined(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/** Decides who may talk to the server: with a key, those who have it; without, only programs on this machine. */
export class Access {
  readonly #keyDigest?: Buffer;

  constructor(adminKey: string | undefined) {
    this.#keyDigest = adminKey === undefined ? undefined : digestOf(adminKey);
  }

  /** Loopback alone isn't enough: any web page can make the user's browser call it, or point a name of its own at it. */
  checkSource({ headers: { host = '', origin } }: IncomingMessage): void {
    if (this.#keyDigest) return;
    const remedy = 'Call it on loopback, or set REVERIE_ADMIN_KEY on the server.';
    const target = /^[\w.:[\]-]+$/.test(host) ? urlOrUndefined(`http://${host}`) : undefined;
    if (!target || !isLoopback(target.hostname))
      throw new ReverieError('FORBIDDEN', `The Host header isn't this machine. ${remedy}`);
    if (origin === undefined) return;
    const page = urlOrUndefined(origin);
    if (page?.protocol !== 'http:' || !isLoopback(page.hostname) || page.port !== target.port) {
      throw new ReverieError('FORBIDDEN', `The Origin header isn't this server's own. ${remedy}`);
    }
  }

  accepts(authorization: unknown): boolean {
    if (!this.#keyDigest) return true;
    const key = typeof authorization === 'string' ? /^Bearer +(\S+)$/i.exec(authorization)?.[1] : undefined;
    return key !== undefined && timingSafeEqual(digestOf(key), this.#keyDigest);
  }

  checkKey(authorization: unknown): void {
    if (this.accepts(authorization)) return;
    const problem = authorization === undefined ? 'is missing' : "doesn't hold this server's key";
    throw new ReverieError('UNAUTHENTICATED', `Authorization ${problem}. Send "Bearer" and the key.`);
  }
}
