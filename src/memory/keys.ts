import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { uniq } from 'es-toolkit';
import { ITSELF } from '../domain/audit.ts';
import { type KeyRights, OPERATOR } from '../domain/caller.ts';
import { badInput, ReverieError } from '../domain/errors.ts';
import { checkCount, checkList, checkName, LIMITS } from '../domain/limits.ts';
import { SPACE_NAME, SPACE_NAME_RULE } from '../domain/space.ts';
import { addKey, type Key, markRevoked } from '../graph/keys.ts';
import type { Engine } from './engine.ts';

interface KeyInput {
  name: string;
  rights: KeyRights;
  spaces?: string[] | null;
  prefix?: string | null;
  requestsPerMinute: number;
}

/** The topic under which `Graph.commits` tells of a revocation. */
export const KEY_REVOKED = 'key revoked';
export const SECRET_FORMAT: RegExp = /^reverie_[\w-]{43}$/;

/** A secret is 256 random bits, so a quick hash is as safe as a slow one. */
export const hashOfSecret = (secret: string): string => createHash('sha256').update(secret).digest('hex');

export async function createKey(
  { graph, clock, log, policy }: Engine,
  input: KeyInput,
): Promise<{ key: Key; secret: string }> {
  if (!policy.asksForKeys)
    throw new ReverieError(
      'CONFLICT',
      'This server takes no keys, and lets only its own account in. Set REVERIE_ADMIN_KEY, and restart it.',
    );
  const { name, rights, requestsPerMinute } = input;
  checkName('name', name);
  if ([OPERATOR.name, ITSELF].includes(name.trim().toLowerCase()))
    throw badInput(
      `name is "${name}", which the audit keeps for changes that are made with no such key. Give another.`,
    );
  checkCount('requestsPerMinute', requestsPerMinute, LIMITS.requestsPerMinute);
  const key = {
    id: randomUUID(),
    name: name.trim(),
    rights,
    requestsPerMinute,
    createdAt: clock.now(),
    ...reachOf(input),
  };
  const secret = `reverie_${randomBytes(32).toString('base64url')}`;
  await addKey(graph, key, hashOfSecret(secret));
  log.info({ keyId: key.id, rights }, 'A key was created.');
  return { key, secret };
}

function reachOf({ rights, spaces, prefix }: KeyInput): Pick<Key, 'spaces' | 'prefix'> {
  const limited = Boolean(spaces?.length) || prefix != null;
  if (rights === 'ANALYST') {
    if (limited)
      throw badInput("An analyst's Cypher sees every space. Leave out spaces and prefix, or give READ rights.");
    return { spaces: [], prefix: '' };
  }
  if (!limited) throw badInput('spaces and prefix are both missing, so the key would open nothing. Give one of them.');
  checkList('spaces', spaces, LIMITS.spacesPerKey);
  const bad = spaces?.findIndex((space) => !SPACE_NAME.test(space)) ?? -1;
  if (bad >= 0) throw badInput(`spaces[${bad}] must be ${SPACE_NAME_RULE}.`);
  // An empty one is more often a variable that wasn't set than a wish to open every space.
  if (prefix != null && !SPACE_NAME.test(prefix)) throw badInput(`prefix must be ${SPACE_NAME_RULE}.`);
  return { spaces: uniq(spaces ?? []), prefix: prefix ?? undefined };
}

export async function revokeKey({ graph, clock, log }: Engine, id: string): Promise<Key> {
  const key = await graph.transaction((tx) => {
    tx.announce(KEY_REVOKED);
    return markRevoked(tx, id, clock.now());
  });
  if (!key) throw new ReverieError('NOT_FOUND', 'id names no key. `keys` lists them.');
  log.info({ keyId: id }, 'A key was revoked.');
  return key;
}
