import { groupBy, minBy, partition } from 'es-toolkit';
import type { Memory } from '../../domain/memory.ts';

interface Ranked {
  memory: Memory;
  rank: number;
}

/** By memory id, the passage that comes next in its text. */
export type Following = Map<string, string>;

export function comesJustBefore(earlier: Memory, later: Memory, following: Following): boolean {
  if (earlier.derivation || later.derivation) return false;
  if (earlier.documentId !== later.documentId || earlier.position > later.position) return false;
  return earlier.role ? later.turn - earlier.turn <= 1 : following.get(earlier.id) === later.id;
}

/**
 * A model attends least to the middle of a prompt (Liu et al., "Lost in the Middle"), so the strongest goes first, the
 * second last, and so on inwards. Neighbours move as one, since a reply is unreadable without its question.
 */
export function inReadingOrder<Item extends Ranked>(items: Item[], following: Following): Item[] {
  const strengthOf = (run: Item[]): number => minBy(run, ({ rank }) => rank)?.rank ?? 0;
  const runs = Object.values(groupBy(items, ({ memory }) => memory.documentId))
    .flatMap((ofDocument) => runsOf(ofDocument, following))
    .sort((a, b) => strengthOf(a) - strengthOf(b));
  const [front, back] = partition([...runs.entries()], ([at]) => at % 2 === 0);
  return [...front, ...back.reverse()].flatMap(([, run]) => run);
}

function runsOf<Item extends Ranked>(ofDocument: Item[], following: Following): Item[][] {
  const runs: Item[][] = [];
  // Positions sort by code unit, and not by locale.
  for (const item of ofDocument.toSorted((a, b) => (a.memory.position < b.memory.position ? -1 : 1))) {
    const last = runs.at(-1)?.at(-1);
    if (last && comesJustBefore(last.memory, item.memory, following)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}
