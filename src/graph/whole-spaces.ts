import type { Caller } from '../domain/caller.ts';
import type { Closure } from '../domain/space.ts';
import { only, type Runner, type Transaction } from './graph.ts';
import { spaceTokenOf } from './keywords.ts';
import type { SpaceWrite } from './spaces.ts';

export interface ListedSpace {
  name: string;
  changedAt?: number;
  closedFor?: Closure;
}

/** The work that has closed a space. */
export interface Closing {
  closedFor: Closure;
  /** Tells it from a later one. */
  token: string;
  /** A restore that isn't heard from by then has been cut off. */
  until: number;
}

/** The topic under which `Graph.commits` tells that some space has been closed. */
export const SPACE_CLOSED = 'closed';

export function listSpaces(
  runner: Runner,
  { spaces, prefix: opened }: Caller,
  { prefix, limit, offset }: { prefix: string; limit: number; offset: number },
): Promise<ListedSpace[]> {
  return runner.run('spaces/list', { spaces, opened: opened ?? null, prefix, limit, offset });
}

/** Creates it if need be, and locks it. */
export async function closeSpace(tx: Transaction, space: string, closing: Closing): Promise<void> {
  tx.announce(SPACE_CLOSED);
  await tx.run('spaces/close', { space, ...closing });
}

export async function closingOf(runner: Runner, space: string): Promise<Closing | undefined> {
  return (await runner.run<Closing>('spaces/closing', { space }))[0];
}

export async function closedSpaces(runner: Runner): Promise<Map<string, Closure>> {
  const rows = await runner.run<{ space: string; closedFor: Closure }>('spaces/closed');
  return new Map(rows.map(({ space, closedFor }) => [space, closedFor]));
}

/** A space of which only the audit tells holds nothing. */
export async function holdsAnything(runner: Runner, space: string): Promise<boolean> {
  const { refs } = only(await runner.run<{ refs: string[] }>('spaces/some-nodes', { space, limit: 1, events: 'NONE' }));
  return refs.length > 0;
}

/** Deletes up to `limit` of a space's facts, or when there are none, of its nodes. */
export async function deleteSome(
  tx: Runner,
  space: string,
  limit: number,
  events: 'ALL' | 'IMPORTED',
): Promise<{ finished: boolean; memoryIds: string[] }> {
  const { count } = only(await tx.run<{ count: number }>('spaces/delete-some-facts', { space, limit }));
  if (count === limit) return { finished: false, memoryIds: [] };
  const { refs, memoryIds } = only(
    await tx.run<{ refs: string[]; memoryIds: string[] }>('spaces/some-nodes', { space, limit, events }),
  );
  await tx.run('spaces/delete-nodes', { space, refs });
  return { finished: refs.length < limit, memoryIds };
}

/** Gives the write's space all that another has, and answers with its memories' ids. Undefined if that has over `most` nodes. */
export async function moveSpace(
  { tx, space: to, recordedAt }: SpaceWrite,
  from: string,
  most: number,
  jobKinds: string[],
): Promise<string[] | undefined> {
  const { refs, memoryIds } = only(
    await tx.run<{ refs: string[]; memoryIds: string[] }>('spaces/some-nodes', {
      space: from,
      limit: most + 1,
      events: 'ALL',
    }),
  );
  if (refs.length > most) return undefined;
  await tx.run('spaces/move-nodes', { to, refs, spaceToken: spaceTokenOf(to) });
  await tx.run('spaces/move-state', { from, to, recordedAt, jobKinds });
  return memoryIds;
}

export async function deleteSpace(tx: Runner, space: string): Promise<void> {
  await tx.run('spaces/delete', { space });
}

/** Opens an emptied space again if it has settings, and otherwise deletes it. */
export async function takeBackSpace(tx: Runner, space: string): Promise<void> {
  if ((await tx.run('spaces/reopen', { space })).length === 0) await deleteSpace(tx, space);
}
