import type { Memory } from '../domain/memory.ts';
import type { Derived } from './assertions.ts';
import { only, type Runner } from './graph.ts';
import { phraseQuery } from './keywords.ts';

export interface EntityTies {
  id: string;
  key?: string;
  names: string[];
  memoryIds: string[];
  documentIds: string[];
  assertions: Derived[];
}

export interface WordMatch {
  passage: Pick<Memory, 'id' | 'documentId' | 'title' | 'speaker' | 'text'>;
  /** In normal form. */
  othersNames: string[];
}

export async function tiesOfEntities(runner: Runner, space: string, ids: string[]): Promise<EntityTies[]> {
  return ids.length > 0 ? await runner.run('erasure/ties-of-entities', { space, ids }) : [];
}

/** Every version that holds these terms in a row. `ids` are the entities that are being looked for. */
export function passagesWithWords(runner: Runner, space: string, terms: string[], ids: string[]): Promise<WordMatch[]> {
  return runner.run('erasure/passages-with-words', { space, ids, lucene: phraseQuery(space, terms) });
}

/** Some of the documents that hold what was said before then, and of the assertions that callers made before then. */
export async function agedContent(
  runner: Runner,
  space: string,
  before: number,
  most: { documents: number; assertions: number },
): Promise<{ documentIds: string[]; assertions: Derived[] }> {
  return only(await runner.run('erasure/aged', { space, before, ...most }));
}
