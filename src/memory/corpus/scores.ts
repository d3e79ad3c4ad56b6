import { Shortlist } from '../../domain/shortlist.ts';
import type { Entry } from './entry.ts';

export type Scores = Map<Entry, number>;

const RRF_K = 60;
/** Keeps the last candidate of a list above one that is in no list. */
const LEAST_SCALED_SCORE = 0.01;

/** Best first. */
export function bestOf(scored: Iterable<[Entry, number]>, count: number): Scores {
  const shortlist = new Shortlist<Entry>(count);
  for (const [entry, score] of scored) shortlist.offer(entry, score);
  const best: Scores = new Map();
  for (const { id, score } of shortlist.best()) best.set(id, score);
  return best;
}

/** A list's scores from 0 to 1, best first. If it was `cut`, its last score marks the level of mere noise. */
export function scaled(list: Scores, cut: boolean): Scores {
  const scores = [...list.values()];
  const [best, worst] = [scores[0] ?? 0, scores.at(-1) ?? 0];
  const floor = cut ? worst : Math.min(worst, 0);
  const scale = (score: number): number =>
    best === floor ? 1 : Math.max((score - floor) / (best - floor), LEAST_SCALED_SCORE);
  const result: Scores = new Map();
  for (const [entry, score] of list) result.set(entry, scale(score));
  return result;
}

/** Score-weighted reciprocal ranks for the best `depth`: scaled score × (k + 1) / (k + rank), so the best has 1. */
export function reciprocalRanks(scored: Iterable<[Entry, number]>, depth: number): Scores {
  const best = bestOf(scored, depth);
  const list = [...scaled(best, best.size === depth)];
  let rank = 0;
  return new Map(
    list.map(([entry, score], place) => {
      // Equal scores share a rank, so that a store's order among them decides nothing.
      if (score !== list[place - 1]?.[1]) rank = place + 1;
      return [entry, (score * (RRF_K + 1)) / (RRF_K + rank)];
    }),
  );
}

export const valueIn =
  (scores: Scores) =>
  (entry: Entry | undefined): number =>
    (entry && scores.get(entry)) ?? 0;

/** Keeps the highest score that an entry is given. */
export function raise(scores: Scores, entry: Entry, score: number): void {
  if (score > (scores.get(entry) ?? 0)) scores.set(entry, score);
}

const LEADERS = 5;

/** The first few of each list, each with 1 / its rank, so that every list gets its best in. */
export function leadersOf(lists: Scores[]): Scores {
  const leaders: Scores = new Map();
  for (const list of lists) {
    for (const [at, entry] of [...list.keys()].slice(0, LEADERS).entries()) raise(leaders, entry, 1 / (at + 1));
  }
  return leaders;
}
