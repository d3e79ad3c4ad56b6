import { LATEST } from '../domain/moment.ts';
import { holds, type Replacement, type ReplacementStatus } from '../domain/replacement.ts';
import { supersedeDerived } from './derived.ts';
import type { Runner, Transaction } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';
import type { Call } from './statements.ts';

/** A place in the order in which a space's passages are compared. */
export interface Cursor {
  revision: number;
  id: string;
}

export interface ChangesWanted {
  from: number;
  to: number;
  knownAt: number;
  statuses: ReplacementStatus[];
  limit: number;
  offset: number;
}

async function read(runner: Runner, ...call: Call<{ replacement: Replacement }>): Promise<Replacement[]> {
  return (await runner.run<{ replacement: Replacement }>(...call)).map(({ replacement }) => replacement);
}

/** Those of these passages and of all that follow from them; with `backwards`, of all that lead to them too. */
export async function chainsFrom(
  runner: Runner,
  space: string,
  ids: string[],
  knownAt: number,
  backwards: boolean,
): Promise<Replacement[]> {
  return ids.length > 0 ? await read(runner, 'replacements/chains', { space, ids, knownAt, backwards }) : [];
}

export async function replacementsTouching(
  runner: Runner,
  space: string,
  ids: readonly string[],
  knownAt: number = LATEST,
): Promise<Replacement[]> {
  return ids.length > 0 ? await read(runner, 'replacements/touching', { space, ids, knownAt }) : [];
}

export async function replacementById(runner: Runner, space: string, id: string): Promise<Replacement | undefined> {
  return (await read(runner, 'replacements/by-id', { space, id, knownAt: LATEST }))[0];
}

/** Newest first. */
export function replacementsIn(runner: Runner, space: string, wanted: ChangesWanted): Promise<Replacement[]> {
  return read(runner, 'replacements/in-period', { space, ...wanted });
}

/** What dreams made of a passage that is now out of date goes out of view. */
export async function saveReplacements(write: SpaceWrite, replacements: Replacement[]): Promise<void> {
  if (replacements.length === 0) return;
  const { tx, space, recordedAt, journal } = write;
  await tx.run('replacements/save', { space, recordedAt, replacements });
  for (const { id, status } of replacements) journal.note('REPLACEMENT', [id], { after: status });
  await supersedeDerived(write, { ids: replacements.filter(holds).map(({ earlier }) => earlier.memoryId) });
}

export function uncomparedPassages(runner: Runner, space: string, until: number, limit: number): Promise<Cursor[]> {
  return runner.run('replacements/uncompared', { space, until, limit });
}

/** A space that has been erased and begun again has another `ownerId`, and is left alone. */
export function markCompared(tx: Transaction, space: string, ownerId: string, { revision, id }: Cursor): void {
  tx.send('replacements/mark-compared', { space, ownerId, revision, id });
}

/** For an export from before there were replacements. */
export function convertNoteMarks(tx: Transaction, space: string): void {
  tx.send('replacements/from-marks', { space });
}
