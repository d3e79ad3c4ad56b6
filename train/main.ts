import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { withOwnServer } from '../eval/own-server.ts';
import { pollUntilIndexed } from '../eval/run/backlog.ts';
import { loadSpaces } from '../eval/run/load.ts';
import { readSuite } from '../eval/suite/read.ts';
import { printAside, printResult } from '../src/cli/output.ts';
import { connect } from '../src/client/client.ts';
import { ReverieError, SetupError } from '../src/domain/errors.ts';
import { WEIGHTS_FILE, weights } from '../src/domain/weights.ts';
import { readSettings } from '../src/settings/read.ts';
import { trainClassifiers } from './classifiers.ts';
import { trainRanking } from './ranking.ts';
import { reportOf } from './report.ts';
import { digestsOf, spaceNameOf, withOwnSuites } from './suites.ts';
import { weightsText } from './weights-text.ts';

interface Flags {
  home?: string;
  out: string;
}

/** The largest public suites need these. */
const ROOM = { neo4jHeapMb: 3_000, rankingMemoryMb: 2_000 };

async function run(files: string[], { home, out }: Flags): Promise<void> {
  const suites = withOwnSuites(files.map(readSuite));
  const { embedder, reranker, ollamaUrl } = readSettings(['embedder', 'reranker', 'ollamaUrl'], {
    flags: {},
    environment: process.env,
  });
  await withOwnServer(
    async ({ url, key, worker, engine }) => {
      printAside('Fitting the classifiers');
      const classifiers = await trainClassifiers(engine.vectors.embedder);
      // The features read them.
      Object.assign(weights(), { embedder: engine.vectors.embedder.name, classifiers: classifiers.models });
      worker.start();
      for (const { name, spaces } of suites) {
        printAside(`Storing ${name}`);
        await loadSpaces(
          spaces.map((space) => ({ ...space, request: connect({ url, key, space: spaceNameOf(space) }) })),
          (request) => pollUntilIndexed(request, printAside),
          () => {},
        );
      }
      const { fitted, ...figures } = await trainRanking(engine, suites, printAside);
      await writeFile(out, weightsText({ ...weights(), suites: digestsOf(suites), ...fitted }));
      printResult(false, figures, () => reportOf(figures, classifiers.scores));
    },
    { ...ROOM, embedder, reranker, ollamaUrl, home: home && resolve(home) },
  );
}

const program = new Command('npm run train --')
  .description('fit the classifiers, the ranker and the confidence: see docs/training.md')
  .argument('[suite...]', ".jsonl or .jsonl.gz files, to fit on beside the project's own cases")
  .option('--home <folder>', 'keep the database here, so that the next run finds the suites stored')
  .option('--out <file>', 'where to write the weights', WEIGHTS_FILE)
  .action(run);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ReverieError || error instanceof SetupError)) throw error;
  printAside(`train: ${error.message}`);
  process.exitCode = 1;
}
