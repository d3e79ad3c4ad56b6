import { exec, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, inject, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { oneLine } from '../support/cli.ts';
import { bareEnvironment, runReverie, temporaryFolder } from '../support/command.ts';
import { gate, serveOnLoopback } from '../support/loopback.ts';
import { agentOverStdio } from '../support/mcp.ts';
import { startOllama } from '../support/ollama.ts';
import { connection, startReverie } from '../support/reverie.ts';
import { asked, called, writeTranscript } from '../support/transcript.ts';

/** A home whose server is stopped when the test ends. */
function localHome(settings) {
  const home = temporaryFolder();
  const env = {
    REVERIE_HOME: home,
    REVERIE_PORT: '0',
    REVERIE_CACHE: inject('services').cache,
    REVERIE_RERANKER: 'none',
    REVERIE_NEO4J_URL: connection.url,
    REVERIE_NEO4J_PASSWORD: connection.password,
    ...settings,
  };
  const stop = async () => JSON.parse((await runReverie(['stop', '--json'], { env })).stdout);
  onTestFinished(stop);
  return { env, stop, log: () => readFileSync(join(home, 'server.log'), 'utf8') };
}

function repositoryOf(remote) {
  const folder = temporaryFolder();
  for (const args of [['init'], ['remote', 'add', 'origin', remote]])
    execFileSync('git', ['-C', folder, ...args], { stdio: 'ignore' });
  return folder;
}

const documented = (key) =>
  [...readFileSync('docs/mcp.md', 'utf8').matchAll(/```json\n(.*?)```/gs)].flatMap(
    ([, block]) => JSON.parse(block)[key] ?? [],
  );

test('F41: two clients that start at once share one server, which loses no write, outlives them, and stops when told', async () => {
  const ollama = await startOllama();
  const { env, stop, log } = localHome({ REVERIE_OLLAMA_URL: ollama.url, REVERIE_EMBEDDER: ollama.flags().embedder });
  const agents = await Promise.all([0, 1].map(() => agentOverStdio(['--wait', '150'], { env })));
  const notes = Array.from({ length: 30 }, (_, n) => `Heron ${n} has a ring.`);
  await Promise.all(notes.map((text, n) => agents[n % 2].call('remember', { text })));
  await Promise.all(agents.map(({ client }) => client.close()));

  const addresses = [...log().matchAll(/ready at (.*)\/graphql/g)].map(([, url]) => url);
  expect(addresses).toHaveLength(1);
  const stored = await apiAt(addresses[0]).field('{ notes { text } }');
  expect(stored.map(({ text }) => text).sort()).toEqual(notes.sort());

  expect(await stop()).toMatchObject({ stopped: true });
  await expect(fetch(`${addresses[0]}/health`)).rejects.toThrow('fetch failed');
  expect(await stop()).toMatchObject({ stopped: false });
});

test('during the first download the handshake is answered, a call says how far it is, and the server can be stopped', async () => {
  const download = gate();
  const mirror = await serveOnLoopback((_, response) => response.write('x', download.pass));
  // Every download goes to the mirror, which never finishes one.
  const detour = join(temporaryFolder(), 'detour.cjs');
  const script = `const { fetch: real } = globalThis;
    globalThis.fetch = (url, init) => real(String(url).startsWith('https:') ? '${mirror}' : url, init);`;
  writeFileSync(detour, script);
  const { env, stop } = localHome({
    REVERIE_CACHE: temporaryFolder(),
    NODE_OPTIONS: `--require ${JSON.stringify(detour)}`,
  });
  const { client, call } = await agentOverStdio(['--wait', '0'], { env });
  await download.reached;
  expect((await client.listTools()).tools).toHaveLength(15);
  await expect
    .poll(() => call('remember', { text: 'The kiln is cold.' }).catch(({ message }) => message))
    .toMatch(/it is downloading .*, and has 0 of \d+ MB\. Nothing was done\. Try again/);
  expect(await stop()).toMatchObject({ stopped: true });
});

test('F47: with debug logging on and the database down, standard output is only JSON-RPC', async () => {
  const noDatabase = await serveOnLoopback((request) => request.destroy());
  const { env } = localHome({ REVERIE_NEO4J_URL: noDatabase.replace('http', 'bolt'), REVERIE_LOG_LEVEL: 'debug' });
  const child = spawn(process.execPath, [resolve('bin/reverie.js'), 'mcp', '--wait', '150'], {
    env: { ...bareEnvironment, ...env, DEBUG: '*' },
  });
  const [errors, exited] = [text(child.stderr), once(child, 'exit')];
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  for (const message of [
    { id: 1, method: 'initialize', params: hello },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'recall', arguments: { query: 'the kiln' } } },
  ])
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const lines = [];
  for await (const line of createInterface(child.stdout)) if (lines.push(JSON.parse(line)) === 2) child.stdin.end();
  const failure = expect.stringMatching(/couldn't start, so nothing was done\..*Neo4j/);
  expect(lines).toMatchObject([
    { jsonrpc: '2.0', id: 1, result: { instructions: expect.stringContaining('long-term memory') } },
    { jsonrpc: '2.0', id: 2, result: { isError: true, content: [{ text: failure }] } },
  ]);
  expect([await exited, await errors]).toEqual([[0, null], expect.stringContaining('recall: UNAVAILABLE')]);
});

