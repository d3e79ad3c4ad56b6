// A document's key changes when its file is renamed, or when an erased name is taken out of it.
import { uniq, zip } from 'es-toolkit';
import type { Document } from '../../domain/memory.ts';
import { isLink } from '../../domain/tombstone.ts';
import { documentsByKey, setKeys } from '../../graph/documents.ts';
import { addTombstones, findTombstones } from '../../graph/erasure.ts';
import type { Runner } from '../../graph/graph.ts';
import { markStale } from '../../graph/memories.ts';
import { type SpaceWrite, spaceHead } from '../../graph/spaces.ts';
import { redactKey, type Spellings } from '../erase/spellings.ts';
import { linkOf, nameScopeOf, saltedDigest, scopeOf, spellingsIn } from '../erase/tombstones.ts';

/** What erasures have made of a key. */
export interface ResolvedKey {
  /** The one that its document is stored under. */
  key: string;
  /** From the one that was given to that one. */
  chain: string[];
  /** The names that must stay out of it. */
  names?: Spellings;
}

type Salted = Pick<SpaceWrite, 'space' | 'salt' | 'hasTombstones'> & { tx: Runner };

/** The redaction is done again from hashes of the names, so the original key is stored nowhere. */
export async function resolveKeys(scope: Salted, keys: readonly string[]): Promise<Map<string, ResolvedKey>> {
  const { salt } = scope;
  const resolved = new Map<string, ResolvedKey>(keys.map((key) => [key, { key, chain: [key] }]));
  for (let open = scope.hasTombstones ? [...resolved.values()] : []; open.length > 0; ) {
    const found = await findTombstones(
      scope,
      open.map(({ key }) => nameScopeOf(salt, key)),
    );
    open = open.filter((one) => {
      const names = spellingsIn(found.get(nameScopeOf(salt, one.key)) ?? []);
      one.names = names ?? one.names;
      const key = names ? redactKey(one.key, names, saltedDigest(salt)) : one.key;
      if (key === one.key) return false;
      Object.assign(one, { key, chain: [...one.chain, key] });
      return true;
    });
  }
  return resolved;
}

/** In the order of the keys, which may be ones that an erasure has changed since. */
export async function documentsUnder(
  runner: Runner,
  space: string,
  keys: readonly string[],
): Promise<(Document | undefined)[]> {
  const byKey = new Map((await documentsByKey(runner, space, uniq(keys))).map((one) => [one.key, one]));
  const missing = keys.filter((key) => !byKey.has(key));
  const head = missing.length > 0 ? await spaceHead(runner, space) : undefined;
  const resolved = head && (await resolveKeys({ ...head, tx: runner, space }, missing));
  const changed = [...(resolved?.values() ?? [])].filter(({ chain }) => chain.length > 1).map(({ key }) => key);
  for (const document of await documentsByKey(runner, space, changed)) byKey.set(document.key, document);
  return keys.map((key) => byKey.get(resolved?.get(key)?.key ?? key));
}

/** What was erased under each former key stays out under the new one. */
export async function carryTombstones(write: SpaceWrite, moves: { from: string; to: string }[]): Promise<void> {
  if (!write.hasTombstones) return;
  const scopesOf = (key: string): string[] => [scopeOf(write.salt, key, {}), nameScopeOf(write.salt, key)];
  const pairs = moves.flatMap(({ from, to }) => zip(scopesOf(from), scopesOf(to)));
  const found = await findTombstones(
    write,
    pairs.map(([former]) => former),
  );
  await addTombstones(
    write,
    pairs.flatMap(([former, scope]) =>
      uniq((found.get(former) ?? []).filter((one) => !isLink(one)).map((one) => one.scope))
        .filter((target) => target !== scope)
        .map((target) => linkOf(scope, target)),
    ),
  );
}

/** Answers with the passages whose vectors must follow. */
export async function rekey(write: SpaceWrite, documents: { id: string; key: string }[]): Promise<string[]> {
  const ids = documents.map(({ id }) => id);
  await setKeys(write, documents);
  write.journal.note('DOCUMENT', ids, { after: new Date(write.recordedAt).toISOString() });
  return markStale(write, ids);
}
