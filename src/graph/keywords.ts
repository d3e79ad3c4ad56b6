import { createHash } from 'node:crypto';
import { type Filter, limitsTags } from '../domain/filter.ts';
import type { PassageContent } from '../domain/memory.ts';
import { searchableText } from '../domain/passages/wording.ts';
import type { Candidate } from '../domain/ranking.ts';
import { indexTerms } from '../language/terms.ts';
import { only, type Runner } from './graph.ts';

/** Lets the shared full-text index skip other spaces. A hash, since a name could be Lucene syntax. */
export function spaceTokenOf(space: string): string {
  return createHash('sha256').update(space).digest('hex').slice(0, 24);
}

export function termsProperty(passage: PassageContent): string {
  return indexTerms(searchableText(passage)).join(' ');
}

const quoted = (term: string): string => `"${term.replace(/["\\]/g, '\\$&')}"`;

const inSpace = (space: string, query: string, field: string = 'terms'): string =>
  `+spaceToken:${spaceTokenOf(space)}^0 +${field}:(${query})`;

export function anyTermQuery(space: string, terms: string[], field?: string): string {
  return inSpace(space, terms.map(quoted).join(' '), field);
}

export function everyTermQuery(space: string, terms: string[]): string {
  return inSpace(space, terms.map((term) => `+${quoted(term)}`).join(' '));
}

/** The parameters of cypher/fragments/passes-filter.cypher. */
export function filterParameters(filter: Filter): { filter: Filter; limitsDocuments: boolean } {
  return { filter, limitsDocuments: limitsTags(filter) || Boolean(filter.documentKeys ?? filter.notDocumentKeys) };
}

/** For the memories of a space that hold these terms in a row. */
export function phraseQuery(space: string, terms: string[]): string {
  return inSpace(space, quoted(terms.join(' ')));
}

/** The memories that pass the filter and hold any of the terms, best first by BM25. */
export async function searchKeywords(
  runner: Runner,
  space: string,
  terms: string[],
  filter: Filter,
  limit: number,
): Promise<Candidate[]> {
  const parameters = { space, lucene: anyTermQuery(space, terms), limit, ...filterParameters(filter) };
  const { ids, scores } = only(await runner.run<{ ids: string[]; scores: number[] }>('recall/keyword', parameters));
  return ids.map((id, at) => ({ id, score: scores[at] as number }));
}

/** Lucene refuses a query of more than 1,024. */
export const MOST_TERMS = 512;
