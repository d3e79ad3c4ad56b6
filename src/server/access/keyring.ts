import { timingSafeEqual } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Caller, OPERATOR } from '../../domain/caller.ts';
import { ReverieError } from '../../domain/errors.ts';
import { keyByHash } from '../../graph/keys.ts';
import type { Engine } from '../../memory/engine.ts';
import { hashOfSecret, KEY_REVOKED, SECRET_FORMAT } from '../../memory/keys.ts';

/** How long a key that another server has revoked may still work here. */
export const TRUSTED_MS = 1_000;
const KEYS_REMEMBERED = 10_000;

/** Tells who is calling, from the Authorization header. */
export class Keyring {
  readonly #engine: Engine;
  readonly #adminHash?: Buffer;
  readonly #known = new LRUCache<string, { caller: Promise<Caller | undefined>; askedAt: number }>({
    max: KEYS_REMEMBERED,
  });

  constructor(engine: Engine, adminKey: string | undefined) {
    this.#engine = engine;
    this.#adminHash = adminKey === undefined ? undefined : Buffer.from(hashOfSecret(adminKey));
    engine.graph.commits.on(KEY_REVOKED, () => this.#known.clear());
  }

  /** It needs no database, so it also answers when that is down. */
  isOperator(authorization: unknown): boolean {
    if (!this.#adminHash) return true;
    return timingSafeEqual(Buffer.from(hashOfSecret(secretIn(authorization))), this.#adminHash);
  }

  async callerOf(authorization: unknown): Promise<Caller> {
    if (this.isOperator(authorization)) return OPERATOR;
    const secret = secretIn(authorization);
    const caller = SECRET_FORMAT.test(secret) && (await this.#find(hashOfSecret(secret)));
    if (caller) return caller;
    const problem = authorization === undefined ? 'is missing' : 'holds a key that is wrong or revoked';
    throw new ReverieError('UNAUTHENTICATED', `Authorization ${problem}. Send "Bearer" and a key.`);
  }

  #find(hash: string): Promise<Caller | undefined> {
    const { graph, clock, metrics } = this.#engine;
    const known = this.#known.get(hash);
    const fresh = known !== undefined && clock.now() - known.askedAt < TRUSTED_MS;
    metrics.countLookup('keys', fresh);
    if (fresh) return known.caller;
    const caller = keyByHash(graph, hash).then((key) => key && { ...key, keyId: key.id });
    this.#known.set(hash, { caller, askedAt: clock.now() });
    return caller;
  }
}

function secretIn(authorization: unknown): string {
  return (typeof authorization === 'string' && /^Bearer +(\S+)$/i.exec(authorization)?.[1]) || '';
}
