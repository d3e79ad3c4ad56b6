import { subQuestionsOf } from '../../../domain/asking/sub-questions.ts';
import { type Opinion, scaled, valueIn } from '../../../domain/fusion.ts';
import { leadersOf } from '../leaders.ts';
import { SIMILAR_READ } from '../meaning.ts';
import { inView, ranksOf, type Search } from '../search.ts';
import { EVERY_EFFORT, type SignalSource } from './source.ts';

export const vector: SignalSource = {
  signal: 'VECTOR',
  efforts: EVERY_EFFORT,
  direct: true,
  async judge(search: Search): Promise<Opinion> {
    const { question, meaning } = search;
    const similar = await meaning.ofQuery();
    const ranks = ranksOf(search, similar);
    const parts = question.effort === 'DEEP' ? subQuestionsOf(question.query) : [];
    const leaders = leadersOf(
      await Promise.all(parts.map(async (part) => ranksOf(search, await meaning.nearest(part)))),
    );
    return {
      found: [...ranks.keys(), ...leaders.keys()],
      reasons: {
        similar: { turn: 0.2, text: 4.2, of: valueIn(ranks) },
        // For what other signals find further down the list.
        close: { turn: 1.5, text: 0.3, of: valueIn(scaled(inView(search, similar), similar.length >= SIMILAR_READ)) },
        partSimilar: { turn: 0.2, text: 0.3, of: valueIn(leaders) },
      },
    };
  },
};
