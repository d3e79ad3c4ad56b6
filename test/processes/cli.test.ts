import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { oneLine } from '../support/cli.ts';
import { runReverie, temporaryFolder } from '../support/command.ts';
import { LAUNCH, startDream } from '../support/dream.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { runInProcess } from '../support/program.ts';
import { graph, startReverie } from '../support/reverie.ts';

test('remember, recall and status work in the space they are given, as text and as JSON', async () => {
  const { url, drain } = await startReverie({ adminKey: 'sesame' });
  const run = (args, input) =>
    runInProcess([...args, '--url', url, '--space', 'ash'], { input, env: { REVERIE_KEY: 'sesame' } });
  const parsed = async (args, input) => JSON.parse((await run([...args, '--json'], input)).stdout);

  expect(
    (await run(['remember', '--occurred-at', '2021-03-08', '--title', 'House', 'The key', 'is under the pot'])).stdout,
  ).toMatch(/^Remembered \S+\n$/);
  const piped = ['remember', '--document-key', 'boat.md', '--tag', 'boats'];
  expect(await parsed(piped, 'Berth \x1b[2Jnine\n')).toMatchObject({
    outcome: 'CREATED',
    document: { key: 'boat.md' },
  });
  expect(await parsed(piped, '\ufeffBerth \x1b[2Jnine\n')).toMatchObject({ outcome: 'UNCHANGED' });
  await drain();

  expect(await run(['recall', '--limit', '1', 'where is the key?'])).toEqual({
    code: 0,
    stdout: '1. 2021-03-08 · House · keyword + vector + context\n   The key is under the pot\n',
    stderr: '',
  });
  expect((await run(['recall', '--tag', 'boats', 'berth'])).stdout).toContain('Berth \\x1b[2Jnine');
  expect((await run(['recall', '--context', 'key'])).stdout).toContain('in "House"\n> The key is under the pot');
  expect(await parsed(['recall', '--known-at', '2020', 'key'])).toEqual({
    id: expect.any(String),
    lowConfidence: true,
    notices: [],
    facts: [],
    hits: [],
  });
  expect(await parsed(['status'])).toMatchObject({ documents: 2, pendingJobs: 0 });
  expect((await run(['status'])).stdout).toMatch(/^Space +ash\nDocuments +2$/m);

  expect(await run(['remember', '--occurred-at', 'soon', 'x'])).toEqual(oneLine('occurredAt is "soon"', 2));
  expect(await run(['remember'], Buffer.from('café', 'latin1'))).toEqual(oneLine("isn't UTF-8", 2));
  expect(await runReverie(['status', '--url', url])).toEqual(oneLine('key is missing or wrong.*REVERIE_KEY'));
});

test('timeline, cypher and status show the graph', async () => {
  const { url, api, drain } = await startReverie();
  const run = (args, input) => runInProcess([...args, '--url', url, '--space', 'test'], { input });
  await api.remember({
    text: 'Oriel Vane joined Acme as CTO in 2021.\nOriel moved to Oban in May 2019.',
    occurredAt: '2025',
  });
  expect((await run(['timeline'])).stderr).toContain('more facts may follow');
  await drain();
  expect(await run(['timeline', 'oriel', 'vane'])).toEqual({
    code: 0,
    stdout: 'since 2019-05  Oriel Vane lives_in Oban\nsince 2021     Oriel Vane works_at Acme (CTO)\n',
    stderr: '',
  });
  expect((await run(['timeline', '--valid-at', '2020', '--evidence'])).stdout).toMatch(
    /Oban\n {4}2025-01-01 "Oriel moved to Oban in May 2019\.?"\n$/,
  );
  expect((await run(['recall', 'where does Oriel live?'])).stdout).toMatch(
    /^since 2019-05 {2}Oriel Vane lives_in Oban\n\n1\. /,
  );
  const query = '\ufeffMATCH (e:Entity {space: $space, type: $type})\r\nRETURN e.name AS name, [1] AS list;\r\n';
  expect((await run(['cypher', '--parameters', '{"type": "PLACE"}'], query)).stdout).toBe('name  list\nOban  [1]\n');
  expect(await run(['cypher', 'CREATE (n)'])).toEqual(oneLine('query writes'));
  expect((await run(['status'])).stdout).toMatch(/^Facts +2$[\s\S]*^Bolt +bolt:\/\/127.0.0.1:\d+, user neo4j$/m);
});

