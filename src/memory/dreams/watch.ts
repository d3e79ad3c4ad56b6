import { isEqual } from 'es-toolkit';
import { type Dream, isOver } from '../../domain/dream/dream.ts';
import { dreamsOf, listDreams } from '../../graph/dreams.ts';
import type { Engine } from '../engine.ts';
import { follow } from '../follow.ts';
import { requiredDream } from './dreams.ts';

/** More dreams than this don't pass between two reads, unless the subscriber is very slow. */
const LATEST_READ = 10;

/** One dream's state, then each change until it ends. With no id, those under way and all that come. */
export async function watchDreams(
  engine: Engine,
  space: string,
  id: string | undefined,
): Promise<AsyncIterableIterator<Dream>> {
  const { graph } = engine;
  const read = async (): Promise<Dream[]> =>
    id === undefined
      ? (await listDreams(graph, space, { limit: LATEST_READ })).reverse()
      : [await requiredDream(graph, space, id)];
  const past = (await read()).filter(isOver);
  let shown = id === undefined ? past : [];
  return follow(engine, dreamsOf(space), async () => {
    if (id !== undefined && shown.some(isOver)) return undefined;
    const before = shown;
    shown = await read();
    return shown.filter((dream) => !before.some((other) => isEqual(dream, other)));
  });
}
