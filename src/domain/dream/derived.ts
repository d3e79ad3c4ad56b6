import type { Bound } from '../facts/fact.ts';
import type { Memory, MemoryKind } from '../memory.ts';

/** What a dream, or feedback, can write, and the kind of memory that each is. */
export const KIND_OF_FORM = {
  DOCUMENT: 'SUMMARY',
  COMMUNITY: 'SUMMARY',
  THEME: 'SUMMARY',
  DAY: 'SUMMARY',
  WEEK: 'SUMMARY',
  MONTH: 'SUMMARY',
  PORTRAIT: 'SUMMARY',
  ANSWER: 'ANSWER',
  INSIGHT: 'INSIGHT',
  STATEMENT: 'PROPOSITION',
  CONTEXT: 'PROPOSITION',
  CORE_BLOCK: 'CORE_BLOCK',
  LESSON: 'LESSON',
} as const satisfies Record<string, MemoryKind>;
export type Form = keyof typeof KIND_OF_FORM;

export const OWNER_PORTRAIT = 'Portrait of the owner';

/** A fact as a dream tells it. */
interface CitedFact {
  id: string;
  /** Any one of those that it follows from. */
  assertionId: string;
  subjectId: string;
  objectId: string;
  /** The latest passage that states it. With none, it was only asserted. */
  evidenceId?: string;
}

interface Writing {
  title?: string;
  text: string;
  keywords: string[];
  importance: number;
  /** The language model that wrote it, if one did. */
  author?: string;
}

/** A memory that a pass wants to store. Every word of it comes from its sources, facts and entities. */
export interface Draft extends Writing {
  form: Form;
  /** Most telling first. */
  sourceIds: string[];
  facts?: CitedFact[];
  /** Those whose names it uses. */
  entityIds?: string[];
  documentId?: string;
  /** It is found by these words too. */
  indexedWith?: string;
}

/** What a derived memory has beyond a passage. It has no position, and no `documentId` unless it is about one document. */
export interface Derivation extends Omit<Writing, 'title' | 'text'> {
  form: Form;
  /** When its earliest source occurred. Its own `occurredAt` is that of the latest. */
  since: number;
  indexedWith?: string;
  /** The times at which it was archived and brought back, in turn. */
  archivings: number[];
  /** How many sources it has. */
  links: number;
}

export type DerivedMemory = Memory & { derivation: Derivation };

/** A fact that is believed now, whenever it was true. */
export interface KnownFact extends CitedFact {
  subject: string;
  predicate: string;
  object: string;
  detail?: string;
  from?: Bound;
  to?: Bound;
  disputed: boolean;
}
