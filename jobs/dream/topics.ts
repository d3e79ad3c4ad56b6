import { idsWithoutTopics, saveTopics } from '../../src/graph/material.ts';
import type { PassContext } from './work/pass-context.ts';

const AT_ONCE = 50;

/** Notes the nouns and names of each new passage, from which keywords and themes are made. */
export async function topics(context: PassContext): Promise<void> {
  for await (const ids of context.steps(await idsWithoutTopics(context.engine.graph, context.space), AT_ONCE)) {
    const read = await context.read.material(ids);
    await context.commit((write) => saveTopics(write, read).then(() => ({ 'passages read': read.length })));
  }
}
