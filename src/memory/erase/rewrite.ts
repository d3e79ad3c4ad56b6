import { Outage } from '../../domain/errors.ts';
import type { LocalDatabase } from '../../graph/connection.ts';
import { RawDatabase } from '../../graph/copy.ts';
import { planAhead } from '../../graph/plan-ahead.ts';
import { closedSpaces } from '../../graph/whole-spaces.ts';
import type { Engine } from '../engine.ts';

export type ScrubParts = Omit<Engine, 'scrubber'>;

/** The files are as they were, and a later scrub can succeed. */
export class Interrupted extends Outage {
  constructor(cause: string) {
    super(`The scrub was given up, as ${cause}. Nothing was changed. Try again.`);
  }
}

interface Rewriting {
  stopping: AbortSignal;
  /** It holds nothing up until the swap. */
  yields: boolean;
  /** Throws unless what is stored now is fit to be copied. */
  checkReady(): Promise<void>;
}

async function using<Result>(database: RawDatabase, work: (database: RawDatabase) => Promise<Result>): Promise<Result> {
  try {
    return await work(database);
  } finally {
    await database.graph.close();
  }
}

export const lastCommitOf = ({ connection }: ScrubParts): Promise<string> =>
  using(new RawDatabase(connection), (source) => source.lastCommit());

/** Copies the local Neo4j into new files, and swaps them in if nothing was committed meanwhile. */
export async function rewriteDatabase(
  engine: ScrubParts,
  database: LocalDatabase,
  { stopping, yields, checkReady }: Rewriting,
): Promise<void> {
  const { graph, traffic, clock, log } = engine;
  const { gate } = database;
  const spare = await database.startSpare(stopping);
  const replace = async (source: RawDatabase, target: RawDatabase): Promise<void> => {
    const commit = await source.lastCommit();
    const checkUnchanged = async (): Promise<void> => {
      stopping.throwIfAborted();
      if ((await source.lastCommit()) !== commit) throw new Interrupted('something was written');
    };
    await checkReady();
    // A restore holds Neo4j's own ids between its transactions.
    if ((await closedSpaces(graph)).size > 0) throw new Interrupted('a space is being erased or restored');
    let restedAt = clock.now();
    const between = async (): Promise<void> => {
      if (yields) await traffic.giveWay(clock.now() - restedAt, stopping);
      restedAt = clock.now();
      database.checkRoom();
      await checkUnchanged();
    };
    // A write can fail a batch before it is noticed.
    await source.copyTo(target, between).catch((error: unknown) => checkUnchanged().then(() => Promise.reject(error)));
    await spare.stop();
    const swap = (): Promise<void> => gate.hold('read', () => checkUnchanged().then(spare.takeOver));
    await (yields ? gate.hold('write', swap) : swap());
  };
  try {
    await using(new RawDatabase(engine.connection), (source) =>
      using(new RawDatabase(spare.connection), async (target) => {
        await source.copySchemaTo(target);
        await (yields ? replace(source, target) : gate.hold('write', () => replace(source, target)));
      }),
    );
  } finally {
    await spare.discard();
  }
  planAhead(graph, stopping).catch((err: unknown) => stopping.aborted || log.warn({ err }, 'Warming up failed.'));
}
