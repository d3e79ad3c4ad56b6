import { difference } from 'es-toolkit';
import { hasFaded, SOONEST_FADE_MS } from '../../src/domain/dream/vitality.ts';
import { bridgesOf, markBridges } from '../../src/graph/entity-graph.ts';
import { agedIds, archive, livesOf } from '../../src/graph/liveliness.ts';
import { decayKept } from './decay/kept.ts';
import { ifChanged } from './work/assignments.ts';
import type { PassContext } from './work/pass-context.ts';

const AT_ONCE = 200;

/** Archives the derived and kept memories that have faded. Vitality and heat follow from use and time, so they aren't stored. */
export async function decay(context: PassContext): Promise<void> {
  const { graph, clock } = context.engine;
  context.stage(0.5);
  await ifChanged(context, 'bridges', () => noteBridges(context));
  context.stage(0.6);
  await decayKept(context);
  context.stage(1);
  const now = clock.now();
  for await (const ids of context.steps(await agedIds(graph, context.space, now - SOONEST_FADE_MS), AT_ONCE)) {
    const faded = (await livesOf(graph, context.space, ids, now)).filter((life) =>
      hasFaded(life, life.importance ?? 10, now),
    );
    if (faded.length > 0) await context.commit(async (write) => ({ 'memories archived': await archive(write, faded) }));
  }
}

async function noteBridges(context: PassContext): Promise<void> {
  const { found, marked } = await bridgesOf(context.engine.graph, context.space);
  const changed = [
    ...difference(found, marked).map((id) => ({ id, bridge: true })),
    ...difference(marked, found).map((id) => ({ id, bridge: false })),
  ];
  for await (const some of context.steps(changed, AT_ONCE))
    await context.commit((write) => markBridges(write, some).then(() => ({ 'bridges marked': some.length })));
}
