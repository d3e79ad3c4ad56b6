import { median } from 'es-toolkit';

export interface Figure {
  measure: string;
  result: string;
  target: { text: string; met: boolean };
}

const WARM_UP_ROUNDS = 30;

/** The median milliseconds of each contender. They take turns, so that a busy moment falls on all of them alike. */
export async function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, (round: number) => unknown>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<(round: number) => unknown>(contenders).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    for (const { run, times } of entries) {
      const start = performance.now();
      await run(round);
      if (round >= WARM_UP_ROUNDS) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export function ratio(measure: string, ms: number, baseMs: number, atMost: number): Figure {
  return {
    measure,
    result: `${(ms / baseMs).toFixed(2)}x (${ms.toFixed(1)} ms / ${baseMs.toFixed(1)} ms)`,
    target: { text: `at most ${atMost}x`, met: ms / baseMs <= atMost },
  };
}
