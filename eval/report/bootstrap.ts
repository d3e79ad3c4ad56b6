import { mean, sum } from 'es-toolkit';
import { Random } from '../random.ts';

export interface Difference {
  mean: number;
  /** Absent if there is only one cluster, which shows no spread. */
  interval?: [low: number, high: number];
}

const RESAMPLES = 2_000;
const IN_EACH_TAIL = RESAMPLES * 0.025;

/**
 * The mean of paired differences, with its 95% percentile interval. A cluster holds the differences that aren't
 * independent of one another, and is resampled whole.
 */
export function meanDifference(clusters: number[][], seed: number): Difference {
  const overall = mean(clusters.flat());
  if (clusters.length < 2) return { mean: overall };
  const random = new Random(`bootstrap ${seed}`);
  const totals = clusters.map((cluster) => ({ total: sum(cluster), count: cluster.length }));
  const means = Float64Array.from({ length: RESAMPLES }, () => {
    let [total, count] = [0, 0];
    for (let draws = totals.length; draws > 0; draws--) {
      const drawn = random.pick(totals);
      total += drawn.total;
      count += drawn.count;
    }
    return total / count;
  }).sort();
  return { mean: overall, interval: [means[IN_EACH_TAIL] as number, means.at(-1 - IN_EACH_TAIL) as number] };
}
