import { randomUUID } from 'node:crypto';
import { compact, uniq, uniqBy } from 'es-toolkit';
import { digestOf } from '../../../src/domain/digest.ts';
import type { Draft } from '../../../src/domain/dream/derived.ts';
import type { Tally } from '../../../src/domain/dream/dream.ts';
import { LATEST } from '../../../src/domain/moment.ts';
import {
  addDerived,
  derivedByCacheKey,
  type NewDerived,
  stillCurrent,
  supersedeDerived,
} from '../../../src/graph/derived.ts';
import { type CacheEntry, saveCacheEntries } from '../../../src/graph/dream-cache.ts';
import type { SpaceWrite } from '../../../src/graph/spaces.ts';

/** All that one cache entry should now hold. */
export interface Output {
  entry: CacheEntry;
  memories: NewDerived[];
}

/** A fact's evidence is a source too. A draft that cites no passage is dropped. */
export function outputOf(entry: CacheEntry, drafts: Draft[]): Output {
  const memories = drafts.flatMap((draft): NewDerived | [] => {
    const { form, text, facts = [] } = draft;
    const sourceIds = uniq([...draft.sourceIds, ...compact(facts.map(({ evidenceId }) => evidenceId))]);
    const digest = digestOf([form, text, sourceIds, facts.map(({ id }) => id)]);
    return sourceIds.length > 0 ? { ...draft, sourceIds, digest, id: randomUUID(), cacheKey: entry.id } : [];
  });
  return { entry, memories: uniqBy(memories, ({ digest }) => digest) };
}

export const idsIn = (outputs: Output[]): string[] => outputs.flatMap(({ memories }) => memories.map(({ id }) => id));

/** What a cache entry holds already is kept. One whose sources have changed meanwhile is left for the next dream. */
export async function storeOutputs(write: SpaceWrite, outputs: Output[], signature: string): Promise<Tally> {
  const all = outputs.flatMap(({ memories }) => memories);
  const factIdsOf = ({ facts = [] }: Draft): string[] => facts.map(({ id }) => id);
  const current = await stillCurrent(
    write,
    uniq(all.flatMap(({ sourceIds }) => sourceIds)),
    uniq(all.flatMap(factIdsOf)),
  );
  const sound = outputs.filter(({ memories }) =>
    memories.every((memory) => [...memory.sourceIds, ...factIdsOf(memory)].every((id) => current.has(id))),
  );
  const entries = sound.map(({ entry }) => entry);
  const held = await derivedByCacheKey(
    write.tx,
    write.space,
    entries.map(({ id }) => id),
    LATEST,
  );
  const wanted = sound.flatMap(({ memories }) => memories);
  const lacking = <One extends { cacheKey: string; digest: string }>(
    some: One[],
    others: { cacheKey: string; digest: string }[],
  ): One[] =>
    some.filter(
      ({ cacheKey, digest }) => !others.some((other) => other.cacheKey === cacheKey && other.digest === digest),
    );
  const added = lacking(wanted, held);
  const going = lacking(held, wanted);
  await supersedeDerived(write, { ids: going.map(({ id }) => id) });
  await addDerived(write, added, signature);
  await saveCacheEntries(write, entries);
  const retired = going.filter(({ cacheKey }) => !added.some((memory) => memory.cacheKey === cacheKey));
  return { 'memories written': added.length, 'memories retired': retired.length };
}
