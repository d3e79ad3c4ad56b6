import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { bareEnvironment, runReverie, serveReverie, temporaryFolder } from '../support/command.ts';

const npm = (args, cwd) =>
  promisify(execFile)('npm', args, { cwd, env: bareEnvironment, shell: process.platform === 'win32' });

test('the tarball installs plainly outside the checkout, serves, recalls, and stops cleanly', {
  timeout: 420_000,
}, async () => {
  const folder = temporaryFolder();
  await npm(['pack', '--pack-destination', folder]);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  await npm(['install', `./${tarball}`], folder);

  const home = join(folder, 'home');
  const options = {
    bin: join(folder, 'node_modules', '.bin', 'reverie'),
    cwd: folder,
    env: { REVERIE_HOME: home, REVERIE_CACHE: inject('services').cache },
  };
  const { url, child, exited } = await serveReverie(options);
  const run = async (...args) => JSON.parse((await runReverie([...args, '--json', '--url', url], options)).stdout);
  await run('remember', 'I drive an old Volvo estate.');
  await run('remember', 'The kiln is free on Tuesdays.');
  await expect.poll(() => run('status')).toMatchObject({ pendingJobs: 0, failedJobs: 0 });
  const [{ memory, signals }] = (await run('recall', 'which car?')).hits;
  expect([memory.text, signals[0].signal]).toEqual(['I drive an old Volvo estate.', 'VECTOR']);

  const neo4j = Number(readFileSync(join(home, 'neo4j', 'pid'), 'utf8'));
  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  expect(() => process.kill(neo4j, 0)).toThrow('ESRCH');
});
