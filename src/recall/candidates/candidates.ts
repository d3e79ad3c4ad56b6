import { compact, sumBy, uniq } from 'es-toolkit';
import type { Entry } from '../../memory/corpus/entry.ts';
import type { Matches } from '../../memory/corpus/matches.ts';
import { titlesNamed } from '../../memory/corpus/naming.ts';
import { bestOf, type Scores, scaled, valueIn } from '../../memory/corpus/scores.ts';
import { byKeyword, type KeywordLists } from './keyword.ts';
import { alongLinks, type LinkLists } from './links.ts';
import { byPageRank } from './pagerank.ts';
import { inPeriod } from './period.ts';
import { amongPreferences, type PreferenceLists } from './preferences.ts';
import { forSignal, type Search } from './search.ts';
import { byVector, type VectorLists } from './vector.ts';

/** The candidates, and the lists that they came from. A list is absent if its signal didn't run, or had nothing to say. */
export interface Retrieved extends Pick<Search, 'question' | 'view' | 'matches' | 'speakers' | 'signals' | 'similar'> {
  candidates: Entry[];
  /** How well each matches the question itself, best first, as a share of the best. The other lists start from these. */
  direct: Scores;
  /** Those whose title the question spells out. */
  titled: Scores;
  keyword?: KeywordLists;
  vector?: VectorLists;
  preferences?: PreferenceLists;
  links?: LinkLists;
  pagerank?: Scores;
  /** The cross-encoder's scaled scores, once there is a ranking for it to read. */
  reranked?: Scores;
}

/** The best matches, whose neighbours at these offsets become candidates. */
const ANCHORS = 30;
const NEIGHBOURS = [1, 2, -1, -2, 3, 4, -3];
/** How many candidates each kind of link brings. */
const ARRIVALS = 40;
const STRONG_MATCH = 0.6;

const keysOf = (...lists: (Scores | undefined)[]): Entry[] => lists.flatMap((list) => [...(list?.keys() ?? [])]);

export async function gather(search: Search): Promise<Retrieved> {
  const { question, view, matches, speakers, signals, similar } = search;
  const keyword = await forSignal(search, 'KEYWORD', () => byKeyword(search));
  const vector = await forSignal(search, 'VECTOR', () => byVector(search));
  const direct = fused(matches, keyword, vector);
  const best = keysOf(direct);
  const titled = titlesNamed(view, matches, question.query, best);
  const beside = await forSignal(search, 'CONTEXT', () =>
    best.slice(0, ANCHORS).flatMap((anchor) => NEIGHBOURS.flatMap((offset) => view.beside(anchor, offset) ?? [])),
  );
  const timely = await forSignal(search, 'TIME', () => inPeriod(search));
  const preferences = await forSignal(search, 'SELF', () => amongPreferences(search));
  const links = await forSignal(search, 'LINK', () => alongLinks(search, direct, titled));
  const pagerank = await forSignal(search, 'PAGERANK', () => byPageRank(search, direct));
  const linked = Object.values(links ?? {}).map((list) => bestOf(list as Scores, ARRIVALS));
  const candidates = uniq(best.concat(beside ?? [], timely ?? [], keysOf(preferences?.similar, pagerank, ...linked)));
  const lists = { direct, titled, keyword, vector, preferences, links, pagerank };
  return { question, view, matches, speakers, signals, similar, candidates, ...lists };
}

/** Those that match about as well as the best, and so may be earlier or later words on the same thing. */
export function strongMatches({ direct }: Retrieved): Entry[] {
  return [...direct.keys()].filter((entry) => valueIn(direct)(entry) >= STRONG_MATCH);
}

/** With no weights, so that what the ranker is fitted on doesn't depend on an earlier fit. */
function fused(matches: Matches, keyword?: KeywordLists, vector?: VectorLists): Scores {
  const lists = compact([keyword?.ranks, vector?.ranks, vector?.related]).map(valueIn);
  const found = uniq(keysOf(keyword?.ranks, keyword?.ofParts, vector?.ranks, vector?.ofParts, vector?.expanded));
  const totals = found.map((entry): [Entry, number] => [
    entry,
    sumBy(lists, (value) => value(entry)) + (keyword ? matches.coverage(entry) : 0),
  ]);
  return scaled(bestOf(totals, totals.length), false);
}
