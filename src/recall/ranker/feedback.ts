import { liftOf } from '../../domain/learning/bearing.ts';
import { weighTies } from '../../domain/learning/cooccurrence.ts';
import { DEFAULT_SWITCHES } from '../../domain/learning/switches.ts';
import { meritOf } from '../../domain/learning/usefulness.ts';
import { standingsOf, tiesOf } from '../../graph/learning.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import { Matches } from '../../memory/corpus/matches.ts';
import { raise, type Scores, scaled, valueIn } from '../../memory/corpus/scores.ts';
import { Likeness } from '../../memory/learning/likeness.ts';
import { lessonsBearingOn } from '../candidates/lessons.ts';
import type { Search } from '../candidates/search.ts';
import type { Ranker } from './ranker.ts';

/** The best matches, whose ties are followed. */
const SEEDS = 3;
const STEEPNESS = 3;
/** How many candidates the better wording of a lesson brings. */
const ARRIVALS = 20;
/** The most that each may add to a score. No suite has feedback to fit these on, so the replay checks them. */
const CAPS = { usefulness: 0.25, tie: 2, rewording: 1 };

interface Taught {
  /** The passages that served when the lessons were learnt, each with the score that it gains. */
  sources: Scores;
  /** Those that hold the words of their better wordings. */
  expanded: Scores;
}

/** Adds what feedback has taught. */
export async function addFeedback(search: Search, ranker: Ranker): Promise<void> {
  if (!search.head.learning) return;
  const { learnUsefulness, learnCooccurrence, learnLessons } = { ...DEFAULT_SWITCHES, ...search.head.learning };
  const ranked = ranker.ranked();
  const candidates = ranked.map(({ entry }) => entry);
  const seeds = scaled(new Map(ranked.slice(0, SEEDS).map(({ entry, score }) => [entry, score])), false);
  const none: Scores = new Map();
  const [merits, tied, { sources, expanded }] = await Promise.all([
    learnUsefulness ? meritsOf(search, candidates) : none,
    learnCooccurrence ? tiedTo(search, seeds) : none,
    learnLessons ? taught(search, candidates, ranker) : { sources: none, expanded: none },
  ]);
  ranker.add(
    'USE',
    (entry) =>
      CAPS.usefulness * valueIn(merits)(entry) +
      CAPS.tie * valueIn(tied)(entry) +
      CAPS.rewording * valueIn(expanded)(entry) +
      valueIn(sources)(entry),
  );
  ranker.admit([...tied.keys(), ...sources.keys(), ...expanded.keys()]);
}

async function meritsOf({ engine, question, view }: Search, candidates: Entry[]): Promise<Scores> {
  const ids = candidates.slice(0, 2 * question.depth).map(({ id }) => id);
  const standings = await standingsOf(engine.graph, question.space, ids, question.filter.knownAt);
  return new Map(Array.from(standings, ([id, standing]) => [view.find(id) as Entry, meritOf(standing)]));
}

async function tiedTo({ engine, question, view }: Search, seeds: Scores): Promise<Scores> {
  const { knownAt } = question.filter;
  const ids = [...seeds.keys()].map(({ id }) => id);
  const { feedbacks, ties } = await tiesOf(engine.graph, question.space, ids, knownAt);
  const inView = { feedbacks, ties: ties.filter(({ to }) => view.find(to)) };
  const tied: Scores = new Map();
  // They fade by the server's clock, on which they were made, whatever the question's `now`.
  for (const { from, to, weight } of weighTies(inView, Math.min(knownAt, engine.clock.now())))
    raise(tied, view.find(to) as Entry, weight * valueIn(seeds)(view.find(from)) ** STEEPNESS);
  return tied;
}

async function taught(search: Search, candidates: Entry[], ranker: Ranker): Promise<Taught> {
  const { engine, view } = search;
  const likeness = new Likeness(view, engine.thesaurus);
  const result: Taught = { sources: new Map(), expanded: new Map() };
  const scoreOf = (entry?: Entry): number => (entry ? ranker.scoreOf(entry) : 0);
  for (const { sourceIds, better, bearing, recordedAt } of await lessonsBearingOn(search, likeness)) {
    const best = scoreOf(candidates[0]);
    const bestNewer = scoreOf(candidates.find((entry) => entry.recordedAt > recordedAt));
    const sources = sourceIds.map((id) => view.find(id) as Entry);
    for (const entry of sources)
      raise(result.sources, entry, liftOf(bearing, { own: scoreOf(entry), best, bestNewer }));
    if (!better) continue;
    const reworded = new Matches(view, likeness.termsOf(better));
    for (const entry of reworded.best(ARRIVALS).keys())
      raise(result.expanded, entry, Math.min(1, bearing) * reworded.coverage(entry));
  }
  // Their lift is measured to the gap, and more would take them past its end.
  for (const entry of result.sources.keys()) result.expanded.delete(entry);
  return result;
}
