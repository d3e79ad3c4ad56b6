import { searchDerived } from '../../graph/derived-search.ts';
import { MOST_TERMS } from '../../graph/keywords.ts';
import { queryTerms } from '../../language/terms.ts';
import { Matches } from '../../memory/corpus/matches.ts';
import { leadersOf, reciprocalRanks, type Scores } from '../../memory/corpus/scores.ts';
import { RESTATED, withRestated } from './restated.ts';
import type { Search } from './search.ts';

export interface KeywordLists {
  /** Reciprocal ranks by BM25. */
  ranks: Scores;
  /** The best for each part of a DEEP question. */
  ofParts: Scores;
}

export async function byKeyword(search: Search): Promise<KeywordLists> {
  const { engine, question, view, matches } = search;
  const { space, filter, depth, parts } = question;
  const ranksBy = (some: Matches): Scores => reciprocalRanks(some.best(depth), depth);
  const matchesOf = (part: string): Matches => {
    const own = new Set(queryTerms(part));
    const terms = matches.terms.filter(({ term }) => own.has(term));
    return new Matches(view, terms);
  };
  const wanted = { ...RESTATED, terms: question.terms.slice(0, MOST_TERMS) };
  return {
    ranks: await withRestated(search, ranksBy(matches), () => searchDerived(engine.graph, space, filter, wanted)),
    ofParts: leadersOf(parts.map(matchesOf).map(ranksBy)),
  };
}
