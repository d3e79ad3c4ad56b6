import { randomUUID } from 'node:crypto';
import type { Commit, NewJob } from '../../../jobs/queue/job.ts';
import type { Author } from '../../domain/audit.ts';
import { badInput } from '../../domain/errors.ts';
import { addEvent } from '../../graph/audit.ts';
import type { Transaction } from '../../graph/graph.ts';
import { oweScrub } from '../../graph/scrub.ts';
import { lockSpace, writesTo } from '../../graph/spaces.ts';
import { closeSpace, closingOf, deleteSome, deleteSpace, takeBackSpace } from '../../graph/whole-spaces.ts';
import { DREAM } from '../dreams/dreams.ts';
import type { Engine } from '../engine.ts';
import { purgeJobs, REBUILD_VECTORS, SYNC_VECTORS } from '../indexing/jobs.ts';
import { dropFromMemory } from './destroy.ts';

/** Goes on with the closing whose token is its first id. Then come the actor and the key that asked for it, if any did. */
export const CLEAR_SPACE = 'clear-space';
const AT_ONCE = 2_000;
/** They may be writing vectors. Left to run, they find their memories gone, and take those out again. */
const KEPT_JOBS = [SYNC_VECTORS, REBUILD_VECTORS, DREAM, CLEAR_SPACE];

type Asker = Omit<Author, 'space'>;

export function clearingJob(space: string, token: string, delayMs: number, asker?: Asker): NewJob {
  const ids = [token, asker?.actor ?? [], asker?.keyId ?? []].flat();
  return { space, kind: CLEAR_SPACE, ids, delayMs, urgent: delayMs === 0 };
}

/** A small space goes in one transaction. A large one is closed at once, and jobs delete it. False if there was none. */
export function eraseSpace(engine: Engine, author: Author, name: string): Promise<boolean> {
  const { space } = author;
  if (name !== space)
    throw badInput(`name isn't "${space}", the space that this request works in. Give the same in both, to be sure.`);
  return engine.graph.transaction(async (tx) => {
    if (!(await lockSpace(tx, space))) return false;
    await clearSome(engine, tx, space, randomUUID(), author);
    return true;
  });
}

export function goOnClearing(engine: Engine, space: string, [token = '', actor, keyId]: string[]): Commit {
  return async (tx) => {
    await lockSpace(tx, space);
    const closing = await closingOf(tx, space);
    if (closing?.token !== token) return;
    const waitMs = closing.until - engine.clock.now();
    if (closing.closedFor === 'RESTORE' && waitMs > 0) engine.queue.enqueue(tx, [clearingJob(space, token, waitMs)]);
    else await clearSome(engine, tx, space, token, actor === undefined ? undefined : { actor, keyId });
  };
}

/** With no asker, it takes back a restore that failed, and leaves the audit and the settings that were there before. */
export async function clearSome(
  engine: Engine,
  tx: Transaction,
  space: string,
  token: string,
  asker?: Asker,
): Promise<void> {
  const { queue, clock } = engine;
  await closeSpace(tx, space, { closedFor: 'ERASURE', token, until: clock.now() });
  tx.announce(writesTo(space));
  const noJobsLeft = (await queue.cancelSome(tx, space, KEPT_JOBS, AT_ONCE)) < AT_ONCE;
  const { finished, memoryIds } = noJobsLeft
    ? await deleteSome(tx, space, AT_ONCE, asker ? 'ALL' : 'IMPORTED')
    : { finished: false, memoryIds: [] };
  queue.enqueue(tx, [...purgeJobs(space, memoryIds), ...(finished ? [] : [clearingJob(space, token, 0, asker)])]);
  oweScrub(tx, () => clock.now());
  if (!finished) return;
  await queue.retry(tx, space);
  await (asker ? deleteSpace : takeBackSpace)(tx, space);
  if (asker)
    addEvent(tx, { ...asker, space }, 'ERASE', clock.now(), [{ subject: 'SPACE', id: space, after: 'ERASED' }]);
  tx.afterCommit(() => dropFromMemory(engine, space));
}
