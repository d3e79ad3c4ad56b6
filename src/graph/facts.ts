import { chunk } from 'es-toolkit';
import type { Bound, Fact } from '../domain/facts/fact.ts';
import type { Scope } from '../domain/facts/world.ts';
import type { Precision } from '../domain/moment.ts';
import { ROWS_PER_STATEMENT, scopeParameters } from './assertions.ts';
import { dateTime, only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';
import type { Call } from './statements.ts';

/** `sortKey` is its place on a timeline. */
export type StoredFact = Fact & { sortKey: string };
type Properties = Record<string, unknown>;
type BoundRow = [time: number | undefined, precision: Precision, offset: number, basis: Bound['basis']];
/** As cypher/fragments/fact-fields.cypher lists them. */
export type FactRow = [
  string,
  string,
  string,
  string,
  string | undefined,
  boolean,
  string[],
  string[],
  string,
  number,
  number | undefined,
  BoundRow,
  BoundRow,
];

function boundProperties(name: string, bound: Bound | undefined): Properties {
  if (!bound) return {};
  return {
    [name]: dateTime(bound.occurredAt),
    [`${name}Precision`]: bound.precision,
    [`${name}Basis`]: bound.basis,
    [`${name}Offset`]: bound.utcOffsetMinutes,
  };
}

function boundIn([occurredAt, precision, utcOffsetMinutes, basis]: BoundRow): Bound | undefined {
  return occurredAt === undefined ? undefined : { occurredAt, precision, utcOffsetMinutes, basis };
}

export function factIn(row: FactRow): StoredFact {
  const [id, subjectId, predicate, objectId, detail, disputed, assertionIds, replacedBy, sortKey, ...times] = row;
  const [recordedAt, expiredAt, from, to] = times;
  const belief = {
    subjectId,
    predicate,
    objectId,
    detail,
    disputed,
    assertionIds,
    from: boundIn(from),
    to: boundIn(to),
  };
  return { ...belief, id, replacedBy, sortKey, recordedAt, expiredAt };
}

export async function readFacts(runner: Runner, ...call: Call<{ row: FactRow }>): Promise<StoredFact[]> {
  return (await runner.run<{ row: FactRow }>(...call)).map(({ row }) => factIn(row));
}

function changeableProperties({ id, recordedAt, expiredAt, replacedBy, assertionIds }: Fact): Properties {
  return { id, replacedBy, assertionIds, expiredAt: dateTime(expiredAt), changedAt: dateTime(expiredAt ?? recordedAt) };
}

export async function addFacts({ tx, space }: SpaceWrite, added: StoredFact[]): Promise<void> {
  for (const some of chunk(added, ROWS_PER_STATEMENT)) {
    const facts = some.map((fact) => {
      const { subjectId, predicate, objectId, detail, disputed, sortKey } = fact;
      return {
        ...{ subjectId, predicate, objectId, detail, disputed, sortKey, recordedAt: dateTime(fact.recordedAt) },
        ...boundProperties('validFrom', fact.from),
        ...boundProperties('validTo', fact.to),
        ...changeableProperties(fact),
      };
    });
    await tx.run('facts/add', { space, facts });
  }
}

export async function updateFacts({ tx, space }: SpaceWrite, changed: Fact[]): Promise<void> {
  for (const some of chunk(changed, ROWS_PER_STATEMENT))
    await tx.run('facts/update', { space, facts: some.map(changeableProperties) });
}

export async function deleteFacts({ tx, space }: SpaceWrite, ids: string[]): Promise<void> {
  if (ids.length > 0) await tx.run('facts/delete', { space, ids });
}

/** The versions that hadn't expired before `since`. */
export function factsIn({ tx, space }: SpaceWrite, scopes: Scope[], since: number): Promise<StoredFact[]> {
  return readFacts(tx, 'facts/in-scopes', { space, since, ...scopeParameters(scopes) });
}

export function factsById(runner: Runner, space: string, ids: readonly string[]): Promise<StoredFact[]> {
  return readFacts(runner, 'facts/by-id', { space, ids });
}

/** The versions that were recorded or expired after one time, up to and including another. */
export function factsChanged(
  runner: Runner,
  space: string,
  entityIds: string[] | undefined,
  after: number,
  until: number,
): Promise<StoredFact[]> {
  return readFacts(runner, 'facts/changed', {
    space,
    entityIds: entityIds ?? null,
    after: dateTime(after),
    until: dateTime(until),
  });
}

export async function countFacts(runner: Runner, space: string): Promise<number> {
  return only(await runner.run<{ count: number }>('facts/count', { space })).count;
}
