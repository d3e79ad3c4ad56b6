import { chunk } from 'es-toolkit';
import type { Assertion, Fact, Triple } from '../domain/facts/fact.ts';
import type { Scope } from '../domain/facts/world.ts';
import type { Period } from '../domain/moment.ts';
import type { Span } from '../domain/span.ts';
import type { Voice } from '../domain/trust/trust.ts';
import { dateTime, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

/** Where an extracted assertion was said. */
export interface Provenance {
  memoryId: string;
  turn: number;
  /** Of the quote, and the two names. */
  quoteHash: string;
  /** Its document's id, once it has been retracted. */
  retractedIn?: string;
}

export interface NewAssertion extends Assertion, Partial<Provenance> {
  /** The passage that it quotes, and any that only supplied a name. */
  sources: ({ memoryId: string } & Partial<Span>)[];
}

export interface Derived extends Triple, Pick<Assertion, 'id' | 'origin' | 'digest' | 'recordedAt' | 'expiredAt'> {
  /** Absent if a caller asserted it. */
  memoryId?: string;
  sourceIds: string[];
  retractedIn?: string;
}

/** A passage's words, or with no `memoryId`, a caller's assertion. */
export interface Evidence extends Span {
  observedAt: number;
  memoryId?: string;
}

export const ROWS_PER_STATEMENT = 1_000;

function periodProperties(name: string, period: Period | undefined): object {
  if (!period) return {};
  return {
    [name]: dateTime(period.occurredAt),
    [`${name}Last`]: dateTime(period.lastInstant),
    [`${name}Precision`]: period.precision,
    [`${name}Offset`]: period.utcOffsetMinutes,
  };
}

export async function addAssertions({ tx, space }: SpaceWrite, added: NewAssertion[]): Promise<void> {
  for (const some of chunk(added, ROWS_PER_STATEMENT)) {
    const assertions = some.map(({ sources, from, to, observed, recordedAt, expiredAt, turn, ...rest }) => ({
      sources,
      properties: {
        ...rest,
        ...periodProperties('validFrom', from),
        ...periodProperties('validTo', to),
        ...periodProperties('observedAt', observed),
        turn: turn === undefined ? undefined : BigInt(turn),
        recordedAt: dateTime(recordedAt),
        expiredAt: dateTime(expiredAt),
      },
    }));
    await tx.run('assertions/add', { space, assertions });
  }
}

/** One that is `retracted` is also kept from being extracted again. */
export async function withdrawAssertions(write: SpaceWrite, ids: string[], retracted: boolean = false): Promise<void> {
  const { tx, space, recordedAt } = write;
  if (ids.length > 0) await tx.run('assertions/withdraw', { space, recordedAt, ids, retracted });
}

/** Answers with the triples of those that could be brought back. */
export function reinstateAssertions({ tx, space, recordedAt }: SpaceWrite, ids: string[]): Promise<Triple[]> {
  return tx.run('assertions/reinstate', { space, recordedAt, ids });
}

export async function deleteAssertions({ tx, space }: SpaceWrite, ids: string[]): Promise<void> {
  if (ids.length > 0) await tx.run('assertions/delete', { space, ids });
}

export function scopeParameters(scopes: Scope[]): Record<'triples' | 'subjects' | 'objects', unknown[]> {
  const listed = (keep: (scope: Scope) => unknown): unknown[] =>
    scopes.filter(keep).map(({ predicate, subjectId, objectId }) => ({ predicate, subjectId, objectId }));
  return {
    triples: listed(({ subjectId, objectId }) => subjectId && objectId),
    subjects: listed(({ objectId }) => !objectId),
    objects: listed(({ subjectId }) => !subjectId),
  };
}

/** Those that hadn't expired before `since`. */
export async function assertionsIn({ tx, space }: SpaceWrite, scopes: Scope[], since: number): Promise<Assertion[]> {
  const rows = await tx.run<{ row: Assertion }>('assertions/in-scopes', { space, since, ...scopeParameters(scopes) });
  return rows.map(({ row }) => row);
}

export async function assertionsFrom({ tx, space }: SpaceWrite, ids: string[]): Promise<Derived[]> {
  return (await tx.run<{ row: Derived }>('assertions/of-memories', { space, ids })).map(({ row }) => row);
}

export async function retractedAssertions(
  { tx, space }: SpaceWrite,
  documentIds: string[],
): Promise<(Assertion & Partial<Provenance>)[]> {
  if (documentIds.length === 0) return [];
  const rows = await tx.run<{ row: Assertion } & Pick<Provenance, 'turn' | 'quoteHash'>>('assertions/retracted', {
    space,
    documentIds,
  });
  return rows.map(({ row, ...provenance }) => ({ ...row, ...provenance }));
}

export function triplesOfEntities({ tx, space }: SpaceWrite, ids: string[]): Promise<Triple[]> {
  return tx.run('assertions/triples-of-entities', { space, ids });
}

export function triplesOfPredicate({ tx, space }: SpaceWrite, predicate: string): Promise<Triple[]> {
  return tx.run('assertions/triples-of-predicate', { space, predicate });
}

/** For each fact, what it rested on at `knownAt`, or when it was last believed. */
export async function evidenceOf(
  runner: Runner,
  space: string,
  wanted: readonly (Fact & { knownAt: number })[],
  { first, withAsserted }: { first: number; withAsserted: boolean },
): Promise<Evidence[][]> {
  const facts = lastBelieved(wanted);
  const rows = await runner.run<{ index: number; evidence: Evidence[] }>('assertions/evidence', {
    space,
    facts,
    first,
    withAsserted,
  });
  return rows.sort((a, b) => a.index - b.index).map(({ evidence }) => evidence);
}

/** For each fact, who had said it by then. */
export async function voicesOf(
  runner: Runner,
  space: string,
  wanted: readonly (Fact & { knownAt: number })[],
): Promise<Voice[][]> {
  const facts = lastBelieved(wanted);
  const rows = await runner.run<{ index: number; voices: Voice[] }>('assertions/trust', { space, facts });
  return rows.sort((a, b) => a.index - b.index).map(({ voices }) => voices);
}

function lastBelieved(facts: readonly (Fact & { knownAt: number })[]): object[] {
  return facts.map(({ assertionIds, knownAt, expiredAt }, index) => ({
    index,
    assertionIds,
    asOf: expiredAt === undefined ? knownAt : Math.min(knownAt, expiredAt - 1),
  }));
}
