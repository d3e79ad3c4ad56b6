import { type Kept, stateOf, textOf } from '../../../src/domain/kept/kept.ts';
import { cacheEntriesIn, cacheKeyOf, saveCacheEntries } from '../../../src/graph/dream-cache.ts';
import { keptById, listKept } from '../../../src/graph/kept.ts';
import { notesNear, shownNote, statesFacts } from '../../../src/memory/kept/consolidation.ts';
import { setArchived } from '../../../src/memory/kept/write.ts';
import { reconcile } from '../prompts/reconcile.ts';
import type { PassContext } from '../work/pass-context.ts';

const SCOPE = 'note';
const LATEST_NOTES = 200;

/**
 * Has the model weigh each new note against earlier ones, for the repeats and corrections that rules didn't see at the write.
 * It rewrites nothing: the note that loses is archived, which can be undone.
 */
export async function consolidateNotes(context: PassContext): Promise<void> {
  const { engine, space, modelClient } = context;
  if (!engine.languageModel) return;
  const entries = await cacheEntriesIn(engine.graph, space, SCOPE);
  const notes = await listKept(engine.graph, space, { kinds: ['NOTE'], states: ['ACTIVE'], limit: LATEST_NOTES });
  const due = notes.filter(({ id, version }) => entries.get(cacheKeyOf(SCOPE, id))?.basis !== String(version));
  for await (const [note] of context.steps(due.reverse(), 1)) {
    const author = modelClient.author();
    if (!note || !author) break;
    const doneBy = modelClient.watch();
    const pair = await judge(context, note);
    if (!doneBy()) continue;
    await context.commit(
      async (write) => {
        await saveCacheEntries(write, [{ id: cacheKeyOf(SCOPE, note.id), basis: String(note.version), author }]);
        const current = await keptById(
          write.tx,
          space,
          pair.map(({ id }) => id),
        );
        const stands =
          current.length === 2 &&
          current.every((one, at) => one.recordedAt === pair[at]?.recordedAt && stateOf(one) === 'ACTIVE');
        return {
          'memories archived': stands ? await setArchived({ ...write, engine }, [current[0]?.id as string], true) : 0,
        };
      },
      { changesSpace: pair.length > 0 },
    );
  }
}

/** The note that loses and the one that stands for it, or neither. */
async function judge({ engine, space, modelClient }: PassContext, note: Kept): Promise<Kept[]> {
  const near = await notesNear(engine.graph, space, textOf(note));
  const earlier = near.filter((other) => other.recordedAt < note.recordedAt && stateOf(other) === 'ACTIVE');
  if (earlier.length === 0) return [];
  const verdict = await modelClient.ask((model) => reconcile(model, shownNote(note), earlier.map(shownNote)));
  if (verdict?.action !== 'NOOP' && verdict?.action !== 'DELETE') return [];
  const other = earlier[verdict.index] as Kept;
  const [loser, heir] = verdict.action === 'NOOP' ? [note, other] : [other, note];
  return loser.pinned || (await statesFacts(loser)) ? [] : [loser, heir];
}
