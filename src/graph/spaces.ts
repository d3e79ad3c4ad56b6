import { only, type Runner } from './graph.ts';

/** A change to one space, under its lock. */
export interface SpaceWrite {
  tx: Runner;
  space: string;
  revision: number;
  /** Later than that of every earlier write to the space, whatever the clocks say. */
  recordedAt: number;
  salt: string;
  hasTombstones: boolean;
}

/** Locks a space, creating it if need be. Every change to content starts here. */
export async function beginWrite(tx: Runner, space: string, now: number): Promise<SpaceWrite> {
  return { tx, space, ...only(await tx.run<Omit<SpaceWrite, 'tx' | 'space'>>('spaces/begin-write', { space, now })) };
}

/** Locks a space without counting as a change. False if there is no such space. */
export async function lockSpace(tx: Runner, space: string): Promise<boolean> {
  return (await tx.run('spaces/lock', { space })).length > 0;
}

export async function spaceNames(runner: Runner): Promise<string[]> {
  return (await runner.run<{ space: string }>('spaces/names')).map(({ space }) => space);
}
