import { uniqBy, zip } from 'es-toolkit';
import type { SpaceWrite } from '../../graph/spaces.ts';
import type { Draft } from './draft.ts';
import { carryTombstones, documentsUnder, rekey, resolveKeys } from './keys.ts';

/** Moves the texts that have a `formerKey` to their new keys. Answers with the passages whose vectors must follow. */
export async function renameTexts(write: SpaceWrite, drafts: Draft[]): Promise<string[]> {
  const asked = drafts.flatMap(({ input: { key, formerKey } }) => (key && formerKey ? { key, formerKey } : []));
  if (asked.length === 0) return [];
  const under = (field: 'key' | 'formerKey'): ReturnType<typeof documentsUnder> =>
    documentsUnder(
      write.tx,
      write.space,
      asked.map((one) => one[field]),
    );
  const [taken, formers] = [await under('key'), await under('formerKey')];
  const possible = asked.flatMap(({ key }, at) => {
    const former = formers[at];
    return former?.form === 'TEXT' && !taken[at] ? { id: former.id, from: former.key as string, to: key } : [];
  });
  const moves = uniqBy(
    uniqBy(possible, ({ id }) => id),
    ({ to }) => to,
  );
  await carryTombstones(write, moves);
  const resolved = await resolveKeys(
    write,
    moves.map(({ to }) => to),
  );
  const documents = moves.map(({ id, to }) => ({ id, key: resolved.get(to)?.key ?? to }));
  await carryTombstones(
    write,
    zip(moves, documents).flatMap(([{ to }, { key }]) => (key === to ? [] : { from: to, to: key })),
  );
  return rekey(write, documents);
}
