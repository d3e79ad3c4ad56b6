import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { apiAt, refusal } from '../support/api.ts';
import { runReverie, temporaryFolder } from '../support/command.ts';
import { agentOverStdio } from '../support/mcp.ts';
import { startOllama } from '../support/ollama.ts';
import { startReverie } from '../support/reverie.ts';
import { socketTo } from '../support/socket.ts';

const NOBODY = 65_534;
const canBeAnother = process.platform === 'linux' && process.getuid() === 0;

/** The HTTP status that each route gives an account. A socket that is let in gives 101. */
async function statusesFor(uid, url) {
  const program = `
    const http = require('node:http');
    const WebSocket = require(${JSON.stringify(join(process.cwd(), 'node_modules', 'ws'))});
    const url = process.argv[1];
    process.setuid(${uid});
    const headers = { 'content-type': 'application/json', 'reverie-space': 'test' };
    const ask = (path, method) => new Promise((resolve) =>
      http.request(url + path, { method, headers }, ({ statusCode }) => resolve(statusCode))
        .end(method && '{"query": "{ status { documents } }"}'));
    const socket = new WebSocket(url + '/graphql', 'graphql-transport-ws');
    const greeted = new Promise((resolve) => socket
      .on('open', () => socket.send('{"type": "connection_init"}'))
      .on('message', () => resolve(101))
      .on('close', (code) => resolve(code - 4000)));
    Promise.all([ask('/graphql', 'POST'), ask('/export'), ask('/metrics'), greeted, ask('/mcp', 'POST'), ask('/restore', 'POST')])
      .then((all) => { console.log(JSON.stringify(all)); process.exit(); });`;
  return JSON.parse((await promisify(execFile)(process.execPath, ['-e', program, url], { cwd: tmpdir() })).stdout);
}

test.runIf(canBeAnother)('with no key, another account gets in by no route, and the own one needs no key', async () => {
  const { url, api } = await startReverie();
  await api.remember({ text: 'Mine alone.' });
  expect(await statusesFor(NOBODY, url)).toEqual(Array(6).fill(403));
  expect((await statusesFor(0, url)).slice(0, 4)).toEqual([200, 200, 200, 101]);
});

test("where a socket's owner can't be told, a generated key lets in the command line and the MCP adapter", async () => {
  const home = temporaryFolder();
  const { platform } = process;
  const pretend = (value) => Object.defineProperty(process, 'platform', { value });
  const flags = (await startOllama()).flags();
  onTestFinished(() => pretend(platform));
  pretend('freebsd');
  const { url, key, inSpace } = await startReverie({ ...flags, home });
  pretend(platform);

  expect(readFileSync(join(home, 'key'), 'utf8').trim()).toBe(key);
  if (platform !== 'win32') expect(statSync(join(home, 'key')).mode & 0o777).toBe(0o600);
  await expect(apiAt(url).status()).rejects.toMatchObject(refusal('UNAUTHENTICATED', /key/));
  await expect(socketTo(url, {})('{ status { documents } }')).rejects.toMatchObject({ code: 4403 });
  const env = { REVERIE_HOME: home, REVERIE_URL: url };
  expect(await runReverie(['remember', 'The skiff is green.'], { env })).toMatchObject({ code: 0 });
  expect(await (await agentOverStdio([], { env })).call('recall', { query: 'skiff' })).toContain('green');
  expect(await inSpace('default', key).status()).toMatchObject({ documents: 1 });
  expect(await runReverie(['status'], { env: { ...env, REVERIE_HOME: temporaryFolder() } })).toMatchObject({ code: 1 });
});
