import type { Ties } from '../domain/learning/cooccurrence.ts';
import type { Ruling, Standing, Verdict } from '../domain/learning/usefulness.ts';
import { LATEST } from '../domain/moment.ts';
import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

export interface GivenVerdict {
  recallId: string;
  verdict: Exclude<Verdict, 'SHOWN'>;
  recordedAt: number;
}

interface Successor {
  id: string;
  text: string;
}

const TIES_READ = { ofOneMemory: 50, ofSpace: 20_000 };
const SUCCESSORS_READ = 200;

/** By id, of those that had had feedback by then. */
export async function standingsOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
  knownAt: number,
): Promise<Map<string, Standing>> {
  const rows = await runner.run<{ id: string; standing: Standing }>('learning/standings', { space, ids, knownAt });
  return new Map(rows.map(({ id, standing }) => [id, standing]));
}

/** Call it once for a recall, before its first rulings. */
export async function beginFeedback({ tx, space, recordedAt }: SpaceWrite, recallId: string): Promise<void> {
  await tx.run('learning/begin-feedback', { space, recordedAt, id: recallId });
}

export async function addRulings(
  { tx, space, recordedAt, journal }: SpaceWrite,
  recallId: string,
  rulings: Ruling[],
): Promise<void> {
  await tx.run('learning/judge', { space, recordedAt, id: recallId, rulings });
  for (const { id, verdict } of rulings) if (verdict !== 'SHOWN') journal.note('VERDICT', [id], { after: verdict });
}

/** By id, newest first. */
export async function verdictsOn(
  runner: Runner,
  space: string,
  ids: readonly string[],
  view: { knownAt: number; first: number },
): Promise<Map<string, GivenVerdict[]>> {
  const rows = await runner.run<{ id: string; verdicts: GivenVerdict[] }>('learning/verdicts', { space, ids, ...view });
  return new Map(rows.map(({ id, verdicts }) => [id, verdicts]));
}

/** By the id of a replaced passage, those that may have taken its place. */
export async function successorsOf({ tx, space }: SpaceWrite, ids: string[]): Promise<Map<string, Successor[]>> {
  if (ids.length === 0) return new Map();
  const parameters = { space, ids, most: SUCCESSORS_READ };
  const rows = await tx.run<{ id: string; successors: Successor[] }>('learning/successors', parameters);
  return new Map(rows.map(({ id, successors }) => [id, successors]));
}

export async function addTies({ tx, space, recordedAt }: SpaceWrite, pairs: [string, string][]): Promise<void> {
  if (pairs.length > 0) await tx.run('learning/tie', { space, recordedAt, pairs });
}

export async function tiesOf(runner: Runner, space: string, ids: readonly string[], knownAt: number): Promise<Ties> {
  return only(await runner.run<Ties>('learning/ties', { space, ids, knownAt, most: TIES_READ.ofOneMemory }));
}

export async function latestTies(runner: Runner, space: string): Promise<Ties> {
  return only(await runner.run<Ties>('learning/latest-ties', { space, knownAt: LATEST, most: TIES_READ.ofSpace }));
}
