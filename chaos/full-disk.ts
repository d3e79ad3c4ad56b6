// A full disk strikes a server that runs its own Neo4j, as it does by default.
import { mkdir, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { delay } from 'es-toolkit';
import type { Random } from '../eval/random.ts';
import { connect } from '../src/client/client.ts';
import { RecallDocument, RememberDocument, StatusDocument } from '../src/client/generated.ts';
import { messageOf } from '../src/domain/errors.ts';
import { Graph } from '../src/graph/graph.ts';
import type { Calls } from './calls.ts';
import { type Cluster, eventually } from './cluster.ts';
import { type Fault, workInHand } from './faults.ts';
import { ServerProcess } from './server-process.ts';
import { onSmallDisk, SmallDisk } from './small-disk.ts';

export interface LoneServer extends Pick<Cluster, 'servers' | 'graph'> {
  disk: SmallDisk;
}

export async function withLoneServer<Result>(
  cache: string,
  work: (lone: LoneServer) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'reverie-chaos-'));
  const home = join(folder, 'home');
  await mkdir(home);
  const { PATH, JAVA_HOME, JAVA_TOOL_OPTIONS } = process.env;
  const settings = { PATH, JAVA_HOME, JAVA_TOOL_OPTIONS, REVERIE_HOME: home, REVERIE_CACHE: cache };
  const server = new ServerProcess(folder, { ...settings, REVERIE_RERANKER: 'none' }, onSmallDisk(home));
  let graph: Graph | undefined;
  try {
    await server.start();
    const disk = new SmallDisk(server.pid, home);
    const { status } = await connect({ ...server, space: 'ash' })(StatusDocument, {});
    const password = (await readFile(join(disk.path, 'neo4j', 'password'), 'utf8')).trim();
    graph = new Graph({ url: status.bolt?.url ?? '', user: 'neo4j', password });
    return await work({ servers: [server], graph, disk });
  } finally {
    await graph?.close();
    await server.end('SIGTERM');
    await rm(folder, { recursive: true });
  }
}

/** Each time the disk is full, then nearly full, and then free. Only in the last state may a write get in. */
export async function* fillDisk(
  { servers: [server], graph, disk }: LoneServer,
  calls: Calls,
  random: Random,
  count: number,
): AsyncGenerator<Fault> {
  const request = connect({ ...(server as ServerProcess), space: 'ash' });
  const write = (): Promise<unknown> => request(RememberDocument, { documents: [{ key: 'probe', text: 'A probe.' }] });
  for (let struck = 0; struck < count; struck++) {
    await delay(random.between(5_000, 15_000));
    const running = await workInHand(graph);
    const inHand = [...calls.inHand];
    disk.fill();
    await delay(random.between(500, 4_000));
    disk.freeALittle();
    await eventually('Recall on a nearly full disk', () => request(RecallDocument, { input: { query: 'kiln' } }));
    const answer = await write().then(() => 'It was accepted.', messageOf);
    if (!/disk .* is full/.test(answer)) throw new Error(`A write wasn't refused for the full disk. ${answer}`);
    disk.free();
    await eventually('Writing', write);
    const failures = await Promise.all(inHand.map(({ failed }) => failed));
    yield { kind: 'disk filled', brokeACall: failures.includes(true), ...running };
  }
}
