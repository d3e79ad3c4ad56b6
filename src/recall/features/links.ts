import { timeAsked } from '../candidates/named-facts.ts';
import { isPlain } from '../question/leads.ts';
import { creditedTo, type Features, listed } from './feature.ts';

export const LINKS: Features = creditedTo('LINK', {
  about: ({ links }) => listed(links?.about),
  shared: ({ links }) => listed(links?.shared),
  farEnd: ({ links }) => listed(links?.related),
  // A plain question wants the statement that holds, though an outdated one may echo its words.
  settles: (retrieved) => {
    const { links, question, matches } = retrieved;
    const applies = isPlain(question) && (!question.intent.past || timeAsked(question) !== undefined);
    // The fewer of those words it has itself, the more it has to make up.
    return (
      applies &&
      links &&
      links.states.size > 0 &&
      ((entry) => links.states.has(entry) && 1.5 - matches.coverage(entry) / 2)
    );
  },
});
