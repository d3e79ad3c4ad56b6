import { availableParallelism, cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { once, uniq } from 'es-toolkit';
import { readSuite } from '../eval/suite/read.ts';
import { progressReporter } from '../src/cli/progress.ts';
import { EMBEDDER, locateModel } from '../src/models/onnx/model-files.ts';
import { defaultSettings, readSettings } from '../src/settings/read.ts';
import { type Figure, failure, lineOf, tableOf } from './figures.ts';
import { benchAcknowledge } from './parts/acknowledge.ts';
import { benchClients } from './parts/clients.ts';
import { benchDream } from './parts/dream.ts';
import { benchFast } from './parts/fast.ts';
import { benchGrowth } from './parts/growth.ts';
import { benchImport } from './parts/import.ts';
import { benchIdleMemory, benchLoadedMemory } from './parts/memory.ts';
import { benchNeighbours } from './parts/neighbours.ts';
import { benchPeers } from './parts/peers.ts';
import { benchReader } from './parts/reader.ts';
import { benchStart } from './parts/start.ts';
import { benchTimeline } from './parts/timeline.ts';
import { benchVectorSearch } from './parts/vector-search.ts';
import { type Plan, Run } from './run.ts';
import { Talk } from './talk.ts';

type Part = [name: string, measure: (run: Run) => Promise<Figure[]> | AsyncIterable<Figure>];

interface Flags {
  scale: number;
  suite?: string[];
  peer?: string[];
  every?: number;
  spaces?: number;
}

/** In the order in which they run. Those up to `start` share a server, which the first two need empty. */
const USUAL: Part[] = [
  ['memory', benchIdleMemory],
  ['neighbours', benchNeighbours],
  ['growth', benchGrowth],
  ['memory', benchLoadedMemory],
  ['acknowledge', benchAcknowledge],
  ['fast', benchFast],
  ['timeline', benchTimeline],
  ['clients', benchClients],
  ['start', benchStart],
  ['peers', benchPeers],
  ['reader', benchReader],
];
const ALL: Part[] = [...USUAL, ['dream', benchDream], ['vectors', benchVectorSearch], ['import', benchImport]];

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const matching =
  (form: RegExp, rule: string) =>
  (text: string): number => {
    if (form.test(text) && Number(text) > 0) return Number(text);
    throw new InvalidArgumentError(`Give ${rule} above 0.`);
  };
const count = matching(/^\d+$/, 'a whole number');

const command = new Command('npm run bench --')
  .addArgument(
    new Argument('[part...]', 'by default, all but dream, vectors and import').choices(uniq(ALL.map(([name]) => name))),
  )
  .option('--scale <share>', 'shrink generated sizes and durations, for a try-out', matching(/^[\d.]+$/, 'a number'), 1)
  .option(
    '--suite <file>',
    'a retrieval suite for peers, and the first for fast and reader too; may be repeated',
    collect,
  )
  .option('--peer <command>', "given a suite's path, it prints a peer's scores as JSON; may be repeated", collect)
  .option('--every <n>', 'ask every nth question of a suite', count)
  .option('--spaces <n>', 'use only the first n spaces of a suite', count)
  .parse();
const { scale, suite: paths = [], peer: peers = [], every, spaces } = command.opts<Flags>();
if (peers.length > 0 && paths.length === 0) command.error('--peer needs a --suite to run on.');

/** Questions are counted across the suite, as the peers count them. */
function suiteAt(path: string): Plan['suites'][number] {
  const suite = readSuite(path);
  let counted = 0;
  const isAsked = (): boolean => counted++ % (every ?? 1) === 0;
  const cut = suite.spaces.slice(0, spaces).map((space) => ({ ...space, questions: space.questions.filter(isAsked) }));
  return { ...suite, path, spaces: cut };
}

const suites = paths.map(suiteAt);
const peerFlags = Object.entries({ every, spaces }).flatMap(([name, value]) =>
  value ? [`--${name}`, `${value}`] : [],
);
const { cache } = readSettings(['cache'], { flags: {}, environment: process.env });
const onProgress = progressReporter(process.stderr);
const model = await locateModel(defaultSettings().embedder, EMBEDDER, { cache, onProgress });
const run = new Run({ scale, suites, peers, peerFlags, cache, model, talk: await Talk.load(model) });
const figures: Figure[] = [];

let interrupted = false;
const finish = once(async (): Promise<void> => {
  console.log(`\n${tableOf(figures)}`);
  if (scale !== 1) console.log(`\nAt a scale of ${scale}, these figures say nothing about the targets.`);
  if (figures.some(({ met }) => met === false)) process.exitCode = 1;
  await run.discardServer();
});
// A long run is often interrupted, and should leave its figures behind, but not its database.
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    interrupted = true;
    void finish().finally(() => process.exit(1));
  });
}

function record(figure: Figure): void {
  figures.push(figure);
  console.log(lineOf(figure));
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node.js ${process.versions.node}`);
for (const [name, measure] of command.args.length > 0 ? ALL.filter(([name]) => command.args.includes(name)) : USUAL) {
  if (interrupted) break;
  console.log(`\n${name}, ${Math.round(process.uptime())} s into the run`);
  try {
    for await (const figure of await measure(run)) record(figure);
  } catch (error) {
    if (!interrupted) record(failure(name, error));
  }
}
await finish();
