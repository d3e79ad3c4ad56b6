import { countBy } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { forItem } from '../../domain/errors.ts';
import type { Document } from '../../domain/memory.ts';
import { beginWrite } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { extractJobs } from '../extraction/jobs.ts';
import { syncJobs } from '../indexing/jobs.ts';
import { applyPlans } from './apply.ts';
import { type Draft, draftDocuments } from './draft.ts';
import { forgiveErased, withoutErased } from './erased-content.ts';
import { readHeld } from './held.ts';
import { checkDocuments, type DocumentInput } from './input.ts';
import { maskDocument, masked } from './mask.ts';
import { type Plan, planDocument } from './plan.ts';
import { renameTexts } from './rename.ts';

const SHORTENED = 'What was erased under this key was left out.';

export interface Remembered {
  outcome: Plan['outcome'] | 'ERASED';
  document?: Document;
  notices: string[];
}

/** Stores documents, their passages and their jobs in one transaction. */
export async function remember(
  { graph, queue, clock, admission }: Engine,
  author: Author,
  inputs: DocumentInput[],
  evenIfErased: boolean,
): Promise<Remembered[]> {
  const { space } = author;
  checkDocuments(inputs);
  if (inputs.length === 0) return [];
  await admission.checkRoom(space);
  const safe = await masked(graph, space, inputs, maskDocument, 'documents');
  const drafts = await draftDocuments(safe.map(({ input }) => input));
  return graph.transaction(async (tx) => {
    const now = clock.now();
    const write = await beginWrite(tx, author, 'REMEMBER', now);
    const results = drafts.map((): Remembered => ({ outcome: 'ERASED', notices: [] }));
    const outdated = [await renameTexts(write, drafts)];
    const changes: string[][] = [];
    if (evenIfErased) outdated.push(await forgiveErased(write, drafts));
    for (const round of inRounds(await withoutErased(write, drafts))) {
      const held = await readHeld(write, round);
      const plans = round.map((draft) => {
        const plan = forItem('documents', draft.index, () =>
          planDocument(write, draft, held.get(draft.input.key ?? undefined), now),
        );
        const notices = noticesOf(plan, safe[draft.index]?.found ?? []);
        results[draft.index] = { ...plan, notices: draft.isShortened ? [...notices, SHORTENED] : notices };
        changes.push([...plan.added, ...plan.expired].map(({ id }) => id));
        return plan;
      });
      outdated.push(
        await applyPlans(
          write,
          plans.filter(({ outcome }) => outcome !== 'UNCHANGED'),
        ),
      );
    }
    queue.enqueue(tx, [...syncJobs(space, [...new Set(outdated.flat())]), ...extractJobs(space, changes)]);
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

export function noticesOf({ added }: Pick<Plan, 'added'>, credentials: string[]): string[] {
  const kinds = Object.entries(countBy(credentials, (kind) => kind)).map(([kind, count]) => `${kind} (${count})`);
  const held = added.filter(({ quarantine }) => quarantine).length;
  return [
    kinds.length > 0 && `Masked before storing: ${kinds.join(', ')}.`,
    held > 0 &&
      `Quarantined for reading like instructions to a model: ${held} of its passages. Review them in "quarantine".`,
  ].filter((notice) => notice !== false);
}
