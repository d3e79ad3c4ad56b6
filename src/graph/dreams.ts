import type { Budget, Dream } from '../domain/dream/dream.ts';
import { dateTime, type Runner, type Transaction } from './graph.ts';

type DreamRow = Omit<Dream, 'passes' | 'budget'> & Budget & { passes: string };

export interface RestlessSpace {
  space: string;
  changedAt: number;
  changedSinceNrem: boolean;
  /** Its last dream ran out of budget, and the next is due. */
  owed: boolean;
  /** How many memories have changed since its last whole dream, counted up to `enough`. */
  changes: number;
}

const DREAMS_KEPT = 100;

/** The topic under which `Graph.commits` tells of changes to a space's dreams. */
export const dreamsOf = (space: string): string => `dreams ${space}`;

/** Newest first. */
export async function listDreams(
  runner: Runner,
  space: string,
  which: { id?: string; unfinished?: boolean; limit?: number; offset?: number } = {},
): Promise<Dream[]> {
  const parameters = { space, id: null, unfinished: false, limit: DREAMS_KEPT, offset: 0, ...which };
  return (await runner.run<{ dream: DreamRow }>('dreams/list', parameters)).map(
    ({ dream: { passes, seconds, tokens, ...dream } }) => ({
      ...dream,
      passes: JSON.parse(passes),
      budget: { seconds, tokens },
    }),
  );
}

/** Only under the space's lock. */
export async function saveDream(tx: Transaction, space: string, { budget, passes, ...dream }: Dream): Promise<void> {
  const times = {
    queuedAt: dateTime(dream.queuedAt),
    startedAt: dateTime(dream.startedAt),
    endedAt: dateTime(dream.endedAt),
  };
  tx.announce(dreamsOf(space));
  await tx.run('dreams/save', { space, dream: { ...dream, ...budget, ...times, passes: JSON.stringify(passes) } });
}

export async function forgetOldDreams(tx: Runner, space: string): Promise<void> {
  await tx.run('dreams/forget-old', { space, kept: DREAMS_KEPT });
}

export async function noteDreamStart(tx: Runner, space: string, rem: boolean): Promise<void> {
  await tx.run('dreams/note-start', { space, rem });
}

export async function oweDream(tx: Runner, space: string, at: number): Promise<void> {
  await tx.run('dreams/owe', { space, at });
}

export function restlessSpaces(
  runner: Runner,
  when: { now: number; quietSince: number; enough: number },
): Promise<RestlessSpace[]> {
  return runner.run('dreams/restless-spaces', when);
}
