import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

export interface Weighing {
  id: string;
  surprise: number;
  importance: number;
}

/** One statement gives way to another. */
export interface Fold {
  id: string;
  heirId: string;
}

/** The propositions that haven't been compared with their neighbours, in the order of telling. */
export async function unweighedIds(runner: Runner, space: string): Promise<string[]> {
  return only(await runner.run<{ ids: string[] }>('derived/unweighed', { space })).ids;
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
