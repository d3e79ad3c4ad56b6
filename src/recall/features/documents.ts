import type { Thread } from '../../memory/corpus/entry.ts';
import { type Retrieved, strongMatches } from '../candidates/candidates.ts';
import { creditedTo, type Features, listed, scaledBy, type Value } from './feature.ts';
import { queryLength, spaceSize } from './measures.ts';

/** So few terms don't say which telling is wanted. */
const MERE_KEYWORDS = 2;
const OPENING_PASSAGES = [1, 2, 3, 4];

function documentBest({ direct }: Retrieved): Value {
  const best = new Map<Thread, number>();
  for (const [{ thread }, match] of direct) if (!best.has(thread)) best.set(thread, match);
  return ({ thread }) => best.get(thread) ?? 0;
}

/** People open with their news. */
function opening({ view }: Retrieved): Value {
  return (entry) => 1 / (OPENING_PASSAGES.find((place) => !view.beside(entry, -place)) ?? Number.POSITIVE_INFINITY);
}

/** Of the strong matches, those that were said first. */
function firstTold(retrieved: Retrieved): Value {
  const strong = strongMatches(retrieved);
  const first = Math.min(...strong.map(({ occurredAt }) => occurredAt));
  return (entry) => entry.occurredAt === first && strong.includes(entry);
}

export const DOCUMENTS: Features = creditedTo('CONTEXT', {
  titled: ({ titled }) => listed(titled),
  documentBest: (retrieved) => scaledBy(spaceSize(retrieved), documentBest(retrieved)),
  opening: (retrieved) => scaledBy(queryLength(retrieved), opening(retrieved)),
  firstTold: (retrieved) =>
    retrieved.matches.terms.length > MERE_KEYWORDS &&
    scaledBy(queryLength(retrieved) * (1 - retrieved.question.intent.current), firstTold(retrieved)),
});
