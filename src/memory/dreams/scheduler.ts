import type { Phase } from '../../domain/dream/dream.ts';
import { type RestlessSpace, restlessSpaces } from '../../graph/dreams.ts';
import { Chore } from '../chore.ts';
import { startDream } from './dreams.ts';

const MINUTE_MS = 60_000;
/** How long a space must be left alone. `remAnyway` is for one with fewer than `ENOUGH_CHANGES`. */
const IDLE_MS = { nrem: MINUTE_MS, rem: 5 * MINUTE_MS, remAnyway: 60 * MINUTE_MS };
const ENOUGH_CHANGES = 10;

/** Starts dreams for spaces that are idle and have changed, one at a time over all spaces and processes. */
export class DreamScheduler extends Chore {
  protected readonly everyMs = 10_000;
  protected readonly failure = "Idle spaces couldn't be checked for dreams.";

  /** Queues a dream for the space that has waited longest, if one is due. */
  async check(): Promise<void> {
    const { graph, clock, traffic } = this.engine;
    const now = clock.now();
    for (const restless of await restlessSpaces(graph, {
      now,
      quietSince: now - IDLE_MS.nrem,
      enough: ENOUGH_CHANGES,
    })) {
      const phases = phasesDue(restless, now - Math.max(restless.changedAt, traffic.lastRequestIn(restless.space)));
      if (phases.length > 0) return void (await startDream(this.engine, restless.space, { phases, trigger: 'IDLE' }));
    }
  }
}

function phasesDue({ changes, owed, changedSinceNrem }: RestlessSpace, idleMs: number): Phase[] {
  if (idleMs >= (changes >= ENOUGH_CHANGES || owed ? IDLE_MS.rem : IDLE_MS.remAnyway)) return ['NREM', 'REM'];
  return changedSinceNrem && idleMs >= IDLE_MS.nrem ? ['NREM'] : [];
}
