// Starts what the tests share: a real Neo4j for each worker, and a Qdrant where there can be one.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GenericContainer, getContainerRuntimeClient, Wait } from 'testcontainers';
import { progressReporter } from '../../src/cli/progress.ts';
import { Graph } from '../../src/graph/graph.ts';
import { migrate } from '../../src/graph/migrate.ts';
import { EMBEDDER, locateModel } from '../../src/models/onnx/model-files.ts';
import { installJars } from '../../src/server/local-neo4j/jars.ts';
import { findJava } from '../../src/server/local-neo4j/java.ts';
import { LocalNeo4j } from '../../src/server/local-neo4j/local-neo4j.ts';
import { readSettings } from '../../src/settings/read.ts';

async function startQdrant() {
  const url = process.env.REVERIE_QDRANT_URL;
  if (url) {
    await fetch(`${url}/readyz`).catch((cause) => {
      throw new Error(`REVERIE_QDRANT_URL is ${url}, where nothing answers.`, { cause });
    });
    return { url };
  }
  const noDocker = await getContainerRuntimeClient().then(
    () => undefined,
    (error) => error,
  );
  if (noDocker) {
    console.warn(
      `\nSKIPPING the Qdrant tests: REVERIE_QDRANT_URL isn't set, and Docker doesn't run (${noDocker.message}).\n`,
    );
    return { url: '' };
  }
  const container = await new GenericContainer('qdrant/qdrant:v1.19.0')
    .withExposedPorts(6333)
    .withWaitStrategy(Wait.forHttp('/readyz', 6333))
    .start();
  return { url: `http://${container.getHost()}:${container.getMappedPort(6333)}`, stop: () => container.stop() };
}

async function startNeo4j(installation) {
  const home = await mkdtemp(join(tmpdir(), 'reverie test '));
  // The counts of a database this small change with every test, and each change would have statements planned again.
  const tuning = { 'dbms.cypher.min_replan_interval': '1h' };
  const options = { home, heapMb: 1024, tuning, environment: process.env, log: console, onLost: console.error };
  const neo4j = new LocalNeo4j({ ...installation, ...options });
  const connection = await neo4j.start();
  const graph = new Graph(connection);
  await migrate(graph);
  await graph.close();
  return { connection, stop: () => neo4j.stop().then(() => rm(home, { recursive: true })) };
}

export default async function setup({ provide, config, globalConfig }) {
  const { cache } = readSettings(['cache'], { flags: {}, environment: process.env });
  const onProgress = progressReporter(process.stderr);
  const { folder } = await locateModel('Xenova/all-MiniLM-L6-v2', EMBEDDER, { cache, onProgress });
  // No Neo4j of a test lives long enough to repay the optimising compiler, which would take a core of its own.
  // Without it, the code cache shrinks to 48 MB, which Neo4j outgrows. The jars passed their checksums, so none is verified.
  process.env.JAVA_TOOL_OPTIONS ??=
    '-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote';
  const installation = { ...(await installJars(cache, onProgress)), java: await findJava(process.env.JAVA_HOME) };
  const [qdrant, ...databases] = await Promise.all([
    startQdrant(),
    ...Array.from({ length: Math.max(config.maxWorkers, globalConfig.maxWorkers) }, () => startNeo4j(installation)),
  ]);
  const connections = databases.map(({ connection }) => connection);
  provide('services', { connections, qdrantUrl: qdrant.url, cache, modelFolder: folder });
  return () => Promise.all([qdrant, ...databases].map(({ stop }) => stop?.()));
}
