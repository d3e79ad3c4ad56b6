import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { delay, noop } from 'es-toolkit';
import { progressReporter } from '../src/cli/progress.ts';
import { systemClock } from '../src/domain/clock.ts';
import { listCollections } from '../src/graph/collections.ts';
import { Graph } from '../src/graph/graph.ts';
import { ping } from '../src/graph/requirements.ts';
import { installJars } from '../src/server/local-neo4j/jars.ts';
import { findJava } from '../src/server/local-neo4j/java.ts';
import { LocalNeo4j } from '../src/server/local-neo4j/local-neo4j.ts';
import { QdrantStore } from '../src/vectors/qdrant/qdrant-store.ts';
import { Link } from './link.ts';
import { ServerProcess } from './server-process.ts';

/** Two servers on one Neo4j, all started for this run. */
export interface Cluster {
  servers: ServerProcess[];
  /** Reads Neo4j directly. */
  graph: Graph;
  /** To Qdrant; or with the embedded store, to Neo4j, which then holds the vectors. */
  link: Link;
  /** Resolves when it is back. */
  killNeo4j(): Promise<void>;
}

export interface ClusterSettings {
  cache: string;
  qdrantUrl?: string;
  qdrantKey?: string;
}

const LONGEST_RECOVERY_MS = 300_000;

export async function withCluster<Result>(
  { cache, qdrantUrl, qdrantKey }: ClusterSettings,
  work: (cluster: Cluster) => Promise<Result>,
): Promise<Result> {
  const home = await mkdtemp(join(tmpdir(), 'reverie-chaos-'));
  const endings: (() => unknown)[] = [() => rm(home, { recursive: true })];
  try {
    const neo4j = new LocalNeo4j({
      ...(await installJars(cache, progressReporter(process.stderr))),
      java: await findJava(process.env.JAVA_HOME),
      ...{ home, heapMb: 1024, environment: process.env, onLost: console.error },
      log: { debug: noop, info: noop, warn: noop, error: console.error },
    });
    endings.push(() => neo4j.stop());
    const connection = await neo4j.start();
    const graph = new Graph(connection);
    const link = new Link(qdrantUrl ?? connection.url);
    endings.push(
      () => graph.close(),
      () => link.close(),
    );
    const linkUrl = await link.open();
    const settings = {
      REVERIE_HOME: home,
      REVERIE_CACHE: cache,
      REVERIE_RERANKER: 'none',
      REVERIE_NEO4J_URL: qdrantUrl ? connection.url : linkUrl,
      REVERIE_NEO4J_PASSWORD: connection.password,
      ...(qdrantUrl && { REVERIE_QDRANT_URL: linkUrl, REVERIE_QDRANT_KEY: qdrantKey }),
    };
    const servers = [new ServerProcess(home, settings), new ServerProcess(home, settings)];
    endings.push(async () => {
      await Promise.all(servers.map((server) => server.end('SIGKILL')));
      if (!qdrantUrl) return;
      const store = new QdrantStore(qdrantUrl, qdrantKey, systemClock);
      for (const { name } of await listCollections(graph)) await store.drop(name);
    });
    await Promise.all(servers.map((server) => server.start()));
    return await work({ servers, graph, link, killNeo4j: () => killNeo4j(home, graph) });
  } finally {
    for (const end of endings.toReversed()) await Promise.resolve(end()).catch(console.error);
  }
}

async function killNeo4j(home: string, graph: Graph): Promise<void> {
  process.kill(Number(await readFile(join(home, 'neo4j', 'pid'), 'utf8')), 'SIGKILL');
  await eventually('Neo4j', () => ping(graph));
}

export async function eventually(what: string, attempt: () => Promise<unknown>): Promise<unknown> {
  const deadline = performance.now() + LONGEST_RECOVERY_MS;
  for (;;) {
    await delay(500);
    try {
      return await attempt();
    } catch (cause) {
      if (performance.now() > deadline) throw new Error(`${what} didn't come back.`, { cause });
    }
  }
}
