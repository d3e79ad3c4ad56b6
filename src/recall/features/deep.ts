import { valueIn } from '../../memory/corpus/scores.ts';
import { creditedTo, type Features, listed } from './feature.ts';

/** Only DEEP runs these by default, so they are fitted after the rest, and on fewer questions. */
export const DEEP_FEATURES: Features = {
  ...creditedTo('KEYWORD', { partBm25: ({ keyword }) => listed(keyword?.ofParts) }),
  ...creditedTo('VECTOR', { partSimilar: ({ vector }) => listed(vector?.ofParts) }),
  ...creditedTo('LINK', { further: ({ links }) => listed(links?.further) }, { essential: true }),
  ...creditedTo('PAGERANK', { reached: ({ pagerank }) => listed(pagerank) }),
  ...creditedTo('RERANK', {
    // The model takes an earlier request for a good answer to a new one.
    reranked: ({ reranked, question }) =>
      reranked && ((entry) => valueIn(reranked)(entry) * (1 - question.intent.request)),
  }),
};
