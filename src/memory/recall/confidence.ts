import { sumBy } from 'es-toolkit';
import { type Entry, isTurn } from '../../domain/corpus/entry.ts';
import { namesWrittenIn } from '../../domain/corpus/naming.ts';
import { type Fused, type Scores, valueIn } from '../../domain/fusion.ts';
import { inView, type Search } from './search.ts';

const HITS_CONSIDERED = 5;
const NEARBY = [-2, -1, 0, 1, 2];
/** Below this, an answer is less likely than none. */
export const EVEN_ODDS = 0.5;

type Clues = Record<
  'base' | 'covered' | 'similar' | 'similarInSmall' | 'small' | 'speaker' | 'stranger' | 'request',
  number
>;

/** Log odds from logistic regression, with the default embedder; docs/recall.md says on what. */
const WEIGHTS: Record<'withVectors' | 'byWords', Clues> = {
  withVectors: {
    base: -5.5,
    covered: 4,
    similar: 6.4,
    similarInSmall: 6,
    small: 1.9,
    speaker: 2.2,
    stranger: -3.2,
    request: 1.1,
  },
  byWords: {
    base: -3.4,
    covered: 6.1,
    similar: 0,
    similarInSmall: 0,
    small: 2.2,
    speaker: 0.5,
    stranger: -4.6,
    request: 1.2,
  },
};
/** With each such fall from the best score, the chance that evidence is still to come shrinks by a factor of e. */
const FALL = { turn: 2.5, text: 8 };

/** For each score, the chance that a hit with it or a lower one is part of an answer. For the best, that there is an answer. */
export async function confidenceIn(
  search: Search,
  fused: Fused[],
  byMeaning: boolean,
): Promise<(score: number) => number> {
  const [best] = fused;
  if (!best) return () => 0;
  const similar = byMeaning ? inView(search, await search.meaning.ofQuery()) : new Map<Entry, number>();
  const clues = cluesIn(
    search,
    fused.slice(0, HITS_CONSIDERED).map(({ entry }) => entry),
    similar,
  );
  const weights = WEIGHTS[similar.size > 0 ? 'withVectors' : 'byWords'];
  const logOdds = sumBy(Object.keys(clues) as (keyof Clues)[], (clue) => weights[clue] * clues[clue]);
  const fall = FALL[isTurn(best.entry) ? 'turn' : 'text'];
  return (score: number): number => Math.exp((score - best.score) / fall) / (1 + Math.exp(-logOdds));
}

function cluesIn({ view, matches, question, speakers }: Search, first: Entry[], similarities: Scores): Clues {
  const coveredNear = (entry: Entry): number =>
    matches.share(NEARBY.reduce((held, offset) => held | matches.heldBy(view.beside(entry, offset)), 0));
  const similar = Math.max(0, ...first.map(valueIn(similarities)));
  // Among few memories, a match is less likely to be one of chance.
  const small = 1 / Math.log10(10 + view.entries.length);
  const namesNobodyHere = namesWrittenIn(question.query).some((name) => view.holding(name).length === 0);
  return {
    base: 1,
    covered: Math.max(...first.map(coveredNear)),
    similar,
    similarInSmall: similar * small,
    small,
    speaker: Number(speakers.size > 0),
    stranger: Number(view.speakers.size > 0 && speakers.size === 0 && namesNobodyHere),
    request: Number(question.intent.request),
  };
}
