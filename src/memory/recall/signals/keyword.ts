import { subQuestionsOf } from '../../../domain/asking/sub-questions.ts';
import type { Entry } from '../../../domain/corpus/entry.ts';
import { kindredShares } from '../../../domain/corpus/kindred.ts';
import { Matches } from '../../../domain/corpus/matches.ts';
import { type Opinion, reciprocalRanks, type Scores, valueIn } from '../../../domain/fusion.ts';
import { queryTerms } from '../../../domain/text/terms.ts';
import { leadersOf } from '../leaders.ts';
import type { Search } from '../search.ts';
import { EVERY_EFFORT, type SignalSource } from './source.ts';

export const keyword: SignalSource = {
  signal: 'KEYWORD',
  efforts: EVERY_EFFORT,
  direct: true,
  judge({ engine, question, view, matches }: Search): Opinion {
    const ranksBy = (some: Matches): Scores =>
      reciprocalRanks(
        some.entries.map((entry) => [entry, some.score(entry)]),
        question.depth,
      );
    const ranks = ranksBy(matches);
    const kindred = kindredShares(view, matches, engine.thesaurus);
    const covered = (entry: Entry): number => matches.share(matches.heldBy(entry));
    const nearly = reciprocalRanks(
      Array.from(kindred, ([entry, share]) => [entry, share + covered(entry)]),
      question.depth,
    );
    const parts = (question.effort === 'DEEP' ? subQuestionsOf(question.query) : []).map((part) => {
      const own = new Set(queryTerms(part));
      return ranksBy(
        new Matches(
          view,
          matches.terms.filter(({ term }) => own.has(term)),
        ),
      );
    });
    const leaders = leadersOf(parts);
    return {
      found: [...ranks.keys(), ...nearly.keys(), ...leaders.keys()],
      reasons: {
        bm25: { turn: 0.7, text: 2.2, of: valueIn(ranks) },
        covered: { turn: 4.3, text: 2.4, of: (entry) => covered(entry) ** 0.8 },
        kindred: { turn: 5.2, text: 5, of: valueIn(kindred) },
        partBm25: { turn: 0.5, text: 0.3, of: valueIn(leaders) },
      },
    };
  },
};
