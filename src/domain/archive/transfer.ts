// What the server and its clients share when an export is sent.

export const JSON_LINES = 'application/jsonl';

export interface Restored {
  space: string;
  documents: number;
  memories: number;
  entities: number;
  /** What was masked or quarantined, if anything was. */
  notices?: string[];
}
