import type { Derived } from './assertions.ts';
import { only, type Runner } from './graph.ts';
import { everyTermQuery } from './keywords.ts';

export interface EntityTies {
  id: string;
  key?: string;
  type: string;
  names: string[];
  memoryIds: string[];
  documentIds: string[];
  assertions: Derived[];
}

/** A passage's speaker and words, or all the titles that a document has had. */
export interface Wording {
  id: string;
  texts: string[];
  /** The names in it that are taken to mean some other entity. One is `known` if a caller named it, or it has a fact. */
  others: { form: string; known?: boolean }[];
}

const TITLES_PER_PAGE = 1_000;

export async function tiesOfEntities(runner: Runner, space: string, ids: string[]): Promise<EntityTies[]> {
  return ids.length > 0 ? await runner.run('erasure/ties-of-entities', { space, ids }) : [];
}

/** Every version that holds all these terms. `ids` are the entities that are being looked for. */
export function passagesWithWords(runner: Runner, space: string, terms: string[], ids: string[]): Promise<Wording[]> {
  return runner.run('erasure/passages-with-words', { space, ids, lucene: everyTermQuery(space, terms) });
}

/** Every version that was spoken under one of these keys. */
export async function passagesSpokenBy(runner: Runner, space: string, keys: string[]): Promise<string[]> {
  return keys.length > 0 ? only(await runner.run<{ ids: string[] }>('erasure/spoken-by', { space, keys })).ids : [];
}

export async function* titlesOf(runner: Runner, space: string, ids: string[]): AsyncGenerator<Wording[]> {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const page: Wording[] = await runner.run('erasure/titles', { space, ids, after, limit: TITLES_PER_PAGE });
    yield page;
    after = page[TITLES_PER_PAGE - 1]?.id;
  }
}

interface Aged {
  documents: { id: string; whole: boolean; passageIds: string[] }[];
  assertions: Derived[];
}

/** Some of what is from before then. */
export async function agedContent(
  runner: Runner,
  space: string,
  before: number,
  most: { documents: number; assertions: number },
): Promise<Aged> {
  return only(await runner.run<Aged>('erasure/aged', { space, before, ...most }));
}
