import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runReverie, temporaryFolder } from '../support/command.ts';
import { serveOnLoopback } from '../support/loopback.ts';

/** A folder, and a listener that records the keys that it is sent. */
async function setUp() {
  const [cwd, home, keys] = [temporaryFolder(), temporaryFolder(), []];
  const url = await serveOnLoopback((request, response) => {
    keys.push(request.headers.authorization);
    response.writeHead(500).end();
  });
  const own = { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const run = (line, env) => runReverie(line.split(' '), { cwd, env: { ...own, ...env } });
  return { url, keys, run, write: (text) => writeFileSync(join(cwd, 'reverie.toml'), text) };
}

const untrusted = (name) => ({ code: 1, stderr: expect.stringMatching(`reverie.toml sets ${name}.*reverie trust`) });

test("a folder's file sends nothing anywhere until it is trusted or named, and not after it changes", async () => {
  const { url, keys, run, write } = await setUp();
  const remember = (more = '') => run(`remember secret${more}`, { REVERIE_KEY: 'mine' });
  write(`port = ${new URL(url).port}`);
  expect(await run('remember secret', { REVERIE_ADMIN_KEY: 'a'.repeat(32) })).toMatchObject(untrusted('port'));
  write(`url = "${url}"`);
  expect(await remember()).toMatchObject(untrusted('url'));
  expect(keys).toEqual([]);

  await remember(' --config reverie.toml');
  expect((await run('trust')).stdout).toContain(url);
  write(`url = "${url}"\nspace = "ash"`);
  await remember();
  expect(keys).toEqual(['Bearer mine', 'Bearer mine']);

  write(`url = "${url}/other"`);
  expect(await remember()).toMatchObject(untrusted('url'));
  write(`url = "${url}"`);
  await run('trust --remove');
  expect([await remember(), keys.length]).toMatchObject([untrusted('url'), 2]);
});

test('nor does it choose a database, a model, a folder or who may connect', async () => {
  const { url, run, write } = await setUp();
  const settings = {
    neo4j_url: url.replace('http', 'bolt'),
    qdrant_url: url,
    ollama_url: url,
    embedder: 'ollama:theirs',
    home: '.',
    allowed_origins: url,
    admin_key: 'a'.repeat(32),
  };
  for (const [name, value] of Object.entries(settings)) {
    write(`${name} = "${value}"`);
    expect(await run('serve --port 0')).toMatchObject(untrusted(name));
  }
});
