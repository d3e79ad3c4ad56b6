import { chunk } from 'es-toolkit';
import type { Bound, Fact } from '../domain/facts/fact.ts';
import type { Scope } from '../domain/facts/world.ts';
import { ROWS_PER_STATEMENT, scopeParameters } from './assertions.ts';
import { dateTime, only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';
import type { Call } from './statements.ts';

/** `sortKey` is its place on a timeline. */
export type StoredFact = Fact & { sortKey: string };
type Properties = Record<string, unknown>;

function boundProperties(name: string, bound: Bound | undefined): Properties {
  if (!bound) return {};
  return {
    [name]: dateTime(bound.occurredAt),
    [`${name}Precision`]: bound.precision,
    [`${name}Basis`]: bound.basis,
    [`${name}Offset`]: bound.utcOffsetMinutes,
  };
}

export async function readFacts(runner: Runner, ...call: Call<{ row: StoredFact }>): Promise<StoredFact[]> {
  return (await runner.run<{ row: StoredFact }>(...call)).map(({ row }) => row);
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
