import type { Retrieved } from '../candidates/candidates.ts';
import { creditedTo, type Features, listed, scaledBy, type Value } from './feature.ts';
import { bestSimilarity, queryLength } from './measures.ts';

function coverage({ matches }: Retrieved): Value {
  return (entry) => matches.coverage(entry) ** 0.8;
}

export const WORDS: Features = {
  ...creditedTo('KEYWORD', { bm25: ({ keyword }) => listed(keyword?.ranks) }, { essential: true }),
  ...creditedTo('KEYWORD', {
    coverage: (retrieved) => scaledBy(queryLength(retrieved), coverage(retrieved)),
    coverageOfEvent: (retrieved) => scaledBy(retrieved.question.intent.past, coverage(retrieved)),
    coverageAlone: (retrieved) => scaledBy(1 - bestSimilarity(retrieved), coverage(retrieved)),
  }),
};
