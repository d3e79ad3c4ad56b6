import { timeAsked } from '../candidates/named-facts.ts';
import { isPlain } from '../question/leads.ts';
import { creditedTo, type Features, listed } from './feature.ts';

export const LINKS: Features = creditedTo('LINK', {
  about: ({ links }) => listed(links?.about),
  shared: ({ links }) => listed(links?.shared),
  farEnd: ({ links }) => listed(links?.related),
  // A plain question wants the statement that holds, though an outdated one may echo its words.
  settles: (retrieved) => {
    const { links, question } = retrieved;
    const applies = isPlain(question) && (!question.intent.past || timeAsked(question) !== undefined);
    return applies && listed(links?.states);
  },
});
