import { chunk, sumBy, uniq } from 'es-toolkit';
import { digestOf } from '../../../src/domain/digest.ts';
import type { Draft } from '../../../src/domain/dream/derived.ts';
import { LATEST } from '../../../src/domain/moment.ts';
import { derivedByCacheKey, supersedeDerived } from '../../../src/graph/derived.ts';
import {
  type CacheEntry,
  cacheEntriesIn,
  cacheKeyOf,
  deleteCacheEntries,
  saveCacheEntries,
} from '../../../src/graph/dream-cache.ts';
import type { Material } from '../../../src/memory/summaries/material.ts';
import type { PassContext } from './pass-context.ts';
import { idsIn, type Output, outputOf, storeOutputs } from './store.ts';

/** One thing to be written, such as a document's summary. */
export interface Assignment {
  /** An id, a date or a hash, but never stored text. */
  key: string;
  /** What is read for it. */
  passageIds: string[];
  /** Whatever else it depends on. */
  given?: unknown;
}

export interface Course<One extends Assignment> {
  scope: string;
  wanted: One[];
  /** `passages` are those of its `passageIds` that are still current. */
  compose(assignment: One, passages: Material[]): Promise<Draft[]> | Draft[];
  /** Whether a language model would do it better than rules did. */
  usesModel: boolean;
  /** The rest may stay as they are, though they aren't wanted now. */
  keepsOthers?: boolean;
}

/** Raise it when the rules write differently, and dreams write everything again. */
const EDITION = 1;
const STEP = { assignments: 32, passages: 100, retirements: 200, comparisons: 2_000 };

/** Writes what is missing or outdated, hottest first, and retires what is no longer wanted. Each cache entry notes what it was made from. */
export async function workThrough<One extends Assignment>(context: PassContext, course: Course<One>): Promise<void> {
  const { scope, usesModel } = course;
  const entries = await cacheEntriesIn(context.engine.graph, context.space, scope);
  const model = usesModel ? context.engine.languageModel?.name : undefined;
  const due: Due<One>[] = [];
  for (const some of chunk(course.wanted, STEP.comparisons)) {
    for (const assignment of some) {
      const entry = {
        id: cacheKeyOf(scope, assignment.key),
        basis: digestOf([EDITION, assignment.passageIds, assignment.given]),
      };
      const held = entries.get(entry.id);
      entries.delete(entry.id);
      const outdated = held?.basis !== entry.basis;
      if (outdated || (model && held.author !== model && !held.erased)) due.push({ assignment, entry, outdated });
    }
    await context.giveWay();
  }
  if (!course.keepsOthers) await retire(context, [...entries.keys()]);

  const ordered = await context.read.hottestFirst(due, ({ assignment }) => assignment.passageIds);
  const meanSize = sumBy(due, ({ assignment }) => assignment.passageIds.length) / due.length;
  const size = (): number =>
    usesModel && context.modelClient.author()
      ? 1
      : Math.max(1, Math.min(STEP.assignments, Math.floor(STEP.passages / meanSize)));
  for await (const some of context.steps(ordered, size)) {
    const outputs = await compose(context, course, some);
    if (outputs.length > 0)
      await context.commit((write) => storeOutputs(write, outputs, context.signature), { adds: idsIn(outputs) });
  }
}

interface Due<One> {
  assignment: One;
  entry: CacheEntry;
  /** Otherwise it is due only because the model hasn't done it. */
  outdated: boolean;
}

async function compose<One extends Assignment>(
  context: PassContext,
  course: Course<One>,
  some: Due<One>[],
): Promise<Output[]> {
  const { modelClient } = context;
  const asking = course.usesModel ? modelClient.author() : undefined;
  const due = some.filter(({ outdated }) => outdated || asking);
  const read = await context.read.material(uniq(due.flatMap(({ assignment }) => assignment.passageIds)));
  const passages = new Map(read.map((passage) => [passage.id, passage]));
  const outputs: Output[] = [];
  for (const { assignment, entry, outdated } of due) {
    const doneBy = modelClient.watch();
    const drafts = await course.compose(
      assignment,
      assignment.passageIds.flatMap((id) => passages.get(id) ?? []),
    );
    const author = asking && doneBy();
    if (author || outdated) outputs.push(outputOf({ ...entry, author }, drafts));
  }
  return outputs;
}

async function retire(context: PassContext, cacheKeys: string[]): Promise<void> {
  for (const ids of chunk(cacheKeys, STEP.retirements)) {
    await context.commit(async (write) => {
      const held = await derivedByCacheKey(write.tx, write.space, ids, LATEST);
      await deleteCacheEntries(write, ids);
      return { 'memories retired': await supersedeDerived(write, { ids: held.map(({ id }) => id) }) };
    });
    await context.giveWay();
  }
}

/** For work that needs doing only if the space has changed since it was last finished. */
export async function ifChanged(
  context: PassContext,
  key: string,
  work: () => Promise<void>,
  otherwise?: () => Promise<void>,
): Promise<void> {
  const entry = { id: cacheKeyOf('graph', key), basis: String(context.head.revision) };
  if ((await cacheEntriesIn(context.engine.graph, context.space, 'graph')).get(entry.id)?.basis === entry.basis)
    return otherwise?.();
  await work();
  const { record, modelClient } = context;
  if (!record.unfinished && !modelClient.denied && modelClient.faults === 0)
    await context.commit((write) => saveCacheEntries(write, [entry]).then(() => ({})));
}
