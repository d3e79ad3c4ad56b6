import { Command, InvalidArgumentError, Option } from 'commander';
import { delay } from 'es-toolkit';
import { wholeNumber } from '../src/cli/options.ts';
import { printAside, printResult } from '../src/cli/output.ts';
import { connect } from '../src/client/client.ts';
import { ReverieError, SetupError } from '../src/domain/errors.ts';
import { readSettings } from '../src/settings/read.ts';
import { type ReplayChoices, replay } from './replay/replay.ts';
import { replayMarkdown, summariseReplay } from './replay/report.ts';
import { parseRewordings } from './replay/rewordings.ts';
import { markdownOf } from './report/markdown.ts';
import { summarise } from './report/summary.ts';
import { pollUntilIndexed } from './run/backlog.ts';
import { EFFORTS } from './run/configurations.ts';
import { type Choices, evaluate, type Harness } from './run/evaluate.ts';
import { generateScenarios, SPLITS, type Split } from './scenarios/generate.ts';
import type { Suite } from './suite/format.ts';
import { readSuite, readText } from './suite/read.ts';

interface Flags extends Choices, ReplayChoices {
  replay?: boolean;
  skip: number;
  url?: string;
  split: Split;
  family?: string;
  json?: boolean;
}

const PROGRESS_LINES_PER_STAGE = 10;

function positiveNumber(text: string): number {
  if (wholeNumber(text) === 0) throw new InvalidArgumentError('Give 1 or more.');
  return Number(text);
}

function percentage(text: string): number {
  if (wholeNumber(text) > 100) throw new InvalidArgumentError('Give 0 to 100.');
  return Number(text);
}

function prefix(text: string): string {
  if (!/^[!-~]{1,100}$/.test(text)) throw new InvalidArgumentError('Give 1 to 100 ASCII characters, without spaces.');
  return text;
}

function harnessFor({ name }: Suite, url: string, key?: string): Harness {
  return {
    connectTo: (space) => connect({ url, space, key }),
    waitUntilIndexed: (request) => pollUntilIndexed(request, (problem) => printAside(`Waiting: ${problem}`)),
    pause: delay,
    onProgress: (stage, done, total) => {
      if (done === total || done % Math.ceil(total / PROGRESS_LINES_PER_STAGE) === 0)
        printAside(`${name}: ${stage} ${done} of ${total}`);
    },
  };
}

async function reportRecall(suite: Suite, flags: Flags, harness: Harness): Promise<void> {
  const summary = summarise(await evaluate(suite, flags, harness), flags.seed);
  printResult(flags.json, summary, () => markdownOf(summary));
  if (summary.rows.some(({ overall }) => overall.leaked?.mean)) {
    printAside(`${suite.name}: forbidden text was recalled.`);
    process.exitCode = 1;
  }
}

async function reportReplay(suite: Suite, flags: Flags, harness: Harness): Promise<void> {
  const summary = summariseReplay(await replay(suite, flags, harness), flags.seed);
  printResult(flags.json, summary, () => replayMarkdown(summary));
}

async function report(suites: Suite[], flags: Flags, url: string, key?: string): Promise<void> {
  for (const suite of suites)
    await (flags.replay ? reportReplay : reportRecall)(suite, flags, harnessFor(suite, url, key));
}

function withoutSkipped({ name, spaces }: Suite, { skip }: Flags): Suite {
  if (skip >= spaces.length) throw new SetupError(`--skip ${skip} leaves none of ${name}'s ${spaces.length} spaces.`);
  return { name, spaces: spaces.slice(skip) };
}

async function run(names: string[], flags: Flags): Promise<void> {
  // All are read first, so that a bad one doesn't end a long run halfway.
  const selection = { ...flags, spaces: flags.spaces && flags.skip + flags.spaces };
  const suites = names.map((name) =>
    withoutSkipped(name === 'scenarios' ? generateScenarios(selection) : readSuite(name), flags),
  );
  const single = flags.foreign && suites.find(({ spaces }) => spaces.length < 2);
  if (single) throw new SetupError(`--foreign needs two spaces or more, and ${single.name} has one.`);
  if (flags.url !== undefined) {
    const { key } = readSettings(['url', 'key'], { flags: { url: flags.url }, environment: process.env });
    return report(suites, flags, flags.url, key);
  }
  const { withOwnServer } = await import('./own-server.ts');
  await withOwnServer(({ url, key, worker }) => {
    worker.start();
    return report(suites, flags, url, key);
  });
}

const program = new Command('npm run eval --')
  .description('measure recall, and what each signal adds to it: see docs/evaluation.md')
  .argument('<suite...>', 'a .jsonl or .jsonl.gz file, or "scenarios" for the generated ones')
  .option('--url <url>', 'use this server, in place of one with a database of its own; its key is REVERIE_KEY')
  .option('--prefix <name>', "how the spaces' names start; a second run finds them stored", prefix, 'eval')
  .addOption(new Option('--effort <effort>', 'of the full configuration').choices(EFFORTS).default('BALANCED'))
  .option('--compare-efforts', 'add the other efforts, and KEYWORD+VECTOR', false)
  .option('--no-ablation', "don't leave out each signal in turn")
  .option('--dream', 'dream first, and compare with a copy of each space that has not', false)
  .option('--foreign', "also put the next space's questions to each space", false)
  .addOption(
    new Option('--replay', 'give simulated feedback, and measure what is learnt').conflicts([
      'dream',
      'foreign',
      'compareEfforts',
    ]),
  )
  .addOption(
    new Option('--rewordings <file>', "a replay, in which this file's questions are asked again in other words")
      .argParser((path) => parseRewordings(path, readText(path)))
      .implies({ replay: true }),
  )
  .addOption(
    new Option('--noise <percent>', 'a replay, in which so many recalls have a wrong hit cited')
      .argParser(percentage)
      .implies({ replay: true }),
  )
  .option('--skip <n>', 'leave out the first n spaces of each suite', wholeNumber, 0)
  .option('--spaces <n>', 'take only the first n spaces of each suite', positiveNumber)
  .option('--every <n>', 'ask only every nth question of each space', positiveNumber, 1)
  .addOption(new Option('--split <split>', "the scenarios' templates").choices(Object.keys(SPLITS)).default('scored'))
  .addOption(new Option('--family <family>', 'only the scenarios of one family').choices(Object.keys(SPLITS.scored)))
  .option('--seed <n>', 'for the scenarios, a replay and the intervals', wholeNumber, 1)
  .option('--json', 'print a line of JSON for each suite')
  .action(run);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ReverieError || error instanceof SetupError)) throw error;
  printAside(`eval: ${error.message}`);
  process.exitCode = 1;
}
