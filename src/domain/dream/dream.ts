import { sumBy } from 'es-toolkit';

export type Phase = 'NREM' | 'REM';
export type RunState = 'QUEUED' | 'RUNNING' | 'SUCCEEDED' | 'SKIPPED' | 'FAILED' | 'CANCELLED';
/** How many things of each sort, such as "summaries written". */
export type Tally = Record<string, number>;

/** In the order in which they run. A weight is a pass's claim on the budgets, and its share of the progress. */
const PASSES = [
  { name: 'decay', phase: 'NREM', weight: 1 },
  { name: 'rank-entities', phase: 'NREM', weight: 1 },
  { name: 'link-entities', phase: 'NREM', weight: 3 },
  { name: 'communities', phase: 'NREM', weight: 1 },
  { name: 'canonicalise', phase: 'REM', weight: 1 },
  { name: 'topics', phase: 'REM', weight: 1 },
  { name: 'summarise', phase: 'REM', weight: 3 },
  { name: 'summarise-communities', phase: 'REM', weight: 3 },
  { name: 'themes', phase: 'REM', weight: 2 },
  { name: 'digests', phase: 'REM', weight: 2 },
  { name: 'anticipate', phase: 'REM', weight: 1 },
  { name: 'reflect', phase: 'REM', weight: 1 },
  { name: 'categorise', phase: 'REM', weight: 2 },
  { name: 'contextualise', phase: 'REM', weight: 1 },
  { name: 'propositions', phase: 'REM', weight: 2 },
  { name: 'consolidate', phase: 'REM', weight: 1 },
] as const;
export type PassName = (typeof PASSES)[number]['name'];

export interface Budget {
  seconds: number;
  tokens: number;
}

/** What a pass has done and spent. It holds no stored text, so an erasure has nothing to look for in it. */
export interface PassRecord extends Budget {
  name: PassName;
  phase: Phase;
  weight: number;
  state: RunState;
  /** From 0 to 1. */
  progress: number;
  changed: Tally;
  reason?: string;
  /** A budget ended it with work still to do. */
  unfinished?: boolean;
}

export interface Dream {
  id: string;
  state: RunState;
  trigger: 'REQUESTED' | 'IDLE';
  budget: Budget;
  passes: PassRecord[];
  queuedAt: number;
  startedAt?: number;
  endedAt?: number;
}

export function isOver({ state }: { state: RunState }): boolean {
  return state !== 'QUEUED' && state !== 'RUNNING';
}

/** Marks what one pass of one dream writes. */
export const signatureOf = (dreamId: string, pass: PassName): string => `${dreamId} ${pass}`;

export function passesOf(phases: Phase[]): PassRecord[] {
  return PASSES.filter(({ phase }) => phases.includes(phase)).map((pass) => ({
    ...pass,
    state: 'QUEUED',
    progress: 0,
    changed: {},
    seconds: 0,
    tokens: 0,
  }));
}

export function progressOf({ passes }: Dream): number {
  return sumBy(passes, ({ weight, progress }) => weight * progress) / sumBy(passes, ({ weight }) => weight);
}

/** The next pass's share of what is left. What it doesn't use goes to those after it. */
export function allowanceOf({ budget, passes }: Dream, pass: PassRecord): Budget {
  const earlier = passes.filter(isOver);
  const share = pass.weight / sumBy(passes, (other) => (isOver(other) ? 0 : other.weight));
  const of = (what: keyof Budget): number => share * (budget[what] - sumBy(earlier, (spent) => spent[what]));
  return { seconds: of('seconds'), tokens: of('tokens') };
}

/** The dream with one pass brought up to date. It ends with its last pass, and has failed if any has. */
export function withPass(dream: Dream, pass: PassRecord, now: number): Dream {
  const passes = dream.passes.map((other) => (other.name === pass.name ? pass : other));
  if (!passes.every(isOver)) return { ...dream, passes };
  const state = passes.some(({ state }) => state === 'FAILED') ? 'FAILED' : 'SUCCEEDED';
  return { ...dream, passes, state, endedAt: now };
}

export function cancelled(dream: Dream, now: number): Dream {
  const passes = dream.passes.map((pass): PassRecord => (isOver(pass) ? pass : { ...pass, state: 'CANCELLED' }));
  return { ...dream, passes, state: 'CANCELLED', endedAt: now };
}
