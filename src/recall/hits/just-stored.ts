import { compact, maxBy, sortBy, uniq } from 'es-toolkit';
import { LATEST } from '../../domain/moment.ts';
import type { Replacement } from '../../domain/replacement.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { coverageOf } from '../../language/statements.ts';
import { queryTerms } from '../../language/terms.ts';
import { judge } from '../../memory/replacements/judge.ts';
import { newReplacements } from '../../memory/replacements/record.ts';
import { pairOf, statementsOf } from '../../memory/replacements/statement.ts';
import { type Search, unlessUnavailable } from '../candidates/search.ts';
import type { Passage } from './passages.ts';
import type { Relevance } from './relevance.ts';

/** The first hits are read against the last passages to arrive, and against the other hits. */
const READ = { first: 2, newest: 8, hits: 6, pairs: 4 };

/** What the job that compares passages hasn't come to yet. Nothing is stored, as a recall may have no right to. */
export async function replacementsJustStored(
  search: Search,
  hits: Passage[],
  relevance: Relevance,
): Promise<Replacement[]> {
  const { engine, question, head, view } = search;
  const isWaiting = ({ revision, id }: { revision: number; id: string }): boolean =>
    revision > head.comparedRevision || (revision === head.comparedRevision && id > head.comparedId);
  const found = hits.slice(0, READ.hits).map(({ memory }) => memory);
  const newestIds = view.newest(READ.newest).flatMap((entry) => (isWaiting(entry) ? entry.id : []));
  if (question.filter.knownAt < LATEST || (newestIds.length === 0 && !found.some(isWaiting))) return [];

  const unread = newestIds.filter((id) => !found.some((memory) => memory.id === id));
  const newest = (await memoriesWithFacets(engine.graph, question.space, unread)).map(({ memory }) => memory);
  const others = uniq([...found, ...newest]).flatMap(statementsOf);
  const asked = compact(
    found.slice(0, READ.first).map((memory) => maxBy(statementsOf(memory), ({ text }) => relevance.coverage(text))),
  );
  const pairs = asked.flatMap((statement, place) => {
    const coverage = coverageOf(queryTerms(statement.text), engine.thesaurus);
    return others.flatMap((other) => {
      const pair = [statement, other].some(({ memory }) => isWaiting(memory)) && pairOf(statement, other);
      return pair ? { ...pair, promise: coverage(other.text) / (1 + place) } : [];
    });
  });
  const likeliest = sortBy(pairs, [({ promise }) => -promise, ({ later }) => -later.memory.recordedAt]).slice(
    0,
    READ.pairs,
  );
  const judged = await unlessUnavailable(search, 'The latest writes were not checked for changes.', () =>
    judge(engine.reader, likeliest, { urgent: true }),
  );
  return newReplacements(engine.graph, question.space, judged ?? [], head.recordedAt);
}
