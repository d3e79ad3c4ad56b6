import { DAY_MS } from '../../domain/moment.ts';
import type { AskedTime } from './asked.ts';
import { liesIn, type Stretch } from './stretch.ts';

/** People tell of a thing for some days after it happens. */
const AFTERMATH_MS = 7 * DAY_MS;
const LOOSE = 0.3;

const weightOf = ({ loose }: AskedTime): number => (loose ? LOOSE : 1);

/** From 0 to 1, how well the moment at which a thing was said suits the periods asked about. */
export function saidFit(times: AskedTime[], saidAt: number): number {
  let best = 0;
  for (const asked of times) {
    const fit = liesIn(asked, saidAt) ? 1 : 0.5 * (1 - (saidAt - asked.until) / AFTERMATH_MS);
    if (saidAt >= asked.from) best = Math.max(best, weightOf(asked) * fit);
  }
  return best;
}

/** The same for the periods that it tells of. "Last year" overlaps any day of that year, and says little about it. */
export function toldFit(times: AskedTime[], told: readonly Stretch[]): number {
  let best = 0;
  for (const { from, until } of told) {
    for (const asked of times) {
      const shared = Math.min(asked.until, until) - Math.max(asked.from, from);
      if (shared > 0) best = Math.max(best, weightOf(asked) * (shared / (until - from)) ** 0.25);
    }
  }
  return best;
}

/** Outside this, nothing fits the periods. */
export function reachOf(times: AskedTime[]): Stretch {
  return {
    from: Math.min(...times.map(({ from }) => from)),
    until: Math.max(...times.map(({ until }) => until)) + AFTERMATH_MS,
  };
}
