import { setImmediate } from 'node:timers/promises';
import { sumBy, zip } from 'es-toolkit';
import { type NameVector, saveNameVectors, storedNameVectors, unlinkedNames } from '../../src/graph/similar.ts';
import { NameIndex } from '../../src/vectors/embedded/name-index.ts';
import type { PassContext } from './work/pass-context.ts';

const SIMILAR_COSINE = 0.8;
/** Numbered names are all alike, and would each be linked to all the rest. */
const MOST_LINKS = 5;
const AT_ONCE = 48;

/** Joins entities whose names are alike with SIMILAR_TO. Each name is embedded once, and compared with all before it. */
export async function linkEntities(context: PassContext): Promise<void> {
  const { graph, vectors } = context.engine;
  const { embedder } = vectors;
  const unlinked = await unlinkedNames(graph, context.space, embedder.name);
  if (unlinked.length === 0) return;
  const index = await NameIndex.create((await vectors.open()).dimensions);
  for await (const page of storedNameVectors(graph, context.space, embedder.name)) {
    for (const { id, vector } of page) index.restore(id, vector);
    await context.giveWay();
  }
  for await (const some of context.steps(unlinked, AT_ONCE)) {
    const rows: NameVector[] = [];
    for (const [{ id, name }, vector] of zip(some, await embedder.embed(some.map(({ name }) => name)))) {
      const similar = index.near(vector, SIMILAR_COSINE, MOST_LINKS);
      rows.push({ id, name, similar, vector: index.add(id, vector) });
      await setImmediate();
    }
    await context.commit(async (write) => {
      await saveNameVectors(write, embedder.name, rows);
      return { 'names linked': sumBy(rows, ({ similar }) => similar.length) };
    });
  }
}
