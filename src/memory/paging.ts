import { badInput } from '../domain/errors.ts';
import { checkCount, LIMITS } from '../domain/limits.ts';

export interface PageRequest {
  first: number;
  after?: string | null;
}

export interface Page<Item> {
  nodes: Item[];
  pageInfo: { hasNextPage: boolean; endCursor?: string };
}

/** A cursor names its kind of list, so that one from another is refused and not misread. */
export function readPageRequest(list: string, { first, after }: PageRequest): { after?: string; limit: number } {
  checkCount('first', first, LIMITS.pageSize);
  // One more than is wanted tells whether there is a next page.
  const limit = first + 1;
  if (after == null) return { limit };
  const cursor = Buffer.from(after, 'base64url').toString();
  if (!cursor.startsWith(`${list} `)) throw badInput("after isn't a cursor of this list. Give a page's endCursor.");
  return { after: cursor.slice(list.length + 1), limit };
}

export function pageOf<Item>(list: string, items: Item[], first: number, placeOf: (item: Item) => string): Page<Item> {
  const nodes = items.slice(0, first);
  const last = nodes.at(-1);
  const endCursor = last === undefined ? undefined : Buffer.from(`${list} ${placeOf(last)}`).toString('base64url');
  return { nodes, pageInfo: { hasNextPage: items.length > first, endCursor } };
}
