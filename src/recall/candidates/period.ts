import { reachOf, saidFit, toldFit } from '../../language/dates/fit.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import { bestOf } from '../../memory/corpus/scores.ts';
import { inView, type Search } from './search.ts';

/** The most memories of a period that are searched by meaning. */
const MOST_SEARCHED = 5_000;

/** The best matches of the periods that the question names, which other times may have crowded out of the other lists. */
export async function inPeriod(search: Search): Promise<Entry[]> {
  const { view, matches, meaning, question } = search;
  const { times, depth } = question;
  if (times.length === 0) return [];
  const then = view
    .touching(reachOf(times))
    .filter(({ occurredAt, told }) => saidFit(times, occurredAt) + toldFit(times, told) > 0);
  if (then.length <= depth) return then;
  const scored = then.map((entry): [Entry, number] => [entry, matches.score(entry)]);
  const byWords = [...bestOf(scored, MOST_SEARCHED).keys()];
  const ids = byWords.map(({ id }) => id);
  return [...byWords.slice(0, depth), ...inView(search, await meaning.nearest(search.spoken, ids)).keys()];
}
