export interface Tombstone {
  /** Where it applies: a document's text, or one turn. For a text erased whole, its content hash. */
  scope: string;
  /** Of the erased words, without white space. Absent for a text erased whole. With no length, another scope that applies. */
  hash?: string;
  length?: number;
}

export const DOCUMENT_PREFIX = 10;

export const isLink = ({ hash, length }: Tombstone): boolean => Boolean(hash) && !length;

/** Sorts one document's scopes onto 64 shelves, so that a write reads only a little of what was erased there. */
export function shelfOf(scope: string): string {
  return scope.slice(0, DOCUMENT_PREFIX + 1);
}
