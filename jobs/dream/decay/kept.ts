import { hasFaded, PROMOTING_HEAT, SOONEST_FADE_MS } from '../../../src/domain/dream/vitality.ts';
import type { Runner } from '../../../src/graph/graph.ts';
import { agedKeptIds, keptById, latelyUsedIds, promoteNotes } from '../../../src/graph/kept.ts';
import { heatsOf, livesOf } from '../../../src/graph/liveliness.ts';
import { setArchived } from '../../../src/memory/kept/write.ts';
import { importanceOf } from '../../../src/memory/summaries/importance.ts';
import type { PassContext } from '../work/pass-context.ts';

const AT_ONCE = 50;
const MOST_PROMOTED = 1_000;

/** Promotes the notes that are much used, and archives what agents have kept and nobody has wanted. */
export async function decayKept(context: PassContext): Promise<void> {
  const { engine, space } = context;
  const { graph, clock } = engine;
  const now = clock.now();
  const used = await latelyUsedIds(graph, space, MOST_PROMOTED, true);
  const heats = used.length > 0 ? await heatsOf(graph, space, used, now) : [];
  const hot = heats.flatMap(([id, heat]) => (heat >= PROMOTING_HEAT ? id : []));
  if (hot.length > 0) await context.commit(async (write) => ({ 'notes promoted': await promoteNotes(write, hot) }));

  for await (const ids of context.steps(await agedKeptIds(graph, space, now - SOONEST_FADE_MS), AT_ONCE)) {
    const faded = await fadedAmong(graph, space, ids, now);
    if (faded.length === 0) continue;
    await context.commit(
      async (write) => {
        // One may have been used, pinned or edited meanwhile.
        const still = await fadedAmong(write.tx, space, faded, now);
        return { 'memories archived': await setArchived({ ...write, engine }, still, true) };
      },
      { changesSpace: true },
    );
  }
}

async function fadedAmong(runner: Runner, space: string, ids: string[], now: number): Promise<string[]> {
  const things = await keptById(runner, space, ids);
  const passageIds = things.flatMap(({ passages }) => passages.map(({ id }) => id));
  const lives = new Map((await livesOf(runner, space, passageIds, now)).map((life) => [life.id, life]));
  const isFaded = ({ id, text }: { id: string; text: string }): boolean => {
    const life = lives.get(id);
    return life !== undefined && hasFaded(life, importanceOf(text), now);
  };
  return things.filter(({ pinned, passages }) => !pinned && passages.every(isFaded)).map(({ id }) => id);
}
