import { expansionShares } from '../../../domain/corpus/query-expansion.ts';
import { bestOf, type Opinion, reciprocalRanks, type Scores, scaled, valueIn } from '../../../domain/fusion.ts';
import { leadersOf } from '../ranking/leaders.ts';
import { SIMILAR_READ } from '../ranking/meaning.ts';
import { ranksOf, type Search } from '../ranking/search.ts';
import { EVERY_EFFORT, type SignalSource } from './source.ts';

export const vector: SignalSource = {
  signal: 'VECTOR',
  efforts: EVERY_EFFORT,
  direct: true,
  async judge(search: Search): Promise<Opinion> {
    const { engine, question, view, matches, meaning, similar, signals } = search;
    const { length: read } = await meaning.ofQuery();
    const ranks = reciprocalRanks(similar, question.depth);
    const ofParts = await Promise.all(question.parts.map((part) => meaning.nearest(part)));
    const leaders = leadersOf(ofParts.map((candidates) => ranksOf(search, candidates)));
    // Related words stand in for missing ones, so without KEYWORD they would outrank the words themselves.
    const related: Scores =
      signals.includes('KEYWORD') && read > 0 ? expansionShares(view, matches, engine.thesaurus) : new Map();
    const nearly = bestOf(
      Array.from(related, ([entry, share]) => [entry, share + matches.coverage(entry)]),
      question.depth,
    );
    return {
      found: [...ranks.keys(), ...leaders.keys(), ...nearly.keys()],
      reasons: {
        similar: { turn: 0.2, text: 4.2, of: valueIn(ranks) },
        // For what other signals find further down the list.
        close: { turn: 1.5, text: 0.3, of: valueIn(scaled(similar, read >= SIMILAR_READ)) },
        related: { turn: 5.2, text: 5, of: valueIn(related) },
        partSimilar: { turn: 0.2, text: 0.3, of: valueIn(leaders) },
      },
    };
  },
};
