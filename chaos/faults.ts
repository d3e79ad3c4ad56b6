import { delay, range } from 'es-toolkit';
import type { Random } from '../eval/random.ts';
import { type Graph, only } from '../src/graph/graph.ts';
import type { Calls } from './calls.ts';
import type { Cluster } from './cluster.ts';

const ON_A_CLUSTER = ['server killed', 'Neo4j killed', 'vector store cut off'] as const;
export const KINDS = [...ON_A_CLUSTER, 'disk filled'] as const;

export interface Fault {
  kind: (typeof KINDS)[number];
  /** A request that was in hand failed of it, or a server called the store that was cut off. */
  brokeACall: boolean;
  /** A moment before, on either server. */
  duringAJob: boolean;
  duringADream: boolean;
}

const RUNNING = `RETURN EXISTS { (:Job {state: 'RUNNING'}) } AS duringAJob, EXISTS { (:Dream {state: 'RUNNING'}) } AS duringADream`;

export async function workInHand(graph: Graph): Promise<Pick<Fault, 'duringAJob' | 'duringADream'>> {
  return only(await graph.runText<Fault>(RUNNING));
}

/** Every three faults have one of each kind. The next comes once the last is over. */
export async function* strike(cluster: Cluster, calls: Calls, random: Random, count: number): AsyncGenerator<Fault> {
  const kinds = range(count).flatMap(() => random.shuffled(ON_A_CLUSTER));
  for (const kind of kinds.slice(0, count)) {
    await delay(random.between(1_000, 6_000));
    const running = await workInHand(cluster.graph);
    const victim = random.pick(cluster.servers);
    const inHand = [...calls.inHand].filter(({ server }) => kind !== 'server killed' || server === victim);
    const { refused } = cluster.link;
    if (kind === 'Neo4j killed') await cluster.killNeo4j();
    if (kind === 'server killed') await victim.end('SIGKILL').then(() => victim.start());
    if (kind === 'vector store cut off') {
      cluster.link.cut();
      await delay(random.between(500, 4_000));
      cluster.link.mend();
    }
    const failures = await Promise.all(inHand.map(({ failed }) => failed));
    const brokeACall = failures.includes(true) || cluster.link.refused > refused;
    yield { kind, brokeACall, ...running };
  }
}
