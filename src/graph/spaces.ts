import { only, type Runner, type Transaction } from './graph.ts';

/** A change to one space, under its lock. */
export interface SpaceWrite {
  tx: Transaction;
  space: string;
  revision: number;
  /** Later than that of every earlier write to the space, whatever the clocks say. */
  recordedAt: number;
  salt: string;
  hasTombstones: boolean;
  /** The id that the owner entity has, once there is one. */
  ownerId: string;
  erasures: number;
}

/** The topic under which `Graph.commits` tells of a space's changes. */
export const writesTo = (space: string): string => `space ${space}`;

/** Locks a space, creating it if need be. Every change to content starts here. */
export function beginWrite(tx: Transaction, space: string, now: number): Promise<SpaceWrite> {
  return begin(tx, 'spaces/begin-write', space, now);
}

/** The same for what dreams and use write. It takes a recorded time, but no revision: the space has not changed. */
export function beginUpkeep(tx: Transaction, space: string, now: number): Promise<SpaceWrite> {
  return begin(tx, 'spaces/begin-upkeep', space, now);
}

/** `beginWrite` after `lockSpace`. It also tells every process that what it holds of the space may include what is now erased. */
export function beginErasure(tx: Transaction, space: string, now: number): Promise<SpaceWrite> {
  return begin(tx, 'spaces/begin-erasure', space, now);
}

async function begin(tx: Transaction, name: string, space: string, now: number): Promise<SpaceWrite> {
  tx.announce(writesTo(space));
  return { tx, space, ...only(await tx.run<Omit<SpaceWrite, 'tx' | 'space'>>(name, { space, now })) };
}

/** Locks a space without counting as a change. False if there is no such space. */
export async function lockSpace(tx: Runner, space: string): Promise<boolean> {
  return (await tx.run('spaces/lock', { space })).length > 0;
}

/** Waits for a write in hand, and has later ones recorded after `time`, so that a view as of then is final. */
export async function sealUntil(runner: Runner, space: string, time: number): Promise<void> {
  await runner.run('spaces/seal', { space, time });
}

/** Undefined if there is no such space. */
export async function spaceHead(
  runner: Runner,
  space: string,
): Promise<Pick<SpaceWrite, 'recordedAt' | 'ownerId'> | undefined> {
  return (await runner.run<SpaceWrite>('spaces/head', { space }))[0];
}

export async function spaceNames(runner: Runner): Promise<string[]> {
  return (await runner.run<{ space: string }>('spaces/names')).map(({ space }) => space);
}
