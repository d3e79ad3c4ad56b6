import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import neo4j from 'neo4j-driver';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { columnsOf } from '../../scripts/cypher-types.ts';
import { statementFiles } from '../../src/graph/cypher-files.ts';
import { Graph } from '../../src/graph/graph.ts';
import { planAhead } from '../../src/graph/plan-ahead.ts';
import { explanation, request } from '../../src/graph/statements.ts';
import { startOllama } from '../support/ollama.ts';
import { connection, dumpStores, graph, startReverie } from '../support/reverie.ts';

const driver = neo4j.driver(connection.url, neo4j.auth.basic(connection.user, connection.password), {
  disableLosslessIntegers: true,
});
afterAll(() => driver.close());

const filesIn = (folder, ending) => readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(ending));
const statements = statementFiles().filter((name) => !/^(migrations|fragments)\//.test(name));
const operatorsOf = (plan) => [plan, ...plan.children.flatMap(operatorsOf)];
function profiled(name, parameters) {
  const [text, packed] = request(name, parameters);
  return [`PROFILE ${text}`, packed];
}

test('every statement is used, compiles, and scans nothing that grows with what is stored', async () => {
  const sources = ['src', 'jobs']
    .flatMap((folder) =>
      filesIn(folder, '.ts')
        .filter((file) => !file.endsWith('generated.ts'))
        .map((file) => readFileSync(join(folder, file), 'utf8')),
    )
    .join();
  for (const name of statements) {
    expect(sources.includes(`'${name}'`), name).toBe(true);
    // On a small database the planner meets a plain hint by scanning the index, and keeps that plan as it grows.
    expect(explanation(name)[0], name).not.toMatch(/USING INDEX (?!SEEK)/);
    const { summary, keys } = await driver.executeQuery(...explanation(name));
    expect.soft(columnsOf(name), name).toEqual(keys);
    // A scrub reads everything.
    if (name === 'copy/refs') continue;
    const scans = operatorsOf(summary.plan).filter(({ operatorType }) => operatorType.includes('Scan'));
    expect
      .soft(
        scans
          .map((scan) => scan.arguments.Details)
          .filter((details) => !/:(VectorCollection|Space|ApiKey)$/.test(details)),
        name,
      )
      .toEqual([]);
  }
});

test('planning ahead writes nothing, and a statement is refused without its parameters', async () => {
  const before = await dumpStores();
  await planAhead(graph, new AbortController().signal);
  expect(await dumpStores()).toEqual(before);
  await expect(graph.run('spaces/lock', {})).rejects.toThrow('spaces/lock was given no space');
});

test('a write that was not waited for fails its transaction with its own error', async () => {
  const event = { id: 'one', space: 'test', changes: [{ not: 'storable' }] };
  // Several times, as the order of the driver's rejections depends on how the replies arrive.
  for (const next of Array(10)
    .fill([(tx) => tx.run('spaces/names'), () => {}])
    .flat()) {
    const writing = graph.transaction(async (tx) => {
      tx.send('spaces/begin-write', { space: 'test', now: 0 });
      tx.send('audit/add', { event });
      tx.send('spaces/begin-write', { space: 'other', now: 0 });
      await next(tx);
    });
    await expect(writing).rejects.toMatchObject({ statement: 'audit/add' });
    expect(await graph.run('spaces/names')).toEqual([]);
  }
});

test('appending a turn reads as little of a long conversation as of a short one', async () => {
  const { api } = await startReverie((await startOllama()).flags());
  const turns = (count) => Array.from({ length: count }, (_, n) => ({ key: `t${n}`, text: `turn ${n}` }));
  await api.rememberAll(
    [
      { key: 'short', turns: turns(60) },
      { key: 'long', turns: turns(3000) },
    ],
    'id',
  );

  // Notes the statements of a write, then replays them under PROFILE, which counts accesses and not time.
  const ran = [];
  const transaction = Graph.prototype.transaction;
  const spy = vi.spyOn(Graph.prototype, 'transaction').mockImplementation(function (work) {
    return transaction.call(this, async (tx) => {
      const noting = (way) => (name, parameters) => ran.push([name, parameters]) && tx[way](name, parameters);
      await work({ ...tx, run: noting('run'), send: noting('send') });
      throw new Error('rolled back for the replay');
    });
  });
  onTestFinished(() => spy.mockRestore());
  async function accessesOf(key) {
    ran.length = 0;
    await expect(api.rememberAll([{ key, turns: [{ key: 'new', text: 'one more' }] }], 'id')).rejects.toThrow(
      'Internal error',
    );
    const session = driver.session();
    const tx = session.beginTransaction();
    const counts = {};
    for (const [name, parameters] of ran) {
      const { summary } = await tx.run(...profiled(name, parameters));
      counts[name] = operatorsOf(summary.profile).reduce((sum, { dbHits }) => sum + dbHits, 0);
    }
    await session.close();
    return counts;
  }
  // The first run of a plan may read a little more than later ones.
  await accessesOf('short');
  const short = await accessesOf('short');
  expect(short['memories/add']).toBeGreaterThan(0);
  expect(await accessesOf('long')).toEqual(short);
});

test('a page reads as little of a long timeline as of a short one', async () => {
  const { api } = await startReverie((await startOllama()).flags());
  const visits = (subject, count) =>
    Array.from({ length: count }, (_, n) => ({
      subject,
      predicate: 'visited',
      object: `Port ${n}`,
      validFrom: `${1000 + n}`,
    }));
  await api.assert(...visits('Short', 20), ...visits('Long', 300));
  const spy = vi.spyOn(Graph.prototype, 'run');
  onTestFinished(() => spy.mockRestore());
  async function accessesOf(entity, newestFirst) {
    await api.timeline({ entity, newestFirst, first: 5 });
    const [name, parameters] = spy.mock.calls.findLast(([called]) => called.startsWith('facts/entity-timeline'));
    const { summary } = await driver.executeQuery(...profiled(name, parameters));
    return operatorsOf(summary.profile).reduce((sum, { dbHits }) => sum + dbHits, 0);
  }
  for (const newestFirst of [false, true]) {
    const short = await accessesOf('Short', newestFirst);
    expect([short > 0, await accessesOf('Long', newestFirst)]).toEqual([true, short]);
  }
});

test('migrations are numbered without gaps, and can be run again after a crash', async () => {
  const numbers = filesIn('cypher/migrations', '.cypher')
    .sort()
    .map((file) => Number.parseInt(file, 10));
  expect(numbers).toEqual(numbers.map((_, at) => at + 1));
  await (await startReverie()).api.remember({ text: 'A heron' });
  await graph.runText('MATCH (s:Schema) DELETE s');
  const [{ api }] = await Promise.all([startReverie(), startReverie()]);
  expect([await api.texts('heron'), await graph.run('schema/version')]).toEqual([
    ['A heron'],
    [{ version: numbers.length }],
  ]);
});

test('passages that were stored in format 1 get their facts, and their waiting jobs still run', async () => {
  const { flags } = await startOllama();
  await (await startReverie(flags())).api.remember({ key: 'k', text: 'Oriel moved to Oban in 2010.' });
  await graph.runText("MATCH (j:Job {kind: 'extract'}) DELETE j");
  await graph.runText('MATCH (j:Job), (s:Schema) REMOVE j.lane SET s.version = 1');
  const { api, drain } = await startReverie(flags());
  await drain();
  expect([await api.lines(), (await api.document({ key: 'k' })).indexed]).toEqual([
    ['Oriel lives_in Oban 2010..'],
    true,
  ]);
});

test('a database from a newer release is refused untouched', async () => {
  await graph.runText('MATCH (s:Schema) SET s.version = s.version + 1');
  onTestFinished(() => graph.runText('MATCH (s:Schema) SET s.version = s.version - 1'));
  const before = await dumpStores();
  await expect(startReverie()).rejects.toThrow(/from a newer Reverie.*Upgrade Reverie/);
  expect(await dumpStores()).toEqual(before);
});

test('a wrong password is named', async () => {
  await expect(startReverie({ neo4jPassword: 'wrong' })).rejects.toThrow(
    /refused the user "neo4j"\. Correct REVERIE_NEO4J_USER/,
  );
});
