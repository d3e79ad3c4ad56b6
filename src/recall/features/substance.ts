import { namesWrittenIn } from '../../language/names.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { creditedTo, type Features, scaledBy } from './feature.ts';
import { bestSimilarity, fullness, singleness, telling } from './measures.ts';

/** So many names halve the worth of a passage, which is then a list that matches many questions. */
const HUB_NAMES = 5;

/** As a share of the best match. */
const GOOD_MATCH = 0.6;

/** A stored question gives way to a statement or a reply that matches, or for a request. With none, it is the best there is. */
function betterThanAsking({ question, view, direct }: Retrieved): number {
  let best = question.intent.request;
  for (const [entry, match] of direct) {
    if (match / GOOD_MATCH <= best) break;
    best = Math.max(best, Math.min(1, (match * (view.beside(entry, 1) ? 1 : telling(entry))) / GOOD_MATCH));
    if (best === 1) break;
  }
  return best;
}

/** What makes a passage likely to hold an answer, whatever it is about. */
export const SUBSTANCE: Features = {
  ...creditedTo('CONTEXT', {
    longInPresent: ({ question }) => !question.intent.past && fullness,
    longForOthers: ({ question }) => !question.intent.personal && fullness,
    firstHand: ({ question }) => !question.intent.personal && (({ traits }) => traits.personal),
    nameAsked: ({ question, speakers }) => {
      const given = Math.max(0, namesWrittenIn(question.query).length - speakers.size);
      return question.intent.name && (({ traits }) => traits.names > given);
    },
    number: () => (entry) => entry.traits.counted,
    numberAsked: ({ question }) => question.intent.amount && (({ traits }) => traits.counted),
    placeAsked: ({ question }) => question.intent.place && (({ traits }) => traits.placed),
  }),
  ...creditedTo(
    'CONTEXT',
    {
      // People often ask something back as they tell their news.
      telling: (retrieved) => !retrieved.question.intent.time && scaledBy(betterThanAsking(retrieved), telling),
      single: () => singleness,
      // The closest match to a question is often a question.
      tellingAmongClose: (retrieved) => scaledBy(betterThanAsking(retrieved) * bestSimilarity(retrieved), telling),
      short: () => (entry) => 1 - fullness(entry),
      noHub: () => (entry) => 1 / (1 + entry.traits.names / HUB_NAMES),
    },
    { level: true },
  ),
};
