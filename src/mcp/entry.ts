import { uniq } from 'es-toolkit';
import type { Request } from '../client/client.ts';
import { badInput } from '../domain/errors.ts';
import { checkList, LIMITS } from '../domain/limits.ts';
import { SPACE_NAME, SPACE_NAME_RULE } from '../domain/space.ts';

/** What the client's entry fixes. No tool takes a space, so a model can't be talked into another. */
export interface Entry {
  space: string;
  /** Read beside it, and never written. */
  furtherSpaces: string[];
  /** For a repository, whose space can change its name between two calls. */
  follow?(requestIn: (space: string) => Request): Promise<Entry>;
}

/** Waits for a server, and gives the way to run operations in a space. */
export type Reach = (signal?: AbortSignal) => Promise<(space: string) => Request>;

/** The memory as one call sees it. */
export interface Connection extends Entry {
  /** In the entry's own space. */
  request: Request;
  requestIn(space: string): Request;
}

export function readEntry(space: string, also: string[]): Entry {
  const wrong = [space, ...also].find((name) => !SPACE_NAME.test(name));
  if (wrong !== undefined) throw badInput(`${JSON.stringify(wrong)} is no space's name. Give ${SPACE_NAME_RULE}.`);
  const furtherSpaces = uniq(also).filter((name) => name !== space);
  checkList('The list of further spaces', furtherSpaces, LIMITS.furtherSpaces);
  return { space, furtherSpaces };
}

export async function connectionFor(entry: Entry, reach: Reach, signal?: AbortSignal): Promise<Connection> {
  const requestIn = await reach(signal);
  const { space, furtherSpaces } = (await entry.follow?.(requestIn)) ?? entry;
  return { space, furtherSpaces, requestIn, request: requestIn(space) };
}
