import type { Occurrence, Period } from '../moment.ts';

export type Origin = 'ASSERTED' | 'GRAMMAR' | 'MODEL' | 'READER';
type DateBasis = 'STATED' | 'OBSERVED' | 'INFERRED';

/**
 * For words that make no fact by themselves. TENTATIVE rests on a verb alone, as "left Varnholt" does. DENIED says that
 * it isn't so now, and NEVER that it never was.
 */
export type Modality = 'TENTATIVE' | 'DENIED' | 'NEVER';

export interface Triple {
  subjectId: string;
  predicate: string;
  objectId: string;
}

/** What someone said once. It never changes, and stays on the entities that it first named. */
export interface Assertion extends Triple {
  id: string;
  detail?: string;
  from?: Period;
  to?: Period;
  /** It was over when it was said, with no date given. */
  ended: boolean;
  also: boolean;
  modality?: Modality;
  observed: Period;
  origin: Origin;
  documentId?: string;
  /** Sorts what one document says. */
  sequence?: string;
  /** Equal for two that say the same on the same evidence. */
  digest: string;
  recordedAt: number;
  expiredAt?: number;
}

export interface Bound extends Occurrence {
  basis: DateBasis;
}

/** What follows from the assertions. With no `from` the start is unknown, and with no `to` the end is open. */
export interface Belief extends Triple {
  detail?: string;
  from?: Bound;
  to?: Bound;
  disputed: boolean;
  assertionIds: string[];
}

/** One version of a belief. Its `assertionIds` only grow: each assertion says when it counted. */
export interface Fact extends Belief {
  id: string;
  recordedAt: number;
  expiredAt?: number;
  replacedBy: string[];
}

export function heldAt({ recordedAt, expiredAt }: { recordedAt: number; expiredAt?: number }, time: number): boolean {
  return recordedAt <= time && (expiredAt === undefined || time < expiredAt);
}

export function tripleKey({ subjectId, predicate, objectId }: Triple): string {
  return `${subjectId} ${objectId} ${predicate}`;
}
