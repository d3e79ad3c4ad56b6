import type { Rules } from '../domain/facts/derive/derive.ts';
import type { Assertion, Fact, Triple } from '../domain/facts/fact.ts';
import { BUILT_IN_PREDICATES } from '../domain/facts/predicates.ts';
import type { Span } from '../domain/passages/split.ts';
import { type AssertionRow, assertionIn, type Ground, type GroundRow, groundIn } from './assertions.ts';
import { type FactRow, factIn } from './facts.ts';
import { only, type Runner } from './graph.ts';
import { type View, viewParameter } from './timelines.ts';

/** An assertion, where its passage makes it. */
export interface Statement extends Assertion {
  memoryId: string;
  quote: Span;
  /** Later words say that it was never so. */
  denied: boolean;
}

export interface NearbyFact {
  fact: Fact & { subject: string; object: string; grounds: Ground[] };
  /** It is of the stated triple, and not of a rival. */
  isOwn: boolean;
  /** In the view. */
  holds: boolean;
}

/** A triple that passages state, under the entities and rules of the view's `knownAt`. */
export interface Stated extends Triple, Rules {
  statements: Statement[];
  /** Empty unless one of its own has ended, or one of the statements was retracted. */
  facts: NearbyFact[];
}

type StatementRow = [memoryId: string, from: number, to: number, row: AssertionRow];
type NearbyRow = [row: FactRow, subject: string, object: string, isOwn: boolean, holds: boolean, grounds: GroundRow[]];
type StatedRow = [
  string,
  string,
  string,
  singleValued: boolean,
  symmetric: boolean,
  StatementRow[],
  NearbyRow[],
  deniedIds: string[],
];

const BUILT_IN = Object.fromEntries(
  BUILT_IN_PREDICATES.map(({ name, singleValued, symmetric, opposite }) => [
    name,
    { singleValued, symmetric, opposite },
  ]),
);

export async function statedIn(runner: Runner, space: string, memoryIds: string[], view: View): Promise<Stated[]> {
  const { triples } = only(
    await runner.run<{ triples: StatedRow[] }>('recall/statements', {
      space,
      memoryIds,
      view: viewParameter(view),
      builtIn: BUILT_IN,
      first: Number.MAX_SAFE_INTEGER,
      withAsserted: true,
    }),
  );
  return triples.map(([subjectId, predicate, objectId, singleValued, symmetric, statements, facts, deniedIds]) => ({
    ...{ subjectId, predicate, objectId, singleValued, symmetric },
    statements: statements.map(([memoryId, from, to, row]) => ({
      ...assertionIn({ row }),
      memoryId,
      quote: { from, to },
      denied: deniedIds.includes(row[0]),
    })),
    facts: facts.map(([row, subject, object, isOwn, holds, grounds]) => ({
      fact: { ...factIn(row), subject, object, grounds: grounds.map(groundIn) },
      isOwn,
      holds,
    })),
  }));
}
