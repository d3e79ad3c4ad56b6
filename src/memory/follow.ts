import type { Engine } from './engine.ts';

/** Other processes' commits are seen this often. This one's are seen at once. */
const POLL_MS = 1_000;

/**
 * Events for a subscriber. `read` gives those since it was last called, or undefined when no more will come. Nothing is
 * queued: it is called when the subscriber asks for more, so a slow or vanished one costs nothing.
 */
export function follow<Event>(
  { graph, clock }: Engine,
  topic: string,
  read: () => Promise<Event[] | undefined>,
): AsyncIterableIterator<Event> {
  let stopped = false;
  let waking = new AbortController();
  const wake = (): void => waking.abort();
  async function* events(): AsyncGenerator<Event, undefined> {
    graph.commits.on(topic, wake);
    try {
      while (!stopped) {
        waking = new AbortController();
        const news = await read();
        if (!news) return;
        yield* news;
        if (news.length === 0 && !stopped) await clock.sleep(POLL_MS, waking.signal);
      }
    } finally {
      graph.commits.off(topic, wake);
    }
  }
  const generator = events();
  const iterator: AsyncIterableIterator<Event> = {
    next: () => generator.next(),
    // A generator hears of `return` only at a `yield`, which may never come.
    return: () => {
      stopped = true;
      wake();
      return generator.return(undefined);
    },
    [Symbol.asyncIterator]: () => iterator,
  };
  return iterator;
}
