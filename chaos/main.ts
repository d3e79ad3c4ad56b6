import { tmpdir } from 'node:os';
import { Command } from 'commander';
import { countBy, mapValues, sumBy } from 'es-toolkit';
import { Random } from '../eval/random.ts';
import { wholeNumber } from '../src/cli/options.ts';
import { printAside, printResult, tableOf } from '../src/cli/output.ts';
import { readSettings } from '../src/settings/read.ts';
import { Calls } from './calls.ts';
import { type Cluster, withCluster } from './cluster.ts';
import { type Fault, KINDS, strike } from './faults.ts';
import { fillDisk, withLoneServer } from './full-disk.ts';
import { canMountSmallDisk } from './small-disk.ts';
import { judge, settle, type Violations } from './verdict.ts';
import { type Ledger, runWorkload } from './workload.ts';

const {
  faults: count,
  seed,
  json,
} = new Command('npm run chaos --')
  .description(
    'kills servers and Neo4j, cuts off the vector store and fills the disk, under load; then checks what is stored',
  )
  .option('--faults <count>', 'how many', wholeNumber, 50)
  .option('--seed <text>', "it fixes the faults, their pauses and each client's deeds", 'reverie')
  .option('--json', 'print the result as JSON')
  .parse()
  .opts<{ faults: number; seed: string; json?: boolean }>();

// Of the user's settings only these are taken. In Qdrant, the run makes and drops a collection of its own.
const settings = readSettings(['cache', 'qdrantUrl', 'qdrantKey'], { flags: {}, environment: process.env });
const interrupted = new Promise<never>((_, reject) => process.once('SIGINT', () => reject(new Error('Interrupted.'))));

const faults: Fault[] = [];

async function trial<Target extends Pick<Cluster, 'graph' | 'servers'>>(
  target: Target,
  inflict: (target: Target, calls: Calls, random: Random, count: number) => AsyncGenerator<Fault>,
  times: number,
): Promise<Ledger & { broken: Violations }> {
  const calls = new Calls(target.servers);
  const stopping = new AbortController();
  const striking = async (): Promise<void> => {
    for await (const fault of inflict(target, calls, new Random(seed), times)) {
      printAside(`${faults.push(fault)} of ${count}: ${fault.kind}`);
    }
  };
  const [ledger] = await Promise.race([
    Promise.all([runWorkload(calls, seed, stopping.signal), striking().finally(() => stopping.abort())]),
    interrupted,
  ]);
  printAside('Waiting for the jobs');
  await Promise.race([settle(target.graph), interrupted]);
  return { ...ledger, broken: await judge(target, calls, ledger) };
}

const canFill = canMountSmallDisk(tmpdir());
if (!canFill) printAside("SKIPPING the full disk: it needs Linux's user namespaces, and unshare.");
const fills = canFill ? Math.floor(count / KINDS.length) : 0;
const shared = await withCluster(settings, (cluster) => trial(cluster, strike, count - fills));
const lone = fills > 0 ? [await withLoneServer(settings.cache, (server) => trial(server, fillDisk, fills))] : [];
const trials = [shared, ...lone];
const report = {
  store: settings.qdrantUrl ? 'Qdrant' : 'embedded, so its cuts are between the servers and Neo4j',
  faults,
  writes: countBy(
    trials.flatMap(({ fates }) => [...fates.values()]),
    (fate) => fate,
  ),
  dreams: sumBy(trials, ({ dreams }) => dreams),
  broken: mapValues(shared.broken, (_, promise) => trials.flatMap(({ broken }) => broken[promise] ?? [])),
};

printResult(json, report, () => {
  const { store, writes, dreams, broken } = report;
  const rowOf = (name: string, some: Fault[]): string[] => [
    name,
    ...[
      () => true,
      (fault: Fault) => fault.brokeACall,
      (fault: Fault) => fault.duringAJob,
      (fault: Fault) => fault.duringADream,
      (fault: Fault) => fault.brokeACall || fault.duringAJob,
    ].map((holds) => String(some.filter(holds).length)),
  ];
  return [
    `Vector store: ${store}. Dreams asked for: ${dreams}.`,
    `Writes: ${Object.entries(writes)
      .map(([fate, times]) => `${times} ${fate.toLowerCase()}`)
      .join(', ')}.`,
    '',
    ...tableOf([
      ['Fault', 'Times', 'Broke a call', 'During a job', 'During a dream', 'Call or job'],
      ...KINDS.map((kind) =>
        rowOf(
          kind,
          faults.filter((fault) => fault.kind === kind),
        ),
      ),
      rowOf('all', faults),
    ]),
    '',
    ...tableOf(
      Object.entries(broken).map(([promise, cases]) => [promise, String(cases.length), cases.slice(0, 3).join('; ')]),
    ),
  ];
});
if (Object.values(report.broken).some((cases) => cases.length > 0)) process.exitCode = 1;
