import { groupBy, partition, round, sortBy, sumBy } from 'es-toolkit';
import { type Choice, type Row, ridge, solve } from './listwise.ts';
import { shares } from './ranker.ts';

/** A question's features, and whether its space held an answer. */
export interface Case {
  suite: string;
  /** Of its space, in passages. */
  size: number;
  answerable: boolean;
  /** Its answer wasn't among the first hits, so they say nothing of what an answer looks like. */
  missed?: boolean;
  features: Record<string, number>;
  /** The log odds that the features add to. */
  offset?: number;
}

const PENALTY = 0.05;
const NOTHING: Row = { columns: new Uint16Array(), values: new Float32Array(), offset: 0 };

/** Among spaces of about one size in one suite, the two classes weigh the same, so that neither size nor style shifts the odds. */
const stratumOf = ({ suite, size }: Case): string => `${suite} ${Math.floor(Math.log10(size))}`;

/** Logistic regression, as a choice between a case's features and none. */
export function fitConfidence(given: Case[]): Record<string, number> {
  const cases = given.filter(({ missed }) => !missed);
  const names = Object.keys(cases[0]?.features ?? {});
  const columns = Uint16Array.from(names.keys());
  const shareOf = shares(cases.map(stratumOf));
  const choices = Object.entries(groupBy(cases, stratumOf)).flatMap(([stratum, all]) => {
    return partition(all, ({ answerable }) => answerable).flatMap((some) =>
      some.map(({ answerable, features, offset = 0 }): Choice => {
        const row = { columns, values: Float32Array.from(Object.values(features)), offset };
        const weight = (shareOf(stratum) * all.length) / 2 / some.length;
        return { right: [{ row: answerable ? row : NOTHING, weight }], wrong: [answerable ? NOTHING : row] };
      }),
    );
  });
  const fitted = solve({
    choices,
    penalty: ridge(names.length, PENALTY),
    floors: names.map(() => Number.NEGATIVE_INFINITY),
  });
  return Object.fromEntries(names.map((name, at) => [name, round(fitted[at] as number, 2)]));
}

/** The confidence below which this share of the questions with an answer lie. Each suite counts as it does in the fit. */
export function conformalThreshold(scored: (Case & { confidence: number })[], share: number): number {
  const answerable = sortBy(
    scored.filter((one) => one.answerable),
    ['confidence'],
  );
  const shareOf = shares(answerable.map(({ suite }) => suite));
  let left = share * sumBy(answerable, ({ suite }) => shareOf(suite));
  for (const { suite, confidence } of answerable) {
    left -= shareOf(suite);
    if (left < 0) return confidence;
  }
  return 0;
}
