import type { Fact } from '../../domain/facts/fact.ts';
import { NEVER } from '../../domain/moment.ts';
import { factsChanged } from '../../graph/facts.ts';
import { memberIdsOf } from '../../graph/merges.ts';
import { lockSpace, spaceHead, writesTo } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { findEntity } from '../entities/find.ts';

export interface FactChange {
  knownAt: number;
  recorded: Fact[];
  expired: Fact[];
}

/** Other processes' writes are seen this often. This one's are seen at once. */
const POLL_MS = 1_000;

/** Nothing is queued for a subscriber: each change is read when it asks for the next, so a slow one costs nothing. */
export async function watchFacts(
  engine: Engine,
  space: string,
  name: string | undefined,
): Promise<AsyncIterableIterator<FactChange>> {
  const watched = watcherOf(engine, space, name);
  await watched();
  const stopped = new AbortController();
  const changes = follow(engine, space, watched, stopped.signal);
  const iterator: AsyncIterableIterator<FactChange> = {
    next: () => changes.next(),
    // A generator hears of `return` only at a `yield`, which may never come.
    return: () => {
      stopped.abort();
      return changes.return(undefined);
    },
    [Symbol.asyncIterator]: () => iterator,
  };
  return iterator;
}

/** The ids whose facts count, or undefined for all. A name is followed from when it first means an entity. */
function watcherOf({ graph }: Engine, space: string, name: string | undefined): () => Promise<string[] | undefined> {
  let id: string | undefined;
  return async () => {
    if (name === undefined) return undefined;
    const match =
      (id && (await findEntity(graph, space, 'entity', id))) || (await findEntity(graph, space, 'entity', name));
    id = match?.entity.id;
    return match ? memberIdsOf(graph, space, [match.root.id]) : [];
  };
}

async function* follow(
  { graph, clock }: Engine,
  space: string,
  watched: () => Promise<string[] | undefined>,
  stopped: AbortSignal,
): AsyncGenerator<FactChange, undefined> {
  let waking = new AbortController();
  const wake = (): void => waking.abort();
  graph.commits.on(writesTo(space), wake);
  stopped.addEventListener('abort', wake);
  try {
    let after = (await spaceHead(graph, space))?.recordedAt ?? -NEVER;
    yield { knownAt: Math.max(after, 0), recorded: [], expired: [] };
    while (!stopped.aborted) {
      waking = new AbortController();
      const until = (await spaceHead(graph, space))?.recordedAt ?? after;
      if (until > after) {
        // A commit shows piece by piece, and is whole once it gives up the lock.
        await lockSpace(graph, space);
        const change = changeOf(await factsChanged(graph, space, await watched(), after, until), after, until);
        after = until;
        if (change.recorded.length + change.expired.length > 0) yield change;
      }
      await clock.sleep(POLL_MS, waking.signal);
    }
  } finally {
    graph.commits.off(writesTo(space), wake);
  }
}

/** A version that came and went in between was never shown, so it is left out. */
function changeOf(facts: Fact[], after: number, until: number): FactChange {
  const gone = ({ expiredAt = NEVER }: Fact): boolean => expiredAt <= until;
  return {
    knownAt: until,
    recorded: facts.filter((fact) => fact.recordedAt > after && !gone(fact)),
    expired: facts.filter((fact) => fact.recordedAt <= after && gone(fact)),
  };
}