test('dream shows its progress and a report, and status and recall show what it wrote', async () => {
  const { url, drain } = await startReverie({ adminKey: 'sesame' });
  const keyed = apiAt(url, 'test', { authorization: 'Bearer sesame' });
  const run = (...args) => runInProcess([...args, '--url', url, '--space', 'test', '--key', 'sesame']);
  await keyed.rememberAll(LAUNCH);
  const dreaming = run('dream', '--phase', 'rem');
  await expect.poll(() => keyed.field('{ dreams { id } }')).toHaveLength(1);
  await drain();
  const { code, stdout, stderr } = await dreaming;
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^Dream \S+\. It goes on.*\n(?: *\d+% [a-z -]+\n)+$/)]);
  expect(stdout).toMatch(/^themes +0\.0 s +memories written: 1\n +Launch$/m);
  expect(stdout).toMatch(
    /^reflect +Skipped\. It needs a language model[\s\S]*^The dream ended: \d+ changes in 0\.0 s\.\n$/m,
  );
  expect((await run('status')).stdout).toMatch(/^ +summary, active: 4 \([\d,]+ characters\)$/m);
  expect((await run('recall', 'any news on the launch?')).stdout).toMatch(/^1\. 2024-03-19 · summary · .*\n {3}Launch/);

  const id = await startDream(keyed);
  expect((await run('dream', 'cancel', id)).stdout).toMatch(/ requested +cancelled +0 changes/);
  expect(await run('dream', 'show', id)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('was cancelled'),
  });
  expect(JSON.parse((await run('dream', 'list', '--json')).stdout)).toHaveLength(2);
  expect(await run('dream', 'show', 'none')).toEqual(oneLine('id names no dream'));
  expect(await runReverie(['dream', 'show', id, '--url', url])).toEqual(oneLine('key is missing or wrong'));
});

test('keys, spaces, export, restore and doctor', async () => {
  const { url, api, drain } = await startReverie({ adminKey: 'sesame' });
  const run = (args, key = 'sesame', input) =>
    runReverie([...args, '--url', url], { input, env: { REVERIE_KEY: key } });
  await api.remember({ text: 'A heron' });
  const key = (
    await run(['keys', 'create', 'desk', '--rights', 'write', '--for', 'test', '--prefix', 'copy/'])
  ).stdout.trim();
  const file = join(temporaryFolder(), 'test.jsonl.gz');
  expect(await run(['export', '--space', 'test', file], key)).toMatchObject({
    code: 0,
    stdout: `Exported test to ${file}\n`,
  });
  expect((await run(['restore', '--space', 'copy/a', file], key)).stdout).toMatch(
    /^Restored copy\/a\. Documents: 1, memories: 1/,
  );
  expect(await run(['restore', '-'], key, (await run(['export', '--space', 'test'], key)).stdout)).toEqual(
    oneLine('"test" isn.t empty'),
  );

  const whole = readFileSync(file);
  expect([await run(['export', '--space', 'copy/none', file], key), readFileSync(file)]).toEqual([
    oneLine('no space'),
    whole,
  ]);
  writeFileSync(file, whole.subarray(0, -30));
  expect(await run(['restore', '--space', 'copy/b', file], key)).toEqual(
    oneLine('unexpected end of file.*Nothing was restored'),
  );
  await drain();
  expect((await run(['spaces'], key)).stdout).toMatch(
    /^Space +Documents +Changed\ncopy\/a +1 +2030-01-01\ntest +1 +2030-01-01\n$/,
  );

  await graph.runText("MATCH (v:Vector {space: 'copy/a'}) DELETE v");
  expect(await run(['doctor', '--dry-run'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^copy\/a +1 +0 +0$/m),
  });
  expect((await run(['doctor'])).stdout).toContain('are queued');
  const [, id] = /^(\S+) +desk +write +\S+ +test copy\/\*/m.exec((await run(['keys'])).stdout);
  await run(['keys', 'revoke', id]);
  expect(await run(['spaces'], key)).toEqual(oneLine('key is missing or wrong'));
});

test('an address with no Reverie behind it gets one line', async () => {
  const hangsUp = await serveOnLoopback((request) => request.socket.destroy());
  const webPage = await serveOnLoopback((_, response) => response.end('<html>'));
  expect(await runReverie(['status', '--url', hangsUp])).toEqual(oneLine('No server answers at .*reverie serve', 3));
  expect(await runReverie(['status', '--url', webPage])).toEqual(oneLine('no GraphQL answer', 3));
});

test('missing Java, a busy port, an absent Neo4j and a bad setting each get one line with the remedy', async () => {
  const env = { REVERIE_HOME: temporaryFolder(), REVERIE_CACHE: temporaryFolder(), REVERIE_PORT: '0' };
  const busy = await serveOnLoopback((request) => request.socket.destroy());
  const serve = (args, more) => runReverie(['serve', ...args], { env: { ...env, ...more } });
  expect(await serve([], { PATH: temporaryFolder(), JAVA_HOME: '' })).toEqual(
    oneLine("Java, which wasn't found. Install Java 17 or 21"),
  );
  expect(await serve(['--url', busy])).toEqual(oneLine('is in use.*REVERIE_PORT'));
  expect(
    await serve(['--neo4j-url', busy.replace('http', 'bolt'), '--embedder', 'ollama:elm', '--ollama-url', busy]),
  ).toEqual(oneLine('REVERIE_NEO4J_URL'));
  expect(await serve(['--host', '0.0.0.0'])).toEqual(oneLine('Set REVERIE_ADMIN_KEY'));
});
