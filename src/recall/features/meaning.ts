import { valueIn } from '../../memory/corpus/scores.ts';
import { creditedTo, type Feature, type Features, listed, scaledBy, type Value } from './feature.ts';
import { queryLength } from './measures.ts';

/** Scaled similarity, as far as something holds. */
function closeIf(holds: Value): Feature['of'] {
  return ({ vector }) => vector && ((entry) => valueIn(vector.close)(entry) * Number(holds(entry)));
}

export const MEANING: Features = {
  ...creditedTo('VECTOR', { similar: ({ vector }) => listed(vector?.ranks) }, { essential: true }),
  ...creditedTo('VECTOR', {
    // Meaning makes up for the words that it lacks. Having them must never be worth less.
    wordsOrMeaning: ({ vector, keyword, matches }) =>
      vector &&
      vector.close.size > 0 &&
      ((entry) => 1 - (1 - valueIn(vector.close)(entry)) * (1 - (keyword ? matches.coverage(entry) : 0))),
    closeQuestion: closeIf(({ traits }) => traits.asking),
    closeImpersonal: closeIf(({ traits }) => !traits.personal),
    // They stand in for the words themselves, so they count for as little in a short query.
    relatedWords: (retrieved) => {
      const shareOf = valueIn(retrieved.vector?.related ?? new Map());
      return scaledBy(Math.min(1, 2 * queryLength(retrieved)), (entry) => Math.sqrt(shareOf(entry)));
    },
  }),
};
