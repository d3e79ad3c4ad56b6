import { chunk } from 'es-toolkit';
import type { Assertion, Fact, Modality, Origin, Triple } from '../domain/facts/fact.ts';
import type { Scope } from '../domain/facts/world.ts';
import type { Period, Precision } from '../domain/moment.ts';
import type { Span } from '../domain/passages/split.ts';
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
export interface Ground extends Span {
  observedAt: number;
  memoryId?: string;
}

type PeriodRow = [start: number | undefined, precision: Precision, offset: number, last: number];
type Text = string | undefined;
type TimesRow = [
  recordedAt: number,
  expiredAt: number | undefined,
  from: PeriodRow,
  to: PeriodRow,
  observed: PeriodRow,
];
/** As cypher/fragments/assertion-fields.cypher lists them. */
export type AssertionRow = [
  string,
  string,
  string,
  string,
  Text,
  boolean,
  boolean,
  Origin,
  string,
  Text,
  Text,
  Modality | undefined,
  ...TimesRow,
];

export type GroundRow = [observedAt: number, memoryId: string | undefined, from: number, to: number];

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

function periodIn([occurredAt, precision, utcOffsetMinutes, lastInstant]: PeriodRow): Period | undefined {
  return occurredAt === undefined ? undefined : { occurredAt, precision, utcOffsetMinutes, lastInstant };
}

export function assertionIn({
  row,
  ...provenance
}: { row: AssertionRow } & Partial<Provenance>): Assertion & Partial<Provenance> {
  const [id, subjectId, predicate, objectId, detail, ended, also, origin, digest, documentId, sequence, ...rest] = row;
  const [modality, recordedAt, expiredAt, from, to, observed] = rest;
  const said = { subjectId, predicate, objectId, detail, ended, also, from: periodIn(from), to: periodIn(to) };
  const source = { ...provenance, origin, documentId, sequence, observed: periodIn(observed) as Period };
  return { ...said, ...source, modality, id, digest, recordedAt, expiredAt };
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
    scopes.filter(keep).map(({ predicate, subjectId = null, objectId = null }) => [predicate, subjectId, objectId]);
  return {
    triples: listed(({ subjectId, objectId }) => subjectId && objectId),
    subjects: listed(({ objectId }) => !objectId),
    objects: listed(({ subjectId }) => !subjectId),
  };
}

/** Those that hadn't expired before `since`. */
export async function assertionsIn({ tx, space }: SpaceWrite, scopes: Scope[], since: number): Promise<Assertion[]> {
  return (
    await tx.run<{ row: AssertionRow }>('assertions/in-scopes', { space, since, ...scopeParameters(scopes) })
  ).map(assertionIn);
}

export async function assertionsFrom({ tx, space }: SpaceWrite, ids: string[]): Promise<Derived[]> {
  return (await tx.run<{ row: Derived }>('assertions/of-memories', { space, ids })).map(({ row }) => row);
}

export async function retractedAssertions(
  { tx, space }: SpaceWrite,
  documentIds: string[],
): Promise<(Assertion & Partial<Provenance>)[]> {
  if (documentIds.length === 0) return [];
  return (await tx.run<{ row: AssertionRow }>('assertions/retracted', { space, documentIds })).map(assertionIn);
}

export function triplesOfEntities({ tx, space }: SpaceWrite, ids: string[]): Promise<Triple[]> {
  return tx.run('assertions/triples-of-entities', { space, ids });
}

export function triplesOfPredicate({ tx, space }: SpaceWrite, predicate: string): Promise<Triple[]> {
  return tx.run('assertions/triples-of-predicate', { space, predicate });
}

export function groundIn([observedAt, memoryId, from, to]: GroundRow): Ground {
  return { observedAt, memoryId, from, to };
}

/** For each fact, what it rested on at `knownAt`, or when it was last believed. */
export async function groundsOf(
  runner: Runner,
  space: string,
  wanted: readonly (Fact & { knownAt: number })[],
  { first, withAsserted }: { first: number; withAsserted: boolean },
): Promise<Ground[][]> {
  const facts = lastBelieved(wanted);
  const rows = await runner.run<{ index: number; grounds: GroundRow[] }>('assertions/grounds', {
    space,
    facts,
    first,
    withAsserted,
  });
  return rows.sort((a, b) => a.index - b.index).map(({ grounds }) => grounds.map(groundIn));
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
