import { countBy, delay } from 'es-toolkit';
import type { Graph } from '../src/graph/graph.ts';
import type { Calls } from './calls.ts';
import type { Cluster } from './cluster.ts';
import { type Fate, type Ledger, MARK } from './workload.ts';

/** By promise, the cases in which it was broken. */
export type Violations = Record<string, string[]>;

const LONGEST_SETTLING_MS = 900_000;
const DOUBLES = `
  MATCH (a:Assertion) WHERE a.expiredAt IS NULL
  WITH a.space AS space, a.digest AS digest, collect(a.id) AS ids WHERE size(ids) > 1 RETURN 'assertion ' + ids[0] AS what
  UNION MATCH (m:Derived) WHERE m.expiredAt IS NULL
  WITH m.space AS space, m.slot AS slot, m.text AS text, collect(m.id) AS ids WHERE size(ids) > 1 RETURN 'derived ' + ids[0] AS what
  UNION MATCH (e:Entity)
  WITH e.space AS space, e.name AS name, collect(e.id) AS ids WHERE size(ids) > 1 RETURN 'entity ' + name AS what
  UNION MATCH (m:Memory)-[:NEXT]->() WITH m, count(*) AS links WHERE links > 1 RETURN 'order ' + m.id AS what`;

/** Waits until no job is left to run, dreams included. */
export async function settle(graph: Graph): Promise<void> {
  const deadline = performance.now() + LONGEST_SETTLING_MS;
  while ((await column(graph, "MATCH (j:Job) WHERE j.state <> 'FAILED' RETURN j.kind AS what LIMIT 1")).length > 0) {
    if (performance.now() > deadline) throw new Error("The jobs didn't end.");
    await delay(500);
  }
}

export async function judge(
  { graph, servers }: Pick<Cluster, 'graph' | 'servers'>,
  calls: Calls,
  ledger: Ledger,
): Promise<Violations> {
  const marked = (...fates: Fate[]): string[] =>
    [...ledger.fates].flatMap(([mark, fate]) => (fates.includes(fate) ? mark : []));
  const tally = async (query: string): Promise<(mark: string) => number> => {
    const counts = countBy(marksIn(await column(graph, query)), (mark) => mark);
    return (mark) => counts[mark.toLowerCase()] ?? 0;
  };
  const active = await tally(
    "MATCH (m:Memory {kind: 'PASSAGE', state: 'ACTIVE'})-[:PART_OF]->() RETURN m.text AS what",
  );
  const versions = await tally("MATCH (m:Memory {kind: 'PASSAGE'}) RETURN m.text AS what");
  const facts = await tally('MATCH (e)-[f:FACT]->() WHERE f.expiredAt IS NULL RETURN e.name AS what');
  const anywhere = await tally(`
    MATCH (n) RETURN n {.*, values: null, nameVector: null} AS what UNION ALL MATCH ()-[r]->() RETURN properties(r) AS what`);
  const { doctor } = await calls.surely<{ doctor: { waiting: number; differences: object[] } }>(
    'ash',
    'mutation { doctor { waiting differences { space missing orphaned stale } } }',
  );
  const logged = servers.flatMap(({ log }) => log);
  return {
    'Acknowledged writes lost': [
      ...marked('STORED').filter((mark) => active(mark) === 0),
      ...marked('REPLACED').filter((mark) => versions(mark) === 0),
    ],
    'Facts missing or outdated': [...ledger.fates.keys()].filter((mark) => facts(mark) !== active(mark)),
    Doubled: [
      ...[...ledger.fates.keys()].filter((mark) => versions(mark) > 1),
      ...(await column<string>(graph, DOUBLES)),
    ],
    'Erased, and back': [...ledger.seenAgain, ...marked('ERASED').filter((mark) => anywhere(mark) > 0)],
    'Differences that doctor finds': [...doctor.differences, ...(doctor.waiting ? [doctor] : [])].map((one) =>
      JSON.stringify(one),
    ),
    'Failed jobs': await column(graph, "MATCH (j:Job) RETURN j.kind + ': ' + j.error AS what"),
    'Log lines with stored text or a stack': logged.filter(
      (line) => marksIn([line]).length > 0 || /(?:^|\\n) +at /.test(line),
    ),
    'Servers that stopped by themselves': servers.filter(({ running }) => !running).map(({ log }) => log.at(-1) ?? ''),
  };
}

function marksIn(values: unknown[]): string[] {
  return JSON.stringify(values).toLowerCase().match(MARK) ?? [];
}

async function column<Value>(graph: Graph, query: string): Promise<Value[]> {
  return (await graph.runText<{ what: Value }>(query)).map(({ what }) => what);
}
