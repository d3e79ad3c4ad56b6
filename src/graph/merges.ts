import type { Rung } from '../domain/entities/entity.ts';
import type { Relative } from '../domain/facts/world.ts';
import type { Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

export interface Merge {
  entityId: string;
  rung: Rung;
  recordedAt: number;
}

/** The same set of tokens; it has the name as an alias; it is named by an alias; or its name sorts next to it. */
type Way = 'TOKENS' | 'HAS_ALIAS' | 'IS_ALIAS' | 'NEAR';

export interface Lookalikes {
  id: string;
  name: string;
  lookalikes: { id: string; name: string; way: Way }[];
}

export async function familiesOf(runner: Runner, space: string, ids: string[]): Promise<Relative[][]> {
  if (ids.length === 0) return [];
  return (await runner.run<{ family: Relative[] }>('entities/families', { space, ids })).map(({ family }) => family);
}

/** These entities, and all that are merged into them. */
export async function memberIdsOf(runner: Runner, space: string, ids: string[]): Promise<string[]> {
  const rows = await runner.run<{ memberIds: string[] }>('entities/members', { space, ids });
  return rows.flatMap(({ memberIds }) => memberIds);
}

export async function mergesInto(
  runner: Runner,
  space: string,
  ids: readonly string[],
  first: number,
): Promise<Map<string, Merge[]>> {
  const rows = await runner.run<{ id: string; merges: Merge[] }>('entities/merges', { space, ids, first });
  return new Map(rows.map(({ id, merges }) => [id, merges]));
}

/** It lifts any mark that kept the two apart. */
export async function addMerge(
  { tx, space, recordedAt, journal }: SpaceWrite,
  id: string,
  intoId: string,
  rung: Rung,
): Promise<void> {
  await tx.run('entities/merge', { space, recordedAt, id, intoId, rung });
  journal.note('MERGE', [id], { after: intoId });
}

export async function expireMerge({ tx, space, recordedAt, journal }: SpaceWrite, id: string): Promise<void> {
  const [undone] = await tx.run<{ intoId: string }>('entities/unmerge', { space, recordedAt, id });
  journal.note('MERGE', [id], { before: undone?.intoId });
}

export async function addDistinction(
  { tx, space, recordedAt, journal }: SpaceWrite,
  id: string,
  otherId: string,
): Promise<void> {
  await tx.run('entities/mark-distinct', { space, recordedAt, id, otherId });
  journal.note('DISTINCTION', [id], { after: otherId });
}

/** By id, the entities that it is marked as distinct from, itself or through what is merged into it. */
export async function distinctionsOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
): Promise<Map<string, string[]>> {
  const rows = await runner.run<{ id: string; rootIds: string[] }>('entities/distinct-from', { space, ids });
  return new Map(rows.map(({ id, rootIds }) => [id, rootIds]));
}

export function lookalikesOf(runner: Runner, space: string, ids: string[]): Promise<Lookalikes[]> {
  return runner.run('entities/lookalikes', { space, ids });
}
