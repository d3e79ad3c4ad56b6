export type Signal = 'KEYWORD' | 'VECTOR';

export interface Candidate {
  id: string;
  score: number;
}

export interface RankedList {
  signal: Signal;
  weight: number;
  /** Best first. */
  candidates: Candidate[];
  /** The signal had more to give, so its last candidate marks the level of mere noise. */
  cut: boolean;
}

export interface Fused extends Candidate {
  signals: { signal: Signal; contribution: number }[];
}

const RRF_K = 60;
/** Keeps the last candidate of a list above one that is in no list. */
const LEAST_SCALED_SCORE = 0.01;

/** Score-weighted reciprocal rank fusion: each list gives weight × scaled score / (k + rank). */
export function fuse(lists: RankedList[]): Fused[] {
  const fused = new Map<string, Fused>();
  for (const list of lists) {
    const scale = scaleOf(list);
    let rank = 0;
    for (const [place, { id, score }] of list.candidates.entries()) {
      // Equal scores share a rank, so that a store's order among them decides nothing.
      if (score !== list.candidates[place - 1]?.score) rank = place + 1;
      const contribution = (list.weight * scale(score)) / (RRF_K + rank);
      const entry = fused.get(id) ?? { id, score: 0, signals: [] };
      entry.score += contribution;
      entry.signals.push({ signal: list.signal, contribution });
      fused.set(id, entry);
    }
  }
  return [...fused.values()].sort((a, b) => b.score - a.score);
}

function scaleOf({ candidates, cut }: RankedList): (score: number) => number {
  const best = candidates[0]?.score ?? 0;
  const worst = candidates.at(-1)?.score ?? 0;
  const floor = cut ? worst : Math.min(worst, 0);
  return (score: number): number =>
    best === floor ? 1 : Math.max((score - floor) / (best - floor), LEAST_SCALED_SCORE);
}
