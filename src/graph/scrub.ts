import { only, type Runner, type Transaction } from './graph.ts';

export interface OwedScrub {
  since: number;
  /** Tells the latest erasure from any that comes during the scrub. */
  lastErasure: string;
}

/** It locks a node that all spaces share, so it is the transaction's last work. */
export function oweScrub(tx: Transaction, now: () => number): void {
  tx.beforeCommit(() => tx.send('scrub/owe', { now: now() }));
}

export async function owedScrub(runner: Runner): Promise<OwedScrub | undefined> {
  return (await runner.run<OwedScrub>('scrub/owed'))[0];
}

export async function settleScrub(runner: Runner, { lastErasure }: OwedScrub): Promise<void> {
  await runner.run('scrub/settle', { lastErasure });
}

/** Jobs of these kinds from before the last erasure, and why one of them is waiting, if it is. */
export async function unfinishedErasures(
  runner: Runner,
  kinds: string[],
): Promise<{ count: number; problem?: string }> {
  return only(await runner.run<{ count: number; problem?: string }>('scrub/unfinished', { kinds }));
}
