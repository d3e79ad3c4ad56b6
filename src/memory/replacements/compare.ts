import { noop } from 'es-toolkit';
import type { Commit } from '../../../jobs/queue/job.ts';
import { byItself } from '../../domain/audit.ts';
import { type Opening, openingOf } from '../../graph/corpus.ts';
import { standingOfPassages } from '../../graph/extraction.ts';
import type { Transaction } from '../../graph/graph.ts';
import { markCompared, saveReplacements, uncomparedPassages } from '../../graph/replacements.ts';
import { beginWrite, lockSpace } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { REBUILD_VECTORS, SYNC_VECTORS } from '../indexing/jobs.ts';
import { findReplacements } from './find.ts';
import { COMPARE, compareJob, endFactsJobs, PASSAGES_PER_COMPARISON } from './jobs.ts';
import type { Judged } from './judge.ts';
import { Neighbours } from './neighbours.ts';
import { newReplacements } from './record.ts';

const INDEXING = [SYNC_VECTORS, REBUILD_VECTORS];
/** It sorts after every id. */
const LAST_ID = '~';

/** For an indexing job's commit. Comparing waits for the last of them, so that an import is searchable no later for it. */
export async function compareWhenIndexed({ queue }: Engine, tx: Transaction, space: string): Promise<void> {
  if (!(await queue.has(tx, space, INDEXING, ['QUEUED']))) queue.enqueue(tx, [compareJob(space)]);
}

/** The next passages that haven't been compared. */
export async function compareNext(engine: Engine, space: string): Promise<Commit> {
  const { graph, queue } = engine;
  const opening = await wholeOpening(engine, space);
  if (!opening || (await queue.has(graph, space, INDEXING, ['QUEUED', 'RUNNING']))) return noop;
  const next = await uncomparedPassages(graph, space, opening.revision, PASSAGES_PER_COMPARISON);
  if (next.length === 0) return noop;
  const found = await find(
    engine,
    space,
    opening,
    next.map(({ id }) => id),
  );
  return async (tx) => {
    await record(engine, tx, space, found);
    const last = next[PASSAGES_PER_COMPARISON - 1];
    markCompared(tx, space, opening.ownerId, last ?? { revision: opening.revision, id: LAST_ID });
    if (last && !(await queue.has(tx, space, [COMPARE], ['QUEUED']))) queue.enqueue(tx, [compareJob(space)]);
  };
}

export async function compareAgain(engine: Engine, space: string, ids: string[]): Promise<Commit> {
  const opening = await wholeOpening(engine, space);
  if (!opening) return noop;
  const found = await find(engine, space, opening, ids);
  return (tx) => record(engine, tx, space, found);
}

/** A commit shows piece by piece, and the lock waits until it is whole. */
function wholeOpening({ graph }: Engine, space: string): Promise<Opening | undefined> {
  return graph.transaction(async (tx) =>
    (await lockSpace(tx, space)) ? await openingOf(tx, space, REBUILD_VECTORS) : undefined,
  );
}

function find(engine: Engine, space: string, opening: Opening, ids: string[]): Promise<Judged[]> {
  return engine.vectors.use(({ name }) =>
    findReplacements(engine, space, new Neighbours(engine, { collection: name, space }, opening), ids),
  );
}

/** Reading was done outside the lock, so the passages are looked at again inside it. */
async function record({ queue, clock }: Engine, tx: Transaction, space: string, found: Judged[]): Promise<void> {
  if (found.length === 0 || !(await lockSpace(tx, space))) return;
  const idsOf = ({ earlier, later }: Judged): string[] => [earlier.memory.id, later.memory.id];
  const { current } = await standingOfPassages(tx, space, found.flatMap(idsOf));
  const standing = found.filter((one) => idsOf(one).every((id) => current.has(id)));
  const added = await newReplacements(tx, space, standing, clock.now());
  if (added.length === 0) return;
  await saveReplacements(await beginWrite(tx, byItself(space), 'EXTRACT', clock.now()), added);
  queue.enqueue(tx, endFactsJobs(space, added));
}
