import { Command } from 'commander';
import { countBy } from 'es-toolkit';
import { Random } from '../eval/random.ts';
import { wholeNumber } from '../src/cli/options.ts';
import { printAside, printResult, tableOf } from '../src/cli/output.ts';
import { readSettings } from '../src/settings/read.ts';
import { Calls } from './calls.ts';
import { withCluster } from './cluster.ts';
import { type Fault, KINDS, strike } from './faults.ts';
import { judge, settle } from './verdict.ts';
import { runWorkload } from './workload.ts';

const {
  faults: count,
  seed,
  json,
} = new Command('npm run chaos --')
  .description('kills servers and Neo4j, and cuts off the vector store, under load; then checks what is stored')
  .option('--faults <count>', 'how many', wholeNumber, 50)
  .option('--seed <text>', "it fixes the faults, their pauses and each client's deeds", 'reverie')
  .option('--json', 'print the result as JSON')
  .parse()
  .opts<{ faults: number; seed: string; json?: boolean }>();

// Of the user's settings only these are taken. In Qdrant, the run makes and drops a collection of its own.
const settings = readSettings(['cache', 'qdrantUrl', 'qdrantKey'], { flags: {}, environment: process.env });
const interrupted = new Promise<never>((_, reject) => process.once('SIGINT', () => reject(new Error('Interrupted.'))));

const report = await withCluster(settings, async (cluster) => {
  const calls = new Calls(cluster.servers);
  const stopping = new AbortController();
  const faults: Fault[] = [];
  const striking = async (): Promise<void> => {
    for await (const fault of strike(cluster, calls, new Random(seed), count)) {
      printAside(`${faults.push(fault)} of ${count}: ${fault.kind}`);
    }
    stopping.abort();
  };
  const [ledger] = await Promise.race([
    Promise.all([runWorkload(calls, seed, stopping.signal), striking()]),
    interrupted,
  ]);
  printAside('Waiting for the jobs');
  await Promise.race([settle(cluster.graph), interrupted]);
  const writes = countBy([...ledger.fates.values()], (fate) => fate);
  const store = settings.qdrantUrl ? 'Qdrant' : 'embedded, so its cuts are between the servers and Neo4j';
  return { store, faults, writes, dreams: ledger.dreams, broken: await judge(cluster, calls, ledger) };
});

printResult(json, report, () => {
  const { store, faults, writes, dreams, broken } = report;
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
