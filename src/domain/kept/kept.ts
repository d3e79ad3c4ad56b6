import { type Document, type Memory, type MemoryState, stateAt } from '../memory.ts';
import type { Occurrence } from '../moment.ts';
import { assemble } from '../passages/assemble.ts';

/** What recall finds, and what can be pinned or archived. */
export const RECALLED_KINDS = ['NOTE', 'CARD', 'EPISODE', 'PROCEDURE'] as const;
export type KeptKind = (typeof RECALLED_KINDS)[number] | 'CORE_BLOCK' | 'CHECKPOINT';
export type Valence = 'POSITIVE' | 'NEGATIVE' | 'NEUTRAL' | 'MIXED';

/** What a kept thing's document has beyond another's. None of it is text, which stays in the passages. */
export interface Keeping {
  version: number;
  author: string;
  pinned?: boolean;
  locked?: boolean;
  valence?: Valence;
  successes?: number;
  failures?: number;
  totalSuccesses?: number;
  totalFailures?: number;
  sharesTags?: boolean;
  /** How many a card has been given by its neighbours. */
  tagsTaken?: number;
}

/** Something that an agent keeps, as it was at `knownAt`. */
export interface Kept extends Document, Keeping {
  kind: KeptKind;
  passages: Memory[];
  knownAt: number;
}

/** Words that are cut into passages. An event is never cut, and has its own time. */
export interface Piece {
  text: string;
  event?: Occurrence;
}

export const nounOf = (kind: KeptKind): string => kind.toLowerCase().replace('_', ' ');

export const textOf = ({ passages }: Pick<Kept, 'passages'>): string => assemble(passages).text;

export const isEvent = ({ kind, timeStated }: Memory): boolean => kind === 'EPISODE' && timeStated === true;

export function stateOf({ passages, knownAt }: Kept): MemoryState {
  const states = passages.map((passage) => stateAt(passage, knownAt));
  return (['QUARANTINED', 'ARCHIVED'] as const).find((state) => states.includes(state)) ?? 'ACTIVE';
}
