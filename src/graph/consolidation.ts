import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

export interface Weighing {
  id: string;
  surprise: number;
  importance: number;
  /** The language model, unless it had a question to answer and didn't. */
  author?: string;
}

/** One statement gives way to another. */
export interface Fold {
  id: string;
  heirId: string;
}

/** In the order of telling, the statements that nothing has compared with their neighbours, and those that `model` hasn't. */
export async function unweighedIds(
  runner: Runner,
  space: string,
  model: string | null,
): Promise<{ fresh: string[]; unasked: string[] }> {
  return only(await runner.run('derived/unweighed', { space, model }));
}

/** By id, for those that were folded into a statement that still stands. */
export async function heirIdsOf(runner: Runner, space: string, ids: string[]): Promise<Map<string, string>> {
  const rows = await runner.run<{ id: string; heirId: string }>('derived/heirs', { space, ids });
  return new Map(rows.map(({ id, heirId }) => [id, heirId]));
}

export async function saveWeighings({ tx, space }: SpaceWrite, rows: Weighing[]): Promise<void> {
  await tx.run('derived/weigh', { space, rows });
}

export async function saveFolds({ tx, space, recordedAt, journal }: SpaceWrite, rows: Fold[]): Promise<number> {
  if (rows.length === 0) return 0;
  const { ids } = only(await tx.run<{ ids: string[] }>('derived/fold', { space, recordedAt, rows }));
  journal.note('MEMORY', ids, { before: 'ACTIVE', after: 'SUPERSEDED' });
  return ids.length;
}
