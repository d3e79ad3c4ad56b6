import type { KeyRights } from '../domain/caller.ts';
import { only, type Runner } from './graph.ts';
import type { Call } from './statements.ts';

export interface Key {
  id: string;
  name: string;
  rights: KeyRights;
  spaces: string[];
  prefix?: string;
  requestsPerMinute: number;
  createdAt: number;
  revokedAt?: number;
}

export interface KeyListing {
  includeRevoked: boolean;
  limit: number;
  offset: number;
}

async function readKeys(runner: Runner, ...call: Call<{ key: Key }>): Promise<Key[]> {
  return (await runner.run<{ key: Key }>(...call)).map(({ key }) => key);
}

export async function addKey(runner: Runner, key: Key, hash: string): Promise<void> {
  await runner.run('keys/add', { key, hash });
}

/** Undefined if it is unknown or revoked. */
export async function keyByHash(runner: Runner, hash: string): Promise<Key | undefined> {
  return (await readKeys(runner, 'keys/by-hash', { hash }))[0];
}

export async function idsInForce(runner: Runner, ids: string[]): Promise<string[]> {
  return only(await runner.run<{ ids: string[] }>('keys/in-force', { ids })).ids;
}

export function listKeys(runner: Runner, listing: KeyListing): Promise<Key[]> {
  return readKeys(runner, 'keys/list', listing);
}

export async function markRevoked(runner: Runner, id: string, now: number): Promise<Key | undefined> {
  return (await readKeys(runner, 'keys/revoke', { id, now }))[0];
}
