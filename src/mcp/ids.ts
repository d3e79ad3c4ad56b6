import { uniqBy } from 'es-toolkit';
import { SHORT_ID_LENGTH } from '../domain/citation.ts';
import { badInput, ReverieError } from '../domain/errors.ts';
import type { Connection } from './entry.ts';
import { FindDocument, type FindQuery } from './generated.ts';
import { label } from './replies/quote.ts';

type FoundMemory = FindQuery['memories'][number];
type FoundDocument = FindQuery['documents'][number];

/** A memory, with its document if it has one; or a document as a whole. */
export type Found = { id: string; space: string } & (
  | { memory: FoundMemory; document: FoundDocument | null }
  | { memory?: undefined; document: FoundDocument }
);

export const MOST_IDS = 50;

const ID = new RegExp(`^[\\da-f]{${SHORT_ID_LENGTH}}[\\da-f-]{0,28}$`);

/** What each id names, in any of the entry's spaces. An id may be cut short, down to the length that replies show. */
export async function findAll(connection: Connection, given: string[]): Promise<Found[]> {
  const prefixes = given.map(readId);
  const inSpaces: Found[][] = [];
  // Each by itself, since Neo4j seeks one prefix in its index, but scans the space for any of several.
  for (const space of [connection.space, ...connection.furtherSpaces])
    inSpaces.push(...(await Promise.all(prefixes.map((prefix) => startingWith(prefix, connection, space)))));
  // A restored copy of a space has the same ids, and then the entry's own is meant.
  const candidates = uniqBy(inSpaces.flat(), ({ id }) => id);
  return uniqBy(
    prefixes.map((prefix) => theOne(prefix, candidates)),
    ({ id }) => id,
  );
}

/** For a change, which only the entry's own space takes. */
export async function findOwn(connection: Connection, given: string[]): Promise<Found[]> {
  const found = await findAll(connection, given);
  const foreign = found.find(({ space }) => space !== connection.space);
  if (foreign)
    throw badInput(
      `${foreign.id} is in the space ${foreign.space}, which this client only reads. Nothing was changed. Leave it out.`,
    );
  return found;
}

/** The id of the note, card, episode or procedure that an id names, or names a passage of. */
export async function findKept(
  connection: Connection,
  given: string,
  kinds: string[],
  remedy: string,
): Promise<string> {
  const [{ document, memory }] = (await findOwn(connection, [given])) as [Found];
  const kind = (memory ?? document).kind.toLowerCase();
  if (document && kinds.includes(kind)) return document.id;
  throw badInput(`${given} is of the kind ${kind}, and this needs: ${kinds.join(', ')}. ${remedy}`);
}

async function startingWith(prefix: string, { requestIn }: Connection, space: string): Promise<Found[]> {
  const { memories, documents } = await requestIn(space)(FindDocument, { prefix });
  return [
    ...memories.map((memory) => ({ id: memory.id, space, memory, document: memory.document })),
    ...documents.map((document) => ({ id: document.id, space, document })),
  ];
}

function readId(given: string): string {
  const id = given
    .trim()
    .replace(/^\[(.*)\]$/, '$1')
    .toLowerCase();
  if (!ID.test(id)) throw badInput(`${label(given)} is no id. Give one that recall showed, such as "3f9a01bc".`);
  return id;
}

function theOne(prefix: string, candidates: Found[]): Found {
  const [found, ...others] = candidates.filter(({ id }) => id.startsWith(prefix));
  if (!found)
    throw new ReverieError(
      'NOT_FOUND',
      `Nothing has the id ${prefix}. It may be erased. Use recall to find current ids.`,
    );
  if (others.length === 0) return found;
  const ids = [found, ...others].map(({ id }) => id).join(', ');
  throw new ReverieError(
    'CONFLICT',
    `Several ids begin with ${prefix}: ${ids}. Open them, then give the whole id of the one that you mean.`,
  );
}
