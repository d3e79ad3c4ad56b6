import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { progressReporter } from '../src/cli/progress.ts';
import { systemClock } from '../src/domain/clock.ts';
import { createLog } from '../src/server/log.ts';
import { startServer } from '../src/server/start.ts';
import { defaultSettings, readSettings } from '../src/settings/read.ts';
import { benchAppend } from './append.ts';
import { benchVectorSearch } from './vector-search.ts';

// Of the user's settings only the cache is taken, so that a run can never write to their data.
const home = await mkdtemp(join(tmpdir(), 'reverie-bench-'));
const { cache } = readSettings(['cache'], { flags: {}, environment: process.env });
const { url, engine, stop } = await startServer({
  settings: { ...defaultSettings(), home, cache, port: 0 },
  environment: process.env,
  clock: systemClock,
  log: createLog(),
  onProgress: progressReporter(process.stderr),
  onStep: console.error,
  onFatal: console.error,
});

try {
  console.log(
    `${cpus()[0]?.model}, ${availableParallelism()} cores, Node.js ${process.versions.node}; times are medians\n`,
  );
  for (const bench of [() => benchAppend(url), () => benchVectorSearch(engine.graph, engine.vectors.embedder)]) {
    for (const { measure, result, target } of await bench()) {
      console.log(`${measure.padEnd(72)}${result.padEnd(28)}${target.met ? 'meets' : 'MISSES'} "${target.text}"`);
      if (!target.met) process.exitCode = 1;
    }
  }
} finally {
  await stop();
  await rm(home, { recursive: true });
}
