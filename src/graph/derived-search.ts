import { isEqual, zip } from 'es-toolkit';
import type { Form } from '../domain/dream/derived.ts';
import { allowsAsserted, type Filter } from '../domain/filter.ts';
import type { MemoryKind } from '../domain/memory.ts';
import { NEVER } from '../domain/moment.ts';
import type { Candidate } from '../domain/ranking.ts';
import { only, type Runner } from './graph.ts';
import { anyTermQuery, filterParameters } from './keywords.ts';
import type { Given } from './statements.ts';

/** Enough of a derived memory to tell whether it suits a period. */
export interface Outline {
  id: string;
  form: Form;
  since: number;
  until: number;
}

/** The parameters of cypher/fragments/derived-in-view.cypher. */
function viewParameters(filter: Filter): Omit<Given<'derived/in-view'>, 'space' | 'kinds'> {
  const { occurredFrom, occurredBefore, roles, states, ids } = filter;
  const ofSources = filterParameters({ ...filter, kinds: undefined, states: ['ACTIVE', 'ARCHIVED', 'SUPERSEDED'] });
  const timeless = isEqual([occurredFrom, occurredBefore], [-NEVER, NEVER]);
  const everyVoice = roles.includes('USER') && roles.includes('ASSISTANT');
  const narrow = ofSources.limitsDocuments || ids !== undefined || !timeless || !everyVoice;
  return { ...ofSources, states, narrow, allowsAsserted: timeless && allowsAsserted(filter, 0) };
}

export function outlinesInView(runner: Runner, space: string, filter: Filter, kinds: MemoryKind[]): Promise<Outline[]> {
  return runner.run('derived/in-view', { space, kinds, ...viewParameters(filter) });
}

/** Best first, by BM25. */
export async function searchDerived(
  runner: Runner,
  space: string,
  filter: Filter,
  { kinds, terms, limit }: { kinds: MemoryKind[]; terms: string[]; limit: number },
): Promise<Candidate[]> {
  if (terms.length === 0) return [];
  const parameters = {
    space,
    kinds,
    limit,
    lucene: anyTermQuery(space, terms, 'derivedTerms'),
    ...viewParameters(filter),
  };
  const { ids, scores } = only(await runner.run<{ ids: string[]; scores: number[] }>('derived/keyword', parameters));
  return zip(ids, scores).map(([id, score]) => ({ id, score }));
}

/** By id of a proposition in view, the passage that it stands for. */
export async function passagesRestatedBy(
  runner: Runner,
  space: string,
  filter: Filter,
  ids: string[],
): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const parameters = { space, ids, ...viewParameters(filter) };
  const rows = await runner.run<{ id: string; passageId: string }>('derived/restated', parameters);
  return new Map(rows.map(({ id, passageId }) => [id, passageId]));
}
