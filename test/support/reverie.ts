import { QdrantClient } from '@qdrant/js-client-rest';
import { afterAll, beforeEach, inject, onTestFinished } from 'vitest';
import { Graph } from '../../src/graph/graph.ts';
import { startServer } from '../../src/server/start.ts';
import { defaultSettings } from '../../src/settings/read.ts';
import { apiAt } from './api.ts';
import { ManualClock } from './clock.ts';

export const { connection, qdrantUrl, modelFolder } = inject('services');
const { cache } = inject('services');
export const graph = new Graph(connection);
export const qdrant = qdrantUrl ? new QdrantClient({ url: qdrantUrl, checkCompatibility: false }) : undefined;

/** For `describe.for`: the settings that select each vector store. */
export const STORES = [
  { store: 'embedded', flags: {}, absent: false },
  { store: 'qdrant', flags: { qdrantUrl }, absent: !qdrantUrl },
];

const neo4jFlags = { neo4jUrl: connection.url, neo4jPassword: connection.password };

async function wipe() {
  // Only the collections that this database made, as the Qdrant may be somebody's own.
  for (const { name } of await graph.runText("MATCH (c:VectorCollection {store: 'qdrant'}) RETURN c.name AS name")) {
    await qdrant?.deleteCollection(name);
  }
  await graph.runText('MATCH (n) WHERE NOT n:Schema DETACH DELETE n');
}

beforeEach(wipe);
afterAll(async () => {
  await wipe();
  await graph.close();
});

/** A server in this process, for one test. Its jobs run when the test calls `drain`, which also awaits background reads. */
export async function startReverie(flags = {}, clock = new ManualClock()) {
  const logged = [];
  const write = (details, message) => logged.push({ ...details, message });
  const server = await startServer({
    settings: { ...defaultSettings(), port: 0, cache, reranker: 'none', ...neo4jFlags, ...flags },
    environment: {},
    clock,
    log: { info: write, warn: write, error: write },
    onProgress: write,
    onStep: write,
    onFatal: write,
  });
  onTestFinished(server.stop);
  return {
    ...server,
    clock,
    logged,
    api: apiAt(server.url, 'test'),
    inSpace: (space) => apiAt(server.url, space),
    drain: async () => {
      await server.worker.drain();
      await Promise.all([server.engine.corpora.settled(), server.engine.projections.settled()]);
    },
    health: async () => (await fetch(`${server.url}/health`)).json(),
  };
}

/** Every property of every node and relationship, and every Qdrant payload, by store. */
export async function dumpStores() {
  const nodes = await graph.runText('MATCH (n) RETURN labels(n)[0] AS label, properties(n) AS properties');
  const edges = await graph.runText('MATCH ()-[r]->() RETURN type(r) AS label, properties(r) AS properties');
  const points = [];
  for (const { properties } of nodes.filter(
    ({ label, properties }) => label === 'VectorCollection' && properties.store === 'qdrant',
  )) {
    const page = await qdrant.scroll(properties.name, { limit: 10_000, with_payload: true });
    points.push(...page.points.map(({ id, payload }) => ({ label: 'Vector', properties: { id, ...payload } })));
  }
  return [...nodes, ...edges, ...points];
}

/** The labels of all that holds a text, in any letter case. */
export async function placesHolding(text) {
  const holders = (await dumpStores()).filter(({ properties }) =>
    JSON.stringify(properties).toLowerCase().includes(text.toLowerCase()),
  );
  return [...new Set(holders.map(({ label }) => label))].sort();
}
