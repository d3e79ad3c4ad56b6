import { raise, type Scores } from '../../../domain/fusion.ts';

const LEADERS = 5;

/** The first few of each list, each with 1 / its rank, so that every part of a question gets its best answer in. */
export function leadersOf(lists: Scores[]): Scores {
  const leaders: Scores = new Map();
  for (const list of lists) {
    for (const [at, entry] of [...list.keys()].slice(0, LEADERS).entries()) raise(leaders, entry, 1 / (at + 1));
  }
  return leaders;
}
