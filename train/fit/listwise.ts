// A conditional logit, fitted by Newton's method. The loss is convex, so the result doesn't depend on the start.
import { range, sumBy } from 'es-toolkit';
import { addScaled } from '../../src/domain/vector.ts';

/** A candidate's features, less those that are 0. */
export interface Row {
  columns: Uint16Array;
  values: Float32Array;
  /** The part of its score that isn't being fitted. */
  offset: number;
}

/** Each right row should outscore all the wrong ones. */
export interface Choice {
  right: { row: Row; weight: number }[];
  wrong: Row[];
}

export interface Problem {
  choices: Choice[];
  /** The penalty is half of w·Pw. Its side is the number of columns. */
  penalty: Float64Array[];
  /** By column, the least that its weight may be. */
  floors: number[];
}

/** The loss near some weights, as a quadratic. */
export interface Quadratic {
  at: Float64Array;
  gradient: Float64Array;
  hessian: Float64Array[];
}

const MOST_STEPS = 30;
const SETTLED = 5e-3;
/** A wrong row with less of the probability adds nothing that a step would notice. */
const NEGLIGIBLE = 3e-3;
const SWEEPS = 2000;

export function scoreOf({ columns, values, offset }: Row, weights: Float64Array): number {
  let score = offset;
  for (let at = 0; at < columns.length; at++)
    score += (weights[columns[at] as number] as number) * (values[at] as number);
  return score;
}

function logSumExp(scores: number[]): number {
  const most = Math.max(...scores);
  return most + Math.log(sumBy(scores, (score) => Math.exp(score - most)));
}

/** The probability that a row comes before all these. */
export function chanceOf(row: Row, wrong: Row[], weights: Float64Array): number {
  return 1 / (1 + Math.exp(logSumExp(wrong.map((other) => scoreOf(other, weights))) - scoreOf(row, weights)));
}

export function lossOf(choices: Choice[], weights: Float64Array): number {
  return sumBy(choices, ({ right, wrong }) => {
    const rest = logSumExp(wrong.map((row) => scoreOf(row, weights)));
    return sumBy(right, ({ row, weight }) => weight * logSumExp([0, rest - scoreOf(row, weights)]));
  });
}

function addRow(sum: Float64Array, { columns, values }: Row, factor: number): void {
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at] as number;
    sum[column] = (sum[column] as number) + factor * (values[at] as number);
  }
}

/** Adds the outer product of the difference between a row and the mean, in the columns that either has. */
function addOuter(matrix: Float64Array[], gap: Float64Array, columns: number[], factor: number): void {
  for (const column of columns) {
    const line = matrix[column] as Float64Array;
    const scale = factor * (gap[column] as number);
    for (let at = 0; at < columns.length; at++) {
      const other = columns[at] as number;
      line[other] = (line[other] as number) + scale * (gap[other] as number);
    }
  }
}

function addChoice({ at: weights, gradient, hessian }: Quadratic, { right, wrong }: Choice): void {
  const scores = wrong.map((row) => scoreOf(row, weights));
  const rest = logSumExp(scores);
  const shares = scores.map((score) => Math.exp(score - rest));
  const mean = new Float64Array(weights.length);
  for (const [at, row] of wrong.entries()) addRow(mean, row, shares[at] as number);
  const gap = new Float64Array(weights.length);
  const used = range(mean.length).filter(
    (column) => mean[column] !== 0 || right.some(({ row }) => row.columns.includes(column)),
  );
  const addGap = (row: Row, factor: number): void => {
    gap.set(mean);
    addRow(gap, row, -1);
    addOuter(hessian, gap, used, factor);
  };
  let missed = 0;
  for (const { row, weight } of right) {
    const miss = 1 / (1 + Math.exp(scoreOf(row, weights) - rest));
    addGap(row, weight * miss * (1 - miss));
    addScaled(gradient, gap, weight * miss);
    missed += weight * miss;
  }
  for (const [at, share] of shares.entries()) if (missed * share > NEGLIGIBLE) addGap(wrong[at] as Row, missed * share);
}

const product = (a: Float64Array, b: Float64Array): number => a.reduce((sum, x, at) => sum + x * (b[at] as number), 0);

export function quadraticAt({ choices, penalty }: Problem, at: Float64Array): Quadratic {
  const gradient = Float64Array.from(penalty, (row) => product(row, at));
  const quadratic = { at, gradient, hessian: penalty.map((row) => row.slice()) };
  for (const choice of choices) addChoice(quadratic, choice);
  return quadratic;
}

/** By coordinate descent, which keeps to the floors. The columns in `without` are held at 0. */
export function minimumOf(
  { at, gradient, hessian }: Quadratic,
  floors: number[],
  without: number[] = [],
): Float64Array {
  const [weights, slope] = [at.slice(), gradient.slice()];
  for (let sweep = 0, moved = 1; sweep < SWEEPS && moved > SETTLED / 100; sweep++) {
    moved = 0;
    for (const [column, row] of hessian.entries()) {
      const old = weights[column] as number;
      const best = Math.max(floors[column] as number, old - (slope[column] as number) / (row[column] as number));
      const change = (without.includes(column) ? 0 : best) - old;
      if (change === 0) continue;
      weights[column] = old + change;
      addScaled(slope, row, change);
      moved = Math.max(moved, Math.abs(change));
    }
  }
  return weights;
}

export function solve(problem: Problem, start: Float64Array = new Float64Array(problem.penalty.length)): Float64Array {
  const total = (weights: Float64Array): number =>
    lossOf(problem.choices, weights) +
    sumBy(problem.penalty, (row, at) => (weights[at] as number) * product(row, weights)) / 2;
  let weights = start;
  for (let step = 0; step < MOST_STEPS; step++) {
    const [from, before] = [weights, total(weights)];
    const distance = (to: Float64Array): number => Math.max(...to.map((x, at) => Math.abs(x - (from[at] as number))));
    weights = minimumOf(quadraticAt(problem, from), problem.floors);
    while (distance(weights) > SETTLED && total(weights) > before)
      weights = weights.map((x, at) => (x + (from[at] as number)) / 2);
    if (distance(weights) <= SETTLED) break;
  }
  return weights;
}

export function ridge(columns: number, strength: number): Float64Array[] {
  return range(columns).map((column) => new Float64Array(columns).fill(strength, column, column + 1));
}
