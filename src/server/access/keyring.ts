import { timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import { LRUCache } from 'lru-cache';
import { type Caller, OPERATOR } from '../../domain/caller.ts';
import { ReverieError } from '../../domain/errors.ts';
import { keyByHash } from '../../graph/keys.ts';
import type { Engine } from '../../memory/engine.ts';
import { hashOfSecret, KEY_REVOKED, SECRET_FORMAT } from '../../memory/keys.ts';
import type { OwnAccount } from './own-account.ts';

/** How long a key that another server has revoked may still work here. */
export const TRUSTED_MS = 1_000;
const KEYS_REMEMBERED = 10_000;

/** Tells who is calling, from the Authorization header, or with no admin key from the socket. */
export class Keyring {
  readonly #engine: Engine;
  readonly #operatorHash?: Buffer;
  readonly #account?: OwnAccount;
  readonly #known = new LRUCache<string, { caller: Promise<Caller | undefined>; askedAt: number }>({
    max: KEYS_REMEMBERED,
  });

  constructor(engine: Engine, adminKey: string | undefined, account: OwnAccount | undefined) {
    this.#engine = engine;
    this.#account = account;
    const key = adminKey ?? account?.key;
    this.#operatorHash = key === undefined ? undefined : Buffer.from(hashOfSecret(key));
    engine.graph.commits.on(KEY_REVOKED, () => this.#known.clear());
  }

  /** It needs no database, so it also answers when that is down. */
  async isOperator(authorization: unknown, socket: Socket): Promise<boolean> {
    const expected = this.#operatorHash;
    if (expected && timingSafeEqual(Buffer.from(hashOfSecret(secretIn(authorization))), expected)) return true;
    return (await this.#account?.owns(socket)) ?? false;
  }

  async callerOf(authorization: unknown, socket: Socket): Promise<Caller> {
    if (await this.isOperator(authorization, socket)) return OPERATOR;
    if (this.#account) throw strangerTo(this.#account);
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

function strangerTo({ key }: OwnAccount): ReverieError {
  const rule = 'Only the account that runs this server may call it.';
  return key
    ? new ReverieError('UNAUTHENTICATED', `${rule} Send "Bearer" and the key in its home's file "key".`)
    : new ReverieError('FORBIDDEN', `${rule} To let others in, set REVERIE_ADMIN_KEY on it and give them keys.`);
}

function secretIn(authorization: unknown): string {
  return (typeof authorization === 'string' && /^Bearer +(\S+)$/i.exec(authorization)?.[1]) || '';
}
