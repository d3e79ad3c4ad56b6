import { sumBy } from 'es-toolkit';
import { expect, inject, test } from 'vitest';
import { apiAt, KEYWORD, VECTOR } from '../support/api.ts';
import { serveReverie } from '../support/command.ts';
import { gate } from '../support/loopback.ts';
import { holding, startOllama } from '../support/ollama.ts';
import { connection, qdrantUrl } from '../support/reverie.ts';

const { cache } = inject('services');

/** A server's attempts at jobs that make vectors, by outcome. */
async function vectorAttempts({ url }) {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  const lines = metrics.matchAll(/^reverie_job_attempts_total\{kind="sync-vectors",outcome="(\w+)"\} (\d+)$/gm);
  return Object.fromEntries([...lines].map(([, outcome, count]) => [outcome, Number(count)]));
}

/** Each server's embedder is held until both have been called, so neither server can empty the queue alone. */
async function expectSharedQueue(servers, ollamas) {
  const gates = ollamas.map((ollama) => {
    const held = gate();
    ollama.before = (call) => (holding('egret')(call) ? held.pass() : undefined);
    return held;
  });
  const [writer, other] = servers.map(({ url }) => apiAt(url, 'queue'));
  const notes = Array.from({ length: 20 }, (_, n) => `egret ${n}`).sort();
  for (const text of notes) await writer.rememberAll([{ text }], 'id');
  await Promise.all(gates.map(({ reached }) => reached));
  const queued = (await writer.jobs()).filter(({ kind }) => kind === 'sync-vectors').length;
  for (const { open } of gates) open();

  await expect.poll(() => other.status()).toMatchObject({ pendingJobs: 0, failedJobs: 0 });
  // An attempt is counted just after its job has left the queue.
  const attempts = () => Promise.all(servers.map(vectorAttempts));
  await expect.poll(async () => sumBy(await attempts(), ({ done = 0 }) => done)).toBe(queued);
  expect((await attempts()).map(Object.keys)).toEqual([['done'], ['done']]);
  const embedded = ollamas.flatMap((ollama) => ollama.embedded()).filter((text) => text.includes('egret'));
  expect(embedded.sort()).toEqual(notes);
  for (const api of [writer, other]) {
    expect((await api.status()).vectorStore).toBe(qdrantUrl ? 'qdrant' : 'embedded');
    expect((await api.texts('egret', { ...VECTOR, limit: 100 })).sort()).toEqual(notes);
  }
}

test('F41: two server processes share the job queue and lose no write of each other, and one that is told to stop first answers what it has in hand', async () => {
  const ollamas = await Promise.all([startOllama(), startOllama()]);
  const [ollama] = ollamas;
  const env = {
    REVERIE_CACHE: cache,
    REVERIE_NEO4J_URL: connection.url,
    REVERIE_NEO4J_PASSWORD: connection.password,
    REVERIE_QDRANT_URL: qdrantUrl,
    REVERIE_EMBEDDER: ollama.flags().embedder,
  };
  const servers = await Promise.all(
    ollamas.map(({ url }) => serveReverie({ env: { ...env, REVERIE_OLLAMA_URL: url } })),
  );
  await expectSharedQueue(servers, ollamas);

  const [first, second] = servers.map(({ url }) => apiAt(url));
  const notes = Array.from({ length: 30 }, (_, n) => `heron ${n}`);
  await Promise.all(notes.map((text, n) => [first, second][n % 2].rememberAll([{ text }], 'id')));
  await expect.poll(() => first.status()).toMatchObject({ pendingJobs: 0, failedJobs: 0 });
  expect((await second.texts('heron', { ...KEYWORD, limit: 100 })).sort()).toEqual(notes.sort());

  const slow = gate();
  ollama.before = (call) => (holding('last')(call) ? slow.pass() : undefined);
  const inHand = first.texts('the last heron', VECTOR);
  await slow.reached;
  servers[0].child.kill('SIGTERM');
  await expect.poll(() => fetch(`${servers[0].url}/health`).catch(() => 'refused')).toBe('refused');
  slow.open();
  expect([(await inHand).length, await servers[0].exited]).toEqual([10, [0, null]]);
});
