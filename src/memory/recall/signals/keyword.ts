import { Matches } from '../../../domain/corpus/matches.ts';
import { type Opinion, reciprocalRanks, type Scores, valueIn } from '../../../domain/fusion.ts';
import { queryTerms } from '../../../domain/text/terms.ts';
import { leadersOf } from '../ranking/leaders.ts';
import type { Search } from '../ranking/search.ts';
import { EVERY_EFFORT, type SignalSource } from './source.ts';

export const keyword: SignalSource = {
  signal: 'KEYWORD',
  efforts: EVERY_EFFORT,
  direct: true,
  judge({ question, view, matches }: Search): Opinion {
    const ranksBy = (some: Matches): Scores => reciprocalRanks(some.best(question.depth), question.depth);
    const ranks = ranksBy(matches);
    const leaders = leadersOf(
      question.parts.map((part) => {
        const own = new Set(queryTerms(part));
        return ranksBy(
          new Matches(
            view,
            matches.terms.filter(({ term }) => own.has(term)),
          ),
        );
      }),
    );
    return {
      found: [...ranks.keys(), ...leaders.keys()],
      reasons: {
        bm25: { turn: 0.7, text: 2.2, of: valueIn(ranks) },
        covered: { turn: 4.3, text: 2.4, of: (entry) => matches.coverage(entry) ** 0.8 },
        partBm25: { turn: 0.5, text: 0.3, of: valueIn(leaders) },
      },
    };
  },
};
