import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { apiAt, KEYWORD, VECTOR } from '../support/api.ts';
import { runReverie, serveReverie, temporaryFolder } from '../support/command.ts';
import { gate } from '../support/loopback.ts';
import { holding, startOllama } from '../support/ollama.ts';

/** A process that has ended and not been collected counts as gone. */
const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);

// One story, as each start of Neo4j takes many seconds.
test.skipIf(process.platform === 'win32')(
  'the local Neo4j lives and dies with its server, and kill -9 loses nothing',
  { timeout: 420_000 },
  async () => {
    const home = join(temporaryFolder(), 'home');
    const ollama = await startOllama();
    const { ollamaUrl, embedder } = ollama.flags();
    const env = {
      REVERIE_HOME: home,
      REVERIE_CACHE: inject('services').cache,
      REVERIE_OLLAMA_URL: ollamaUrl,
      REVERIE_EMBEDDER: embedder,
    };
    const neo4jPid = () => Number(readFileSync(join(home, 'neo4j', 'pid'), 'utf8'));
    const settled = (api) => expect.poll(() => api.status()).toMatchObject({ pendingJobs: 0, failedJobs: 0 });

    let server = await serveReverie({ env });
    let api = apiAt(server.url);
    expect(statSync(join(home, 'neo4j', 'password')).mode & 0o777).toBe(0o600);
    expect(readFileSync(join(home, 'neo4j', 'conf', 'neo4j.conf'), 'utf8')).toMatch(
      /^server\.bolt\.listen_address=127\.0\.0\.1:/m,
    );
    expect(await runReverie(['serve', '--port', '0'], { env })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^reverie: Another Reverie server .*REVERIE_HOME.*\n$/),
    });

    // Neo4j alone is killed: the server brings it back.
    await api.remember({ text: 'first heron' });
    process.kill(neo4jPid(), 'SIGKILL');
    await expect.poll(async () => (await fetch(`${server.url}/health`)).status).toBe(503);
    await expect(api.remember({ text: 'refused heron' })).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      message: expect.stringContaining("Neo4j isn't answering"),
    });
    await expect.poll(() => api.texts('heron', KEYWORD)).toEqual(['first heron']);

    // Both are killed straight after a write, before it has a vector.
    ollama.before = (call) => (holding('second')(call) ? gate().pass() : undefined);
    await api.rememberAll([{ text: 'second heron' }], 'id');
    server.child.kill('SIGKILL');
    process.kill(neo4jPid(), 'SIGKILL');
    await server.exited;
    ollama.before = () => undefined;
    server = await serveReverie({ env });
    api = apiAt(server.url);
    await settled(api);
    expect(await api.texts('second heron', VECTOR)).toEqual(['second heron', 'first heron']);

    // The server alone is killed, while its Neo4j is too stuck to follow it: the next start clears it away.
    await api.rememberAll([{ text: 'third heron' }], 'id');
    const orphan = neo4jPid();
    process.kill(orphan, 'SIGSTOP');
    server.child.kill('SIGKILL');
    await server.exited;
    server = await serveReverie({ env });
    api = apiAt(server.url);
    await settled(api);
    expect([isRunning(orphan), (await api.texts('heron', VECTOR)).length]).toEqual([false, 3]);

    // A Neo4j that isn't stuck follows its killed server by itself.
    expect(isRunning(neo4jPid())).toBe(true);
    server.child.kill('SIGKILL');
    await expect.poll(() => isRunning(neo4jPid())).toBe(false);
  },
);
