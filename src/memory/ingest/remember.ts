import { forItem } from '../../domain/errors.ts';
import type { Document } from '../../domain/memory.ts';
import { saveDocuments } from '../../graph/documents.ts';
import { addPassages, expireMemories, markStale, relink } from '../../graph/memories.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { extractJobs } from '../extraction/jobs.ts';
import { syncJobs } from '../indexing/jobs.ts';
import { type Draft, draftDocuments } from './draft.ts';
import { withoutErased } from './erased-content.ts';
import { readHeld } from './held.ts';
import type { DocumentInput } from './input.ts';
import { type Plan, planDocument } from './plan.ts';

export interface Remembered {
  outcome: Plan['outcome'] | 'ERASED';
  document?: Document;
}

/** Stores documents, their passages and their jobs in one transaction. */
export async function remember(
  { graph, queue, clock }: Engine,
  space: string,
  inputs: DocumentInput[],
): Promise<Remembered[]> {
  const drafts = await draftDocuments(inputs);
  if (drafts.length === 0) return [];
  return graph.transaction(async (tx) => {
    const now = clock.now();
    const write = await beginWrite(tx, space, now);
    const results = drafts.map((): Remembered => ({ outcome: 'ERASED' }));
    const outdated: string[][] = [];
    const changes: string[][] = [];
    for (const round of inRounds(await withoutErased(write, drafts))) {
      const held = await readHeld(write, round);
      const plans = round.map((draft) => {
        const plan = forItem('documents', draft.index, () =>
          planDocument(write, draft, held.get(draft.input.key ?? undefined), now),
        );
        results[draft.index] = plan;
        changes.push([...plan.added, ...plan.expired].map(({ id }) => id));
        return plan;
      });
      outdated.push(
        await apply(
          write,
          plans.filter(({ outcome }) => outcome !== 'UNCHANGED'),
        ),
      );
    }
    await queue.enqueue(tx, [...syncJobs(space, [...new Set(outdated.flat())]), ...extractJobs(space, changes)]);
    return results;
  });
}

/** A key that comes twice in a batch goes into the next round, which sees what the first one wrote. */
function inRounds(drafts: Draft[]): Draft[][] {
  const rounds: Draft[][] = [];
  const seen = new Map<string, number>();
  for (const draft of drafts) {
    const { key } = draft.input;
    const round = key == null ? 0 : (seen.get(key) ?? 0);
    if (key != null) seen.set(key, round + 1);
    rounds[round] ??= [];
    rounds[round].push(draft);
  }
  return rounds;
}

/** Returns the ids of the memories whose vectors must follow. */
async function apply(write: SpaceWrite, plans: Plan[]): Promise<string[]> {
  if (plans.length === 0) return [];
  const documents = plans.map(({ document }) => document);
  const added = plans.flatMap((plan) => plan.added);
  const expired = plans.flatMap((plan) => plan.expired);
  await saveDocuments(write, documents);
  await expireMemories(
    write,
    expired.map(({ id }) => id),
  );
  await addPassages(write, added);
  await relink(write, [...added, ...expired]);
  const retagged = await markStale(
    write,
    documents.filter((document) => document.retagged).map(({ id }) => id),
  );
  return [...[...added, ...expired].map(({ id }) => id), ...retagged];
}
