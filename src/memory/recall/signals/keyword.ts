import { searchKeywords } from '../../../graph/keywords.ts';
import type { Engine } from '../../engine.ts';
import type { Question } from '../question.ts';
import type { Found, SignalSource } from './source.ts';

/** Lucene refuses a query of more than 1,024. */
const MOST_TERMS = 512;

export const keyword: SignalSource = {
  signal: 'KEYWORD',
  weight: 1,
  async find({ graph }: Engine, { space, terms, filter, depth }: Question): Promise<Found> {
    if (terms.length === 0) return { candidates: [] };
    return {
      candidates: await searchKeywords(graph, space, terms.slice(0, MOST_TERMS), filter, depth),
      notice:
        terms.length > MOST_TERMS
          ? `KEYWORD used the first ${MOST_TERMS} of the query's ${terms.length} distinct terms.`
          : undefined,
    };
  },
};
