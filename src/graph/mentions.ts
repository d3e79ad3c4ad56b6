import type { LinkRung } from '../domain/entities/entity.ts';
import { normalName, wordsOf } from '../language/names.ts';
import { indexTerms } from '../language/terms.ts';
import { only, type Runner } from './graph.ts';
import { phraseQuery } from './keywords.ts';
import type { SpaceWrite } from './spaces.ts';

export interface Link {
  memoryId: string;
  entityId: string;
  rung: LinkRung;
  /** The normal names, and the key after an @, that this passage holds. Erasure keeps only names that some passage does. */
  forms: string[];
}

export interface Topic {
  documentId: string;
  /** With none, the document has lost its title. */
  entityId?: string;
  form?: string;
  anchor?: string;
}

export interface TitleMatch {
  memoryId: string;
  entityId: string;
  name: string;
}

/** A title of more words is found by these, and then checked in full. */
const MOST_PHRASE_TERMS = 32;

export function addLinks({ tx, space }: Pick<SpaceWrite, 'tx' | 'space'>, mentions: Link[]): void {
  if (mentions.length > 0) tx.send('mentions/add', { space, mentions });
}

/** Returns the names that have just become titles. */
export async function setTopics({ tx, space, recordedAt }: SpaceWrite, topics: Topic[]): Promise<string[]> {
  if (topics.length === 0) return [];
  return (await tx.run<{ name: string }>('mentions/set-topics', { space, recordedAt, topics })).map(({ name }) => name);
}

export async function topicsOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
  knownAt: number,
): Promise<Map<string, { rootId: string; form: string }>> {
  const rows = await runner.run<{ id: string; rootId: string; form: string }>('mentions/topics', {
    space,
    ids,
    knownAt,
  });
  return new Map(rows.map((row) => [row.id, row]));
}

export function titlesIn(runner: Runner, space: string, texts: { id: string; text: string }[]): Promise<TitleMatch[]> {
  const passages = texts.map(({ id, text }) => ({ id, words: wordsOf(text).join(' ') }));
  return runner.run('mentions/titles-in', { space, passages });
}

/** The passages that were read before these titles were known, and may hold them. */
export async function passagesWithTitles({ tx, space }: SpaceWrite, names: string[]): Promise<string[]> {
  const titles = names
    .map((name) => ({ form: normalName(name), terms: phraseOf(name) }))
    .filter(({ terms }) => terms.length > 0)
    .map(({ form, terms }) => ({ form, lucene: phraseQuery(space, terms) }));
  if (titles.length === 0) return [];
  return only(await tx.run<{ ids: string[] }>('mentions/passages-with-title', { space, titles })).ids;
}

/** Pairs of unspaced characters are indexed after their run, so only the single ones stand in order. */
function phraseOf(name: string): string[] {
  const terms = indexTerms(name.replace(/^the\s+(?=\S)/i, ''));
  const end = terms.findIndex((term) => wordsOf(term).length > 1);
  return terms.slice(0, end < 0 ? MOST_PHRASE_TERMS : Math.min(end, MOST_PHRASE_TERMS));
}

/** By memory, the entities that it mentions, as they stand today. */
export async function entityIdsIn(
  runner: Runner,
  space: string,
  ids: readonly string[],
): Promise<Map<string, string[]>> {
  const rows = await runner.run<{ id: string; rootIds: string[] }>('mentions/in-memories', { space, ids });
  return new Map(rows.map(({ id, rootIds }) => [id, rootIds]));
}
