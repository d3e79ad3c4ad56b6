import { QdrantClient } from '@qdrant/js-client-rest';
import { inject, onTestFinished } from 'vitest';
import { Graph } from '../../src/graph/graph.ts';
import { startServer } from '../../src/server/start.ts';
import { defaultSettings } from '../../src/settings/read.ts';
import { pointIdsIn } from '../../src/vectors/qdrant/point-ids.ts';
import { apiAt, bearing } from './api.ts';
import { ManualClock } from './clock.ts';

export const { qdrantUrl, modelFolder } = inject('services');
const { cache, connections } = inject('services');
export const connection = connections[process.env.VITEST_POOL_ID - 1];
export const graph = new Graph(connection);
export const qdrant = qdrantUrl ? new QdrantClient({ url: qdrantUrl, checkCompatibility: false }) : undefined;

/** For `describe.for`: the settings that select each vector store. */
export const STORES = [
  { store: 'embedded', flags: {}, absent: false },
  { store: 'qdrant', flags: { qdrantUrl }, absent: !qdrantUrl },
];

const neo4jFlags = { neo4jUrl: connection.url, neo4jPassword: connection.password };

export async function wipe() {
  // Only the collections that this database made, as the Qdrant may be somebody's own.
  for (const { name } of await graph.runText("MATCH (c:VectorCollection {store: 'qdrant'}) RETURN c.name AS name")) {
    await qdrant?.deleteCollection(name);
  }
  await graph.runText('MATCH (n) WHERE NOT n:Schema DETACH DELETE n');
  await graph.runText('MATCH (s:Schema) REMOVE s.scrubOwedAt');
}

/** A server in this process, for one test. Its jobs run when the test calls `drain`, which also awaits background reads. */
export async function startReverie(flags = {}, clock = new ManualClock(), log = undefined) {
  const logged = [];
  const write = (details, message) => logged.push({ ...details, message });
  // The optional passes run, so that every test of erasure, export and isolation covers what they write.
  const usual = { port: 0, cache, reranker: 'none', dreamStatements: true };
  const server = await startServer({
    settings: { ...defaultSettings(), ...usual, ...neo4jFlags, ...flags },
    environment: {},
    clock,
    log: log ?? { debug: () => {}, info: write, warn: write, error: write },
    onProgress: write,
    onStep: write,
    onFatal: write,
  });
  onTestFinished(server.stop);
  return {
    ...server,
    clock,
    logged,
    api: apiAt(server.url, 'test', bearing(flags.adminKey)),
    inSpace: (space, key = flags.adminKey) => apiAt(server.url, space, bearing(key)),
    drain: async () => {
      await server.worker.drain();
      await Promise.all([server.engine.corpora.settled(), server.engine.projections.settled()]);
    },
    health: async () => (await fetch(`${server.url}/health`)).json(),
  };
}

/** Every property of every node and relationship, and every Qdrant payload, by store. */
export async function dumpStores() {
  const nodes = await graph.runText(
    'MATCH (n) WHERE NOT n:Schema RETURN labels(n)[0] AS label, properties(n) AS properties',
  );
  const edges = await graph.runText('MATCH ()-[r]->() RETURN type(r) AS label, properties(r) AS properties');
  const points = [];
  for (const { properties } of nodes.filter(
    ({ label, properties }) => label === 'VectorCollection' && properties.store === 'qdrant',
  )) {
    const page = await qdrant.scroll(properties.name, { limit: 10_000, with_payload: true });
    points.push(
      ...page.points.map(({ id, payload }) => ({
        label: 'Vector',
        properties: { id: pointIdsIn(payload.space)(id), ...payload },
      })),
    );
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

/** Where an erased thing's id is left, besides the audit and a dream's ledger. An id tells nothing of what it named. */
export async function placesNaming(id) {
  return (await placesHolding(id)).filter((label) => !['AuditEvent', 'Slot'].includes(label));
}
