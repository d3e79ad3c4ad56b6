import { heatOf, type Life, RECENT_MS } from '../domain/dream/vitality.ts';
import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

/** Only a derived memory's importance is stored. */
export type StoredLife = Life & { id: string; importance?: number };

/** It also brings back those that were archived. */
export async function recordUse(write: SpaceWrite, ids: string[]): Promise<void> {
  await use(write, ids, null);
}

/** It counts as a use, or the next dream would archive them again. Answers with how many were still archived from then. */
export function revive(write: SpaceWrite, ids: string[], archivedAt: number): Promise<number> {
  return use(write, ids, archivedAt);
}

async function use(
  { tx, space, recordedAt, journal }: SpaceWrite,
  ids: string[],
  archivedAt: number | null,
): Promise<number> {
  const { revived } = only(await tx.run<{ revived: string[] }>('memories/use', { space, recordedAt, ids, archivedAt }));
  journal.note('MEMORY', revived, { before: 'ARCHIVED', after: 'ACTIVE' });
  return revived.length;
}

export async function livesOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
  now: number,
): Promise<StoredLife[]> {
  const rows = await runner.run<{ life: StoredLife }>('memories/life', { space, ids, recently: now - RECENT_MS });
  return rows.map(({ life }) => life);
}

export async function heatsOf(runner: Runner, space: string, ids: string[], now: number): Promise<[string, number][]> {
  const rows = await runner.run<{ id: string; uses: number; links: number; touchedAt: number }>('memories/heat', {
    space,
    ids,
  });
  return rows.map(({ id, uses, links, touchedAt }) => [id, heatOf(uses, links, touchedAt, now)]);
}

/** The active derived memories that were recorded by then. */
export async function agedIds(runner: Runner, space: string, before: number): Promise<string[]> {
  return only(await runner.run<{ ids: string[] }>('derived/aged', { space, before })).ids;
}

export async function archive({ tx, space, recordedAt, journal }: SpaceWrite, lives: StoredLife[]): Promise<number> {
  const rows = lives.map(({ id, uses }) => ({ id, uses }));
  const { ids } = only(await tx.run<{ ids: string[] }>('derived/archive', { space, recordedAt, rows }));
  journal.note('MEMORY', ids, { before: 'ACTIVE', after: 'ARCHIVED' });
  return ids.length;
}
