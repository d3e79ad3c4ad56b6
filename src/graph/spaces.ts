import { type Action, type Author, Journal } from '../domain/audit.ts';
import { type Closure, closed } from '../domain/space.ts';
import { addEvent } from './audit.ts';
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
  quarantines: boolean;
  /** What is noted here is committed with the write, as one audit event. */
  journal: Journal;
}

/** The topic under which `Graph.commits` tells of a space's changes. */
export const writesTo = (space: string): string => `space ${space}`;

/** Locks a space, creating it if need be. Every change to content starts here. */
export function beginWrite(tx: Transaction, author: Author, action: Action, now: number): Promise<SpaceWrite> {
  return begin(tx, 'spaces/begin-write', author, action, now);
}

/** The same for what dreams and use write. It takes a recorded time, but no revision: the space has not changed. */
export function beginUpkeep(tx: Transaction, author: Author, action: Action, now: number): Promise<SpaceWrite> {
  return begin(tx, 'spaces/begin-upkeep', author, action, now);
}

/** `beginWrite` after `lockSpace`. It also tells every process that what it holds of the space may include what is now erased. */
export function beginErasure(tx: Transaction, author: Author, action: Action, now: number): Promise<SpaceWrite> {
  return begin(tx, 'spaces/begin-erasure', author, action, now);
}

type Head = Pick<SpaceWrite, 'recordedAt' | 'ownerId' | 'salt' | 'hasTombstones' | 'erasures'>;
type Beginning = `spaces/begin-${'write' | 'upkeep' | 'erasure'}`;

async function begin(
  tx: Transaction,
  name: Beginning,
  author: Author,
  action: Action,
  now: number,
): Promise<SpaceWrite> {
  const { space } = author;
  type Row = Omit<SpaceWrite, 'tx' | 'space' | 'journal'> & { closedFor?: Closure };
  const { closedFor, ...state } = only(await tx.run<Row>(name, { space, now }));
  if (closedFor) throw closed(closedFor);
  const journal = new Journal();
  tx.announce(writesTo(space));
  tx.beforeCommit(() => addEvent(tx, author, action, state.recordedAt, journal.changes));
  return { tx, space, journal, ...state };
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
export async function spaceHead(runner: Runner, space: string): Promise<Head | undefined> {
  return (await runner.run<Head>('spaces/head', { space }))[0];
}

export async function spaceNames(runner: Runner): Promise<string[]> {
  return (await runner.run<{ space: string }>('spaces/names')).map(({ space }) => space);
}
