import { uniq } from 'es-toolkit';
import { saidFit, toldFit } from '../../language/dates/fit.ts';
import { valueIn } from '../../memory/corpus/scores.ts';
import { type Retrieved, strongMatches } from '../candidates/candidates.ts';
import { creditedTo, type Features, scaledBy, type Value } from './feature.ts';

/** Of the strong matches, the last to be said by now has 1, the one before it 1/2, and so on. */
function latest(retrieved: Retrieved): Value {
  const strong = strongMatches(retrieved).filter(({ occurredAt }) => occurredAt <= retrieved.question.now);
  const moments = uniq(strong.map(({ occurredAt }) => occurredAt)).sort((a, b) => b - a);
  return valueIn(new Map(strong.map((entry) => [entry, 1 / (1 + moments.indexOf(entry.occurredAt))])));
}

export const TIMES: Features = creditedTo('TIME', {
  said: ({ question: { times } }) => times.length > 0 && (({ occurredAt }) => saidFit(times, occurredAt)),
  told: ({ question: { times } }) => times.length > 0 && (({ told }) => toldFit(times, told)),
  saidOrTold: ({ question: { times } }) =>
    times.length > 0 && (({ occurredAt, told }) => Math.max(saidFit(times, occurredAt), toldFit(times, told))),
  timeAsked: ({ question }) => question.intent.time && (({ told }) => told.length > 0),
  deed: ({ question: { intent, times } }) => (intent.time || times.length > 0) && (({ traits }) => traits.deed),
  latest: (retrieved) => scaledBy(retrieved.question.intent.current, latest(retrieved)),
});
