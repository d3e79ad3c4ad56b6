import type { Fact } from '../../domain/facts/fact.ts';
import { NEVER } from '../../domain/moment.ts';
import { factsChanged } from '../../graph/facts.ts';
import { memberIdsOf } from '../../graph/merges.ts';
import { lockSpace, spaceHead, writesTo } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { findEntity } from '../entities/find.ts';
import { follow } from '../follow.ts';

export interface FactChange {
  knownAt: number;
  recorded: Fact[];
  expired: Fact[];
  erased: boolean;
}

export async function watchFacts(
  engine: Engine,
  space: string,
  name: string | undefined,
): Promise<AsyncIterableIterator<FactChange>> {
  const watched = watcherOf(engine, space, name);
  await watched();
  const { graph } = engine;
  let after: number | undefined;
  let seen: { ownerId: string; erasures: number } | undefined;
  return follow(engine, writesTo(space), async () => {
    const [since, before] = [after, seen];
    const head = await spaceHead(graph, space);
    const until = head?.recordedAt ?? since ?? -NEVER;
    [after, seen] = [until, head];
    // A space that was erased whole has another owner, or none.
    const erased = before ? before.ownerId !== head?.ownerId || before.erasures !== head.erasures : false;
    if (since === undefined) return [{ knownAt: Math.max(until, 0), recorded: [], expired: [], erased }];
    if (until <= since && !erased) return [];
    // A commit shows piece by piece, and is whole once it gives up the lock.
    await lockSpace(graph, space);
    const change = changeOf(await factsChanged(graph, space, await watched(), since, until), since, until);
    return change.recorded.length + change.expired.length > 0 || erased ? [{ ...change, erased }] : [];
  });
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

/** A version that came and went in between was never shown, so it is left out. */
function changeOf(facts: Fact[], after: number, until: number): Omit<FactChange, 'erased'> {
  const gone = ({ expiredAt = NEVER }: Fact): boolean => expiredAt <= until;
  return {
    knownAt: until,
    recorded: facts.filter((fact) => fact.recordedAt > after && !gone(fact)),
    expired: facts.filter((fact) => fact.recordedAt <= after && gone(fact)),
  };
}
