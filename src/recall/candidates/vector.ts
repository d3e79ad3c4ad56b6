import { ORDINARY } from '../../domain/filter.ts';
import { expansionShares } from '../../memory/corpus/query-expansion.ts';
import { bestOf, leadersOf, reciprocalRanks, type Scores, scaled } from '../../memory/corpus/scores.ts';
import { derivedShelfOf } from '../../vectors/store.ts';
import { RESTATED, withRestated } from './restated.ts';
import { ranksOf, type Search, SIMILAR_READ } from './search.ts';

export interface VectorLists {
  /** Reciprocal ranks by similarity. */
  ranks: Scores;
  /** Scaled similarities, far enough down the list to serve what other signals find. */
  close: Scores;
  /** The share of the question that a passage has only in related words. */
  related: Scores;
  /** The best by their own words and related ones together. */
  expanded: Scores;
  /** The best for each part of a DEEP question. */
  ofParts: Scores;
}

export async function byVector(search: Search): Promise<VectorLists> {
  const { engine, question, view, matches, meaning, similar, signals } = search;
  const { space, depth, parts } = question;
  const ofParts = await Promise.all(parts.map((part) => meaning.nearest(part)));
  // Related words stand in for missing ones, so without KEYWORD they would outrank the words themselves.
  const related: Scores =
    signals.includes('KEYWORD') && similar.size > 0 ? expansionShares(view, matches, engine.thesaurus) : new Map();
  return {
    ranks: await withRestated(search, reciprocalRanks(similar, depth), () =>
      meaning.nearest(search.spoken, { ...ORDINARY, kinds: RESTATED.kinds }, RESTATED.limit, derivedShelfOf(space)),
    ),
    close: scaled(similar, similar.size >= SIMILAR_READ && view.size > similar.size),
    related,
    expanded: bestOf(
      Array.from(related, ([entry, share]) => [entry, share + matches.coverage(entry)]),
      depth,
    ),
    ofParts: leadersOf(ofParts.map((candidates) => ranksOf(search, candidates))),
  };
}
