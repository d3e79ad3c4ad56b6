import { createHash } from 'node:crypto';
import { groupBy, union, uniq } from 'es-toolkit';
import { derive, type Standing, tripleOf } from './derive/derive.ts';
import { type Assertion, type Belief, type Bound, type Fact, heldAt, tripleKey } from './fact.ts';
import { timesOf, type World } from './world.ts';

/**
 * The versions of some facts, as they must be from the recorded time `since` on. With the present time, that follows
 * a change. With an earlier one, it replays history as if erased assertions had never been made.
 */
export function versionsSince(since: number, assertions: Assertion[], stored: Fact[], world: World): Fact[] {
  const assertionsBy = groupBy(assertions, (assertion) => world.groupKeyOf(assertion));
  const storedBy = groupBy(stored, (fact) => world.groupKeyOf(fact));
  return union(Object.keys(assertionsBy), Object.keys(storedBy)).flatMap((key) => {
    const [said, versions] = [assertionsBy[key] ?? [], storedBy[key] ?? []];
    const facts = rewound(versions, since, said);
    const changes = [...said.flatMap(timesOf), ...world.changesFor([...said, ...versions])];
    for (const time of uniq([since, ...changes.filter((change) => change > since)]).sort((a, b) => a - b))
      advance(facts, said, time, world.at(time));
    return facts;
  });
}

function rewound(versions: Fact[], since: number, assertions: Assertion[]): Fact[] {
  const later = new Set(assertions.filter(({ recordedAt }) => recordedAt >= since).map(({ id }) => id));
  return versions
    .filter(({ recordedAt }) => recordedAt < since)
    .map((fact) =>
      heldAt(fact, since - 1)
        ? {
            ...fact,
            expiredAt: undefined,
            replacedBy: [],
            assertionIds: fact.assertionIds.filter((id) => !later.has(id)),
          }
        : fact,
    );
}

function advance(facts: Fact[], assertions: Assertion[], time: number, standing: Standing): void {
  const live = new Map(assertions.filter((said) => heldAt(said, time)).map((said) => [said.id, said]));
  const outdated = new Set(facts.filter(({ expiredAt }) => expiredAt === undefined));
  // Two can have one essence, when their predicate has just become symmetric.
  const candidates = groupBy([...outdated], (fact) => essenceOf(fact, standing));
  const recorded: Fact[] = [];
  for (const belief of derive([...live.values()], standing)) {
    const essence = essenceOf(belief, standing);
    const held = candidates[essence]?.find((fact) => hasOnlyNewEvidence(fact, belief, live, time));
    if (held) {
      held.assertionIds = union(held.assertionIds, belief.assertionIds);
      outdated.delete(held);
    } else recorded.push({ ...belief, id: idOf(essence, time), recordedAt: time, replacedBy: [] });
  }
  expire([...outdated], recorded, time, standing);
  for (const fact of recorded) facts.push(fact);
}

/** Evidence that comes or goes makes no new version. Evidence that passes between facts does, or the past would change. */
function hasOnlyNewEvidence(held: Fact, belief: Belief, live: Map<string, Assertion>, time: number): boolean {
  const [before, after] = [new Set(held.assertionIds), new Set(belief.assertionIds)];
  return (
    held.assertionIds.every((id) => after.has(id) || !live.has(id)) &&
    belief.assertionIds.every((id) => before.has(id) || live.get(id)?.recordedAt === time)
  );
}

/** A version is replaced by those that took over its assertions, or else by the new ones of its triple. */
function expire(outdated: Fact[], recorded: Fact[], time: number, standing: Standing): void {
  const evidence = recorded.flatMap(({ id, assertionIds }) => assertionIds.map((assertionId) => ({ id, assertionId })));
  const byAssertion = groupBy(evidence, ({ assertionId }) => assertionId);
  const byTriple = groupBy(recorded, tripleKey);
  for (const fact of outdated) {
    const heirs = fact.assertionIds.flatMap((id) => byAssertion[id] ?? []);
    const successors = heirs.length > 0 ? heirs : (byTriple[tripleKey(tripleOf(fact, standing))] ?? []);
    Object.assign(fact, { expiredAt: time, replacedBy: uniq(successors.map(({ id }) => id)).sort() });
  }
}

function essenceOf({ subjectId, predicate, objectId, detail, from, to, disputed }: Belief, standing: Standing): string {
  // A new name may turn a symmetric pair round, which changes no belief.
  const pair = standing.rulesOf(predicate).symmetric ? [subjectId, objectId].sort() : [subjectId, objectId];
  const spelled = (bound?: Bound): unknown =>
    bound && [bound.occurredAt, bound.precision, bound.utcOffsetMinutes, bound.basis];
  return JSON.stringify([pair, predicate, detail, spelled(from), spelled(to), disputed]);
}

/** Made from the content, so that a replay gives the versions that it leaves alone their old ids. */
function idOf(essence: string, time: number): string {
  const hex = createHash('sha256').update(`${time} ${essence}`).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}
