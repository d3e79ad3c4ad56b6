import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { progressReporter } from '../src/cli/progress.ts';
import { systemClock } from '../src/domain/clock.ts';
import { createLog } from '../src/server/log.ts';
import type { RunningServer } from '../src/server/running.ts';
import { startServer } from '../src/server/start.ts';
import type { Settings } from '../src/settings/definitions.ts';
import { defaultSettings, readSettings } from '../src/settings/read.ts';

/** Of the user's settings only the cache is taken, so that a run can never write to their data. A given `home` is kept. */
export async function withOwnServer(
  work: (server: RunningServer) => Promise<void>,
  given: Partial<Settings> = {},
): Promise<void> {
  const { cache } = readSettings(['cache'], { flags: {}, environment: process.env });
  const home = given.home ?? (await mkdtemp(join(tmpdir(), 'reverie-measure-')));
  // A long run is often interrupted, and its database shouldn't be left behind.
  const interrupted = new Promise<void>((resolve) => {
    const interrupt = (): void => {
      process.exitCode = 1;
      resolve();
    };
    process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  });
  try {
    const server = await startServer({
      settings: { ...defaultSettings(), ...given, home, cache, port: 0, autoDream: false },
      environment: process.env,
      clock: systemClock,
      log: createLog(),
      onProgress: progressReporter(process.stderr),
      onStep: console.error,
      onFatal: console.error,
    });
    await Promise.race([work(server), interrupted]).finally(server.stop);
  } finally {
    if (!given.home) await rm(home, { recursive: true });
  }
}
