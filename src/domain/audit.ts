import type { Caller } from './caller.ts';

export type Action =
  | 'REMEMBER'
  | 'RETIRE'
  | 'ASSERT'
  | 'RETRACT'
  | 'DEFINE_PREDICATE'
  | 'MERGE'
  | 'UNMERGE'
  | 'MARK_DISTINCT'
  | 'RENAME'
  | 'ADD_ALIAS'
  | 'CATEGORISE'
  | 'RELEASE'
  | 'REVIEW'
  | 'KEEP'
  | 'RECALL'
  | 'FEEDBACK'
  | 'CONFIGURE'
  | 'ERASE'
  | 'RESTORE'
  | 'RENAME_SPACE'
  | 'UNDO'
  | 'EXTRACT'
  | 'DREAM';

export type Subject =
  | 'DOCUMENT'
  | 'MEMORY'
  | 'FACT'
  | 'REPLACEMENT'
  | 'ENTITY'
  | 'MERGE'
  | 'DISTINCTION'
  | 'NAME'
  | 'PREDICATE'
  | 'CATEGORY'
  | 'LABELS'
  | 'VERDICT'
  | 'SPACE';

/** Who changes which space. */
export interface Author {
  space: string;
  actor: string;
  keyId?: string;
}

/** It names versions by id and holds no stored text, so erasure has nothing to look for in it. A NAME's is kept apart. */
export interface Change {
  subject: Subject;
  id: string;
  before?: string;
  after?: string;
  /** For a retraction, the assertions that it withdrew. */
  assertionIds?: string[];
  /** Its event's, once it is stored. */
  recordedAt?: number;
}

export interface AuditEvent extends Omit<Author, 'space'> {
  id: string;
  action: Action;
  recordedAt: number;
  changeCount: number;
  undoable: boolean;
  imported: boolean;
}

export const authorOf = ({ name, keyId }: Caller, space: string): Author => ({ space, actor: name, keyId });

export const ITSELF = 'reverie';

/** For what jobs and dreams do. */
export const byItself = (space: string): Author => ({ space, actor: ITSELF });

export const isMerge = ({ subject, after }: Change): boolean => subject === 'MERGE' && after !== undefined;
export const isArchiving = ({ subject, after }: Change): boolean => subject === 'MEMORY' && after === 'ARCHIVED';
export const isRetraction = ({ subject, after }: Change): boolean => subject === 'FACT' && after === 'RETRACTED';
export const isUndoable = (change: Change): boolean => isMerge(change) || isArchiving(change) || isRetraction(change);

/** What one write has changed so far. */
export class Journal {
  readonly #changes = new Map<string, Change>();

  get changes(): Change[] {
    return [...this.#changes.values()];
  }

  /** What changes twice keeps its first `before` and its last `after`. */
  note(subject: Subject, ids: string[], step: Omit<Change, 'subject' | 'id'>): void {
    for (const id of ids) {
      const key = `${subject} ${id}`;
      this.#changes.set(key, { subject, id, ...step, before: (this.#changes.get(key) ?? step).before });
    }
  }
}
