import type { Asides, Tagging } from '../../domain/filter.ts';
import type { Memory } from '../../domain/memory.ts';
import type { Stretch } from '../../language/dates/stretch.ts';
import type { Traits } from '../../language/passage.ts';

type Kept = 'id' | 'kind' | 'revision' | 'position' | 'turn' | 'speaker' | 'role' | 'occurredAt' | 'recordedAt';

/** A memory, as ranking sees it. */
export interface Entry extends Pick<Memory, Kept>, Asides {
  /** Its number in the corpus, from 0. */
  row: number;
  thread: Thread;
  expiredAt: number;
  /** Its author's date, counted from 1970, unless only the month or the year was given. */
  day?: number;
  /** In terms. */
  length: number;
  /** The terms of what its title says that it is about, with spaces between. */
  topic: string;
  traits: Traits;
  /** When the things that it tells of happen. */
  told: readonly Stretch[];
}

/** A document, with every version of its passages. */
export interface Thread {
  id: string;
  key?: string;
  taggings: Tagging[];
  entries: Entry[];
}

export function isTurn({ role }: Entry): boolean {
  return role !== undefined;
}
