import { difference, uniq } from 'es-toolkit';
import type { Request } from '../client/client.ts';
import { ReverieError } from '../domain/errors.ts';
import { LIMITS } from '../domain/limits.ts';
import type { Entry } from './entry.ts';
import { HeldSpacesDocument, RenameSpaceDocument } from './generated.ts';
import { isShared, PREFIX, type Repository } from './repository.ts';

type RequestIn = (space: string) => Request;

/** The server answered, and the space is as it was. */
const isRefusal = (error: unknown): boolean =>
  error instanceof ReverieError && ['FORBIDDEN', 'CONFLICT', 'LIMIT_EXCEEDED', 'NOT_FOUND'].includes(error.code);

async function heldAmong(requestIn: RequestIn, names: string[]): Promise<string[]> {
  const held = await Promise.all(
    names.map(async (name) => {
      const { spaces } = await requestIn(PREFIX)(HeldSpacesDocument, { prefix: name });
      return spaces.some((space) => space.name === name);
    }),
  );
  return names.filter((_, at) => held[at]);
}

/**
 * The spaces to work in, now that a repository's name may have changed. Its memory moves to the new name. A remote's space
 * isn't moved, as other clones may still use it: it stays in use until the new one holds something, and is then read beside it.
 */
export async function followRepository(entry: Entry, repository: Repository, requestIn: RequestIn): Promise<Entry> {
  const { space, earlierSpaces } = repository;
  const names = [space, ...earlierSpaces];
  let held = earlierSpaces.length > 0 ? await heldAmong(requestIn, names) : [];
  const [latest] = held;
  if (latest !== undefined && latest !== space && !isShared(latest)) {
    await requestIn(latest)(RenameSpaceDocument, { to: space }).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
    });
    held = await heldAmong(requestIn, names);
  }
  await repository.remember(held);
  const [own = space, ...others] = held;
  const furtherSpaces = difference(uniq([...entry.furtherSpaces, ...others]), [own]).slice(0, LIMITS.furtherSpaces);
  return { space: own, furtherSpaces };
}
