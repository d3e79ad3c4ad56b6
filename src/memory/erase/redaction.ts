export type Place = 'KEY' | 'TAG' | 'METADATA' | 'DETAIL' | 'CHECKPOINT' | 'CORE_BLOCK' | 'DEFINITION';

/** Words that stay, less what was erased. */
export interface Redaction {
  place: Place;
  /** Only a dry run tells it. */
  before?: string;
  /** Absent if nothing of it is left. */
  after?: string;
}

export const changeIn = (place: Place, before: string, after: string | undefined): Redaction[] =>
  before === after ? [] : [{ place, before, after }];
