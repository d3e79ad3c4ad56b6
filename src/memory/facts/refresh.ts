import { isEqual, uniq, uniqBy } from 'es-toolkit';
import { type Assertion, type Fact, type Triple, tripleKey } from '../../domain/facts/fact.ts';
import { sortKeyOf } from '../../domain/facts/order.ts';
import { versionsSince } from '../../domain/facts/versions.ts';
import { type Scope, World } from '../../domain/facts/world.ts';
import { assertionsIn, triplesOfEntities } from '../../graph/assertions.ts';
import { supersedeDerived } from '../../graph/derived.ts';
import { addFacts, deleteFacts, factsIn, updateFacts } from '../../graph/facts.ts';
import { familiesOf, memberIdsOf } from '../../graph/merges.ts';
import { definitionsOf } from '../../graph/predicates.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { builtIn } from '../../language/predicates/built-in.ts';

export interface Refreshed {
  /** Every version that was looked at, as it now stands. */
  facts: Fact[];
  assertions: Assertion[];
  /** Those that only an erasure's replay takes away. */
  deleted: Fact[];
}

/** What an erasure took out of the past. */
export interface Replay {
  since: number;
  erasedIds: Set<string>;
}

/** Makes the facts of these triples, and of all that they compete with, follow from the stored assertions. */
export async function refreshFacts(write: SpaceWrite, triples: Triple[], replay?: Replay): Promise<Refreshed> {
  if (triples.length === 0) return { facts: [], assertions: [], deleted: [] };
  const since = replay?.since ?? write.recordedAt;
  const world = new World(await definitionsOf(write.tx, write.space), builtIn);
  const { assertions, scopes } = await gather(write, world, triples, since);
  const stored = await factsIn(write, scopes, since);
  await meet(write, world, stored);

  const remaining = stored.map((fact) => ({
    ...fact,
    assertionIds: fact.assertionIds.filter((id) => !replay?.erasedIds.has(id)),
  }));
  const facts = versionsSince(since, assertions, remaining, world);
  const [before, after] = [new Map(stored.map((fact) => [fact.id, fact])), new Set(facts.map(({ id }) => id))];
  const deleted = stored.filter(({ id }) => !after.has(id));
  const { nameOf } = world.at(since);
  await deleteFacts(
    write,
    deleted.map(({ id }) => id),
  );
  await updateFacts(
    write,
    facts.filter((fact) => differs(fact, before.get(fact.id) ?? fact)),
  );
  await addFacts(
    write,
    facts.filter(({ id }) => !before.has(id)).map((fact) => ({ ...fact, sortKey: sortKeyOf(fact, nameOf) })),
  );
  const givenUp = facts.filter(({ id, expiredAt }) => expiredAt === write.recordedAt && before.has(id));
  const idsOf = (some: Fact[]): string[] => some.map(({ id }) => id);
  write.journal.note('FACT', idsOf(deleted), { after: 'ERASED' });
  write.journal.note('FACT', idsOf(givenUp), { before: 'BELIEVED', after: 'EXPIRED' });
  for (const { id, expiredAt } of facts.filter(({ id }) => !before.has(id)))
    write.journal.note('FACT', [id], { after: expiredAt === undefined ? 'BELIEVED' : 'EXPIRED' });
  await supersedeDerived(write, { assertionIds: givenUp.flatMap(({ assertionIds }) => assertionIds) });
  return { facts, assertions, deleted };
}

/** After a merge or its undoing. */
export async function refreshEntities(write: SpaceWrite, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await refreshFacts(write, await triplesOfEntities(write, await memberIdsOf(write.tx, write.space, ids)));
}

function differs(a: Fact, b: Fact): boolean {
  const changeable = ({ expiredAt, replacedBy, assertionIds }: Fact): unknown[] => [
    expiredAt,
    replacedBy,
    assertionIds,
  ];
  return !isEqual(changeable(a), changeable(b));
}

/** Rivals can have rivals of their own, as when each spouse has one marriage at a time. So it reads until nothing is new. */
async function gather(
  write: SpaceWrite,
  world: World,
  triples: Triple[],
  since: number,
): Promise<{ assertions: Assertion[]; scopes: Scope[] }> {
  const scopes = new Map<string, Scope>();
  const assertions = new Map<string, Assertion>();
  for (let frontier = triples; frontier.length > 0; ) {
    await meet(write, world, frontier);
    const unread: Scope[] = [];
    for (const scope of uniqBy(frontier, tripleKey).flatMap((triple) => world.scopesOf(triple))) {
      const key = JSON.stringify([scope.predicate, scope.subjectId, scope.objectId]);
      if (!scopes.has(key)) unread.push(scope);
      scopes.set(key, scope);
    }
    const found = unread.length > 0 ? await assertionsIn(write, unread, since) : [];
    for (const assertion of found) assertions.set(assertion.id, assertion);
    frontier = found;
  }
  return { assertions: [...assertions.values()], scopes: [...scopes.values()] };
}

async function meet({ tx, space }: SpaceWrite, world: World, triples: Triple[]): Promise<void> {
  const strangers = uniq(triples.flatMap(({ subjectId, objectId }) => [subjectId, objectId])).filter(
    (id) => !world.knows(id),
  );
  for (const family of await familiesOf(tx, space, strangers)) world.addFamily(family);
}
