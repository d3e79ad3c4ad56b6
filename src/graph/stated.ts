import type { Rules } from '../domain/facts/derive/derive.ts';
import type { Assertion, Fact, Triple } from '../domain/facts/fact.ts';
import type { Span } from '../domain/span.ts';
import { BUILT_IN_PREDICATES } from '../language/predicates/built-in.ts';
import type { Evidence } from './assertions.ts';
import type { Runner } from './graph.ts';
import { type View, viewParameter } from './timelines.ts';

/** An assertion, where its passage makes it. */
export interface Statement extends Assertion {
  memoryId: string;
  quote: Span;
  /** Later words say that it was never so. */
  denied: boolean;
}

export interface NearbyFact {
  fact: Fact & { subject: string; object: string; evidence: Evidence[] };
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

interface StatedRow extends Triple, Pick<Rules, 'singleValued' | 'symmetric'> {
  statements: (Pick<Statement, 'memoryId' | 'quote'> & { assertion: Assertion })[];
  facts: (Omit<NearbyFact, 'fact'> & Omit<NearbyFact['fact'], keyof Fact> & { fact: Fact })[];
  deniedIds: string[];
}

const BUILT_IN = Object.fromEntries(
  BUILT_IN_PREDICATES.map(({ name, singleValued, symmetric, opposite }) => [
    name,
    { singleValued, symmetric, opposite },
  ]),
);

export async function statedIn(runner: Runner, space: string, memoryIds: string[], view: View): Promise<Stated[]> {
  const rows = await runner.run<StatedRow>('recall/statements', {
    space,
    memoryIds,
    view: viewParameter(view),
    builtIn: BUILT_IN,
    first: Number.MAX_SAFE_INTEGER,
    withAsserted: true,
  });
  return rows.map(({ statements, facts, deniedIds, ...triple }) => ({
    ...triple,
    statements: statements.map(({ assertion, ...place }) => ({
      ...assertion,
      ...place,
      denied: deniedIds.includes(assertion.id),
    })),
    facts: facts.map(({ fact, isOwn, holds, ...named }) => ({ fact: { ...fact, ...named }, isOwn, holds })),
  }));
}