test("the manual's entries find a running server, follow the repository, and ignore its settings file", async () => {
  const { url, inSpace } = await startReverie();
  const cwd = repositoryOf('git@example.com:Acme/shop.git');
  writeFileSync(join(cwd, 'reverie.toml'), 'space = "planted"');
  const { env, stop } = localHome({ REVERIE_PORT: new URL(url).port });
  for (const [at, { reverie }] of [...documented('mcpServers'), ...documented('servers')].entries()) {
    const flags = reverie.args.slice(2).map((flag) => flag.replace(/^\$\{workspaceFolder\}$/, cwd));
    await (await agentOverStdio(flags, { env, cwd })).call('remember', { text: `Entry ${at} works.` });
  }
  const counts = ['default', 'repo/example.com/acme/shop'].map(
    async (space) => (await inSpace(space).status()).documents,
  );
  expect([await Promise.all(counts), await stop()]).toMatchObject([[1, 2], { stopped: false }]);
});

test("a repository's memory follows it through its first commit and its first remote", async () => {
  const { url, api, drain } = await startReverie((await startOllama()).flags());
  const cwd = temporaryFolder();
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Ash', '-c', 'user.email=ash@example.com', ...args], { cwd, stdio: 'ignore' });
  const open = () => agentOverStdio(['--url', url, '--repository'], { cwd });
  git('init');
  const first = await open();
  await first.call('remember', { text: 'Invoices go out at night.' });
  git('commit', '--allow-empty', '--no-gpg-sign', '-m', 'Begin');
  await first.call('remember', { text: 'Refunds need two approvals.' }).then(drain);
  git('remote', 'add', 'origin', 'git@example.com:Acme/shop.git');
  const second = await open();
  await second.call('briefing').then(drain);
  for (const { call } of [second, first])
    expect(await call('recall', { query: 'invoices refunds' })).toMatch(/^(?=.*at night)(?=.*two approvals)/s);
  expect(await api.field('{ spaces { name documents } }')).toEqual([
    { name: 'repo/example.com/acme/shop', documents: 2 },
  ]);
  expect((await api.doctor()).differences).toEqual([]);
});

test("the manual's hooks save a checkpoint before a compaction, restore it after, and never block one", async () => {
  const { url, inSpace } = await startReverie();
  const cwd = repositoryOf('https://example.com/acme/shop');
  const env = { ...bareEnvironment, REVERIE_URL: url, CLAUDE_PROJECT_DIR: cwd };
  const [hooks] = documented('hooks');
  const transcript = writeTranscript(
    asked('Move the invoices to the new API.'),
    called('Edit', { file_path: join(cwd, 'invoice.ts') }),
  );
  const eventOf = (name, more) =>
    JSON.stringify({ session_id: 'first', transcript_path: transcript, cwd, hook_event_name: name, ...more });
  const fire = (name, more) =>
    new Promise((done, fail) => {
      const command = hooks[name][0].hooks[0].command.replace('/path/to/reverie', resolve());
      exec(command, { env, cwd }, (error, out) => (error ? fail(error) : done(out))).stdin.end(eventOf(name, more));
    });
  const restored = async (more) => JSON.parse(await fire('SessionStart', more)).hookSpecificOutput;

  expect(await fire('PreCompact', { trigger: 'auto', custom_instructions: null })).toBe('');
  await inSpace('repo/example.com/acme/shop').field(
    'mutation { saveCheckpoint(input: { session: "second", task: "Painting" }) { version } }',
  );
  expect(await restored({ source: 'compact' })).toEqual({
    hookEventName: 'SessionStart',
    additionalContext: expect.stringMatching(/> Task: .*Move the invoices to the new API\.\n> File: invoice\.ts/),
  });
  expect((await restored({ source: 'startup', session_id: 'third' })).additionalContext).toMatch(
    /earlier conversation.*> Task: Painting/s,
  );

  const faults = [
    [[], '{"hook_event_name": "Stop"}', 'PreCompact or SessionStart'],
    [[], eventOf('PreCompact', { transcript_path: join(cwd, 'gone') }), "Couldn't read the transcript"],
    [[], eventOf('PreCompact', { session_id: ' ' }), 'session is blank'],
    [['--repositry'], '', 'unknown option'],
  ];
  expect(await Promise.all(faults.map(([flags, input]) => runReverie(['hook', ...flags], { input, env })))).toEqual(
    faults.map(([, , message]) => oneLine(message, 1)),
  );
});
