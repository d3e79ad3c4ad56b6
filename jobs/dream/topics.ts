import { idsWithoutTopics, saveTopics } from '../../src/graph/material.ts';
import type { Night } from './work/night.ts';

const AT_ONCE = 50;

/** Notes the nouns and names of each new passage, from which keywords and themes are made. */
export async function topics(night: Night): Promise<void> {
  for await (const ids of night.steps(await idsWithoutTopics(night.engine.graph, night.space), AT_ONCE)) {
    const read = await night.read.material(ids);
    await night.commit((write) => saveTopics(write, read).then(() => ({ 'passages read': read.length })));
  }
}
