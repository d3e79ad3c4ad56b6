import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { apiAt, KEYWORD, VECTOR } from '../support/api.ts';
import { bareEnvironment, serveReverie } from '../support/command.ts';
import { gate } from '../support/loopback.ts';
import { holding, startOllama } from '../support/ollama.ts';
import { connection, qdrantUrl } from '../support/reverie.ts';

const { cache } = inject('services');

test('F41: two server processes lose no write of each other, and one that is told to stop first answers what it has in hand', async () => {
  const ollama = await startOllama();
  const env = {
    REVERIE_CACHE: cache,
    REVERIE_NEO4J_URL: connection.url,
    REVERIE_NEO4J_PASSWORD: connection.password,
    REVERIE_OLLAMA_URL: ollama.url,
    REVERIE_EMBEDDER: ollama.flags().embedder,
  };
  const servers = await Promise.all([serveReverie({ env }), serveReverie({ env })]);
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

test.skipIf(process.platform === 'win32')('a short fault run breaks no promise', { timeout: 600_000 }, async () => {
  const env = { ...bareEnvironment, REVERIE_CACHE: cache, REVERIE_QDRANT_URL: qdrantUrl };
  const { stdout } = await promisify(execFile)(process.execPath, ['dist/chaos/main.js', '--faults', '3', '--json'], {
    env,
  }).catch((failure) => (failure.stdout ? failure : Promise.reject(failure)));
  const { faults, writes, broken } = JSON.parse(stdout);
  expect(Object.entries(broken).filter(([, cases]) => cases.length > 0)).toEqual([]);
  expect([new Set(faults.map(({ kind }) => kind)).size, writes.STORED > 0, writes.ERASED > 0]).toEqual([3, true, true]);
});
