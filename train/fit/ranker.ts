import { countBy, partition, range, round, sumBy, uniq, uniqBy, zip } from 'es-toolkit';
import { digestOf, type Question } from '../../eval/suite/format.ts';
import { addScaled } from '../../src/domain/vector.ts';
import type { Weights } from '../../src/domain/weights.ts';
import { type Entry, isTurn } from '../../src/memory/corpus/entry.ts';
import type { Feature, Features } from '../../src/recall/features/feature.ts';
import {
  type Choice,
  chanceOf,
  lossOf,
  minimumOf,
  type Problem,
  quadraticAt,
  type Row,
  ridge,
  scoreOf,
  solve,
} from './listwise.ts';

/** One question's candidates. */
export interface List {
  suite: string;
  question: Question;
  rows: (Row & { item: string })[];
}

/** The wrong candidates that each round adds to the fit. Those further down add next to nothing to the loss. */
const HARDEST = 30;
const ROUNDS = 4;
/** L2 penalties: on each weight, and on the gap between a feature's two. */
const PENALTY = { size: 0.1, gap: 1 };
/** Some labels are wrong. A right candidate whose chance under the last round's fit is this low counts for half. */
const LABEL_NOISE = 0.008;
/** A suite counts as its size to this power, so that the largest doesn't decide alone. */
const SIZE_POWER = 0.75;
const LEAST_ESSENTIAL = 0.25;

/** A feature has two columns, for a turn and for a text. A `level` one uses only the first. */
export function columnOf(place: number, { level }: Feature, entry: Entry): number {
  return 2 * place + Number(!level && !isTurn(entry));
}

export function weightsByName(features: Features, fitted: Float64Array): Weights['ranker'] {
  const rounded = (column: number): number => round(fitted[column] as number, 2);
  return Object.fromEntries(
    Object.entries(features).map(([name, { level }], place) => [
      name,
      [rounded(2 * place), rounded(2 * place + Number(!level))],
    ]),
  );
}

function inOrder({ rows }: List, fitted: Float64Array): List['rows'] {
  const scored = rows.map((row) => ({ row, score: scoreOf(row, fitted) }));
  return scored.sort((a, b) => b.score - a.score).map(({ row }) => row);
}

export function itemsInOrder(list: List, fitted: Float64Array): string[] {
  return uniq(inOrder(list, fitted).map(({ item }) => item));
}

/** By suite, the weight of one of its questions. Their mean is 1. */
export function shares(suites: string[]): (suite: string) => number {
  const sizes = countBy(suites, (suite) => suite);
  const scale = suites.length / sumBy(Object.values(sizes), (size) => size ** SIZE_POWER);
  return (suite) => scale * (sizes[suite] as number) ** (SIZE_POWER - 1);
}

function penaltyFor(features: Features): Float64Array[] {
  const penalty = ridge(2 * Object.keys(features).length, PENALTY.size);
  for (const [place, { level }] of Object.values(features).entries()) {
    if (level) continue;
    addScaled((penalty[2 * place] as Float64Array).subarray(2 * place, 2 * place + 2), [1, -1], PENALTY.gap);
    addScaled((penalty[2 * place + 1] as Float64Array).subarray(2 * place, 2 * place + 2), [-1, 1], PENALTY.gap);
  }
  return penalty;
}

export interface RankerFit {
  problem: Problem & { choices: (Choice & { suite: string })[] };
  fitted: Float64Array;
}

/** No weight is negative, so that no signal's contribution is. Of an item's passages, the best stands for it. */
export function fitRanker(features: Features, lists: List[]): RankerFit {
  const shareOf = shares(lists.map(({ suite }) => suite));
  const floors = Object.values(features).flatMap(({ essential }) => Array(2).fill(essential ? LEAST_ESSENTIAL : 0));
  const problem: RankerFit['problem'] = { choices: [], penalty: penaltyFor(features), floors };
  const hardest = lists.map(() => new Set<Row>());
  let fitted: Float64Array = new Float64Array(problem.penalty.length).fill(1);
  for (let round = 0; round < ROUNDS; round++) {
    problem.choices = zip(lists, hardest).flatMap(([list, known]) => {
      const gold = list.question.gold.map(digestOf);
      const [golden, others] = partition(inOrder(list, fitted), ({ item }) => gold.includes(item));
      for (const row of others.slice(0, HARDEST)) known.add(row);
      const { suite } = list;
      const wrong = [...known];
      const right = uniqBy(golden, ({ item }) => item).map((row, _, all) => {
        const chance = chanceOf(row, wrong, fitted);
        const trust = round === 0 ? 1 : chance / (chance + LABEL_NOISE);
        return { row, weight: (trust * shareOf(suite)) / all.length };
      });
      return right.length > 0 && wrong.length > 0 ? { suite, right, wrong } : [];
    });
    fitted = solve(problem, fitted);
  }
  return { problem, fitted };
}

export interface Fold {
  fitted: Float64Array;
  /** By feature, how much the left-out suite's mean loss rises without it, by one Newton step from the fold's fit. */
  rises: number[];
}

/** The fit with one suite left out. */
export function foldOf({ problem, fitted: start }: RankerFit, suite: string): Fold {
  const [leftOut, choices] = partition(problem.choices, (choice) => choice.suite === suite);
  const rest = { ...problem, choices };
  const fitted = solve(rest, start);
  const quadratic = quadraticAt(rest, fitted);
  const meanLoss = (weights: Float64Array): number =>
    lossOf(leftOut, weights) /
    (sumBy(
      leftOut.flatMap(({ right }) => right),
      ({ weight }) => weight,
    ) || 1);
  const loss = meanLoss(fitted);
  const rises = range(fitted.length / 2).map(
    (place) => meanLoss(minimumOf(quadratic, problem.floors, [2 * place, 2 * place + 1])) - loss,
  );
  return { fitted, rises };
}
