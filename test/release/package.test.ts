import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { expect, inject, test } from 'vitest';
import { systemClock } from '../../src/domain/clock.ts';
import { bareEnvironment, runReverie, serveReverie, temporaryFolder } from '../support/command.ts';
import { startReverie } from '../support/reverie.ts';

const npm = (args, cwd, env) =>
  promisify(execFile)('npm', args, { cwd, env: { ...bareEnvironment, ...env }, shell: process.platform === 'win32' });

const node = (args, cwd) => promisify(execFile)(process.execPath, args, { cwd, env: bareEnvironment });

/** Uses the example as a project of its own would: checks its types, bundles it for a browser, and runs it. */
async function tryFrontend(folder, url) {
  const root = join(folder, 'frontend');
  cpSync(join(folder, 'node_modules', 'reverie', 'examples', 'frontend'), root, { recursive: true });
  writeFileSync(
    join(root, 'misuse.ts'),
    `import { connect, TimelineDocument } from 'reverie/client';
    // @ts-expect-error
    await connect({ url: '', space: '' })(TimelineDocument, { entity: 7 });`,
  );
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2022'];
  await node([resolve('node_modules/typescript/bin/tsc'), ...options, 'memory.ts', 'misuse.ts'], root);

  const { output } = await build({ root, configFile: false, logLevel: 'silent', build: { write: false } });
  const bundled = output.flatMap(({ moduleIds = [] }) => moduleIds);
  expect(bundled).toContainEqual(expect.stringMatching(/reverie\/dist\/src\/client\/subscribe\.js$/));
  // Vite puts this in the place of Node's own modules.
  expect(bundled.filter((id) => id.includes('browser-external'))).toEqual([]);

  const script = `import { dream, timelineOf } from './memory.js';
    const server = { url: '${url}', space: 'default' };
    let ending;
    for await (ending of dream(server));
    const schema = import.meta.resolve('reverie/schema.graphql');
    console.log(JSON.stringify({ timeline: await timelineOf(server, 'Oriel'), ending, schema }));`;
  return JSON.parse((await node(['--input-type=module', '--eval', script], root)).stdout);
}

test('the tarball installs plainly outside the checkout, serves, imports, recalls, and stops cleanly', {
  timeout: 600_000,
}, async () => {
  const folder = temporaryFolder();
  await npm(['pack', '--pack-destination', folder]);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await npm(['install', `./${tarball}`], folder);

  const home = join(folder, 'home');
  const options = {
    bin: join(folder, 'node_modules', 'reverie', 'bin', 'reverie.js'),
    cwd: folder,
    env: { REVERIE_HOME: home, REVERIE_CACHE: inject('services').cache },
  };
  const { url, child, exited } = await serveReverie(options);
  const run = async (...args) => JSON.parse((await runReverie([...args, '--json', '--url', url], options)).stdout);
  await run('remember', 'I drive an old Volvo estate.');
  // A web page, as those are read in a thread of their own.
  writeFileSync(join(folder, 'news.html'), '<!doctype html><p>Oriel has worked at Acme since 2021.');
  await npm(['exec', '--no', '--', 'reverie', 'import', 'news.html', '--url', url], folder, options.env);
  await expect.poll(() => run('status')).toMatchObject({ pendingJobs: 0, failedJobs: 0 });
  const [{ memory, signals }] = (await run('recall', 'which car?')).hits;
  expect([memory.text, signals[0].signal]).toEqual(['I drive an old Volvo estate.', 'VECTOR']);
  // The example dreams, which would take a new Neo4j most of a minute to plan.
  const warm = await startReverie({}, systemClock);
  await warm.inSpace('default').remember({ text: 'Oriel has worked at Acme since 2021.' });
  await warm.drain();
  warm.worker.start();
  const { schema, ...seen } = await tryFrontend(folder, warm.url);
  expect(seen).toEqual({ timeline: ['since 2021: Oriel works_at Acme'], ending: { progress: 1, doing: 'succeeded' } });
  expect(readFileSync(new URL(schema), 'utf8')).toBe(readFileSync('schema.graphql', 'utf8'));

  const script = /src="([^"]+)"/.exec(await (await fetch(url)).text())[1];
  expect((await fetch(new URL(script, url))).status).toBe(200);

  const neo4j = Number(readFileSync(join(home, 'neo4j', 'pid'), 'utf8'));
  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  expect(() => process.kill(neo4j, 0)).toThrow('ESRCH');
});
