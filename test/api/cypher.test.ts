import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { refusal, stated } from '../support/api.ts';
import { temporaryFolder } from '../support/command.ts';
import { serveOnLoopback } from '../support/loopback.ts';
import { startOllama } from '../support/ollama.ts';
import { dumpStores, graph, startReverie } from '../support/reverie.ts';

async function start() {
  const server = await startReverie((await startOllama()).flags());
  await server.api.assert(stated('Oriel lives_in Oban 2010..'));
  return server;
}

test('values come back as JSON, with parameters, the space and a cap on rows', async () => {
  const { api } = await start();
  const { columns, rows } = await api.cypher(
    `MATCH path = (s:Entity {space: $space, name: $name})-[f:FACT]->()
     RETURN s, f, f.validFrom, size(nodes(path)), 9007199254740993 AS big, [date('2021-03-08'), {x: 1.5, y: null}] AS mixed LIMIT $most;`,
    { parameters: { name: 'Oriel', most: 1 } },
  );
  expect(columns).toEqual(['s', 'f', 'f.validFrom', 'size(nodes(path))', 'big', 'mixed']);
  expect(rows).toMatchObject([
    [
      { labels: ['Entity'], properties: { name: 'Oriel', recordedAt: '2030-01-01T00:00:00Z' } },
      { type: 'FACT', properties: { predicate: 'lives_in' } },
      '2010-01-01T00:00:00Z',
      2,
      '9007199254740993',
      ['2021-03-08', { x: 1.5, y: null }],
    ],
  ]);
  const count = (most, limit) => api.cypher(`UNWIND range(1, ${most}) AS n RETURN n`, { limit });
  expect(await count(2_000_000_000, 2)).toEqual({ columns: ['n'], rows: [[1], [2]], truncated: true });
  expect((await count(2, 2)).truncated).toBe(false);
  expect(
    (
      await api.cypher(
        "RETURN 'LOAD CSV, CALL gds.graph.drop(x)' AS s, duration.between(date(), date()).days // CALL a.b()",
      )
    ).rows,
  ).toHaveLength(1);
  await expect(api.cypher('MATCH (n RETURN n')).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', /Invalid input 'RETURN'.*column 10/),
  );
  expect((await api.cypher('SHOW FULLTEXT INDEXES YIELD name')).rows).toEqual([['derived_terms'], ['memory_terms']]);
  await expect(api.cypher('PROFILE RETURN 1')).rejects.toMatchObject(refusal('BAD_USER_INPUT', /asks for a plan/));
  await expect(api.cypher('RETURN 1 / 0')).rejects.toMatchObject(refusal('BAD_USER_INPUT', /by zero/));
  await expect(api.cypher('RETURN 1', { parameters: [1] })).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', /no JSON object/),
  );
});

test('it writes nothing, reads no file or URL, and leaves the GDS catalog alone', async () => {
  const { api } = await start();
  let fetched = 0;
  const url = await serveOnLoopback((_, response) => response.end(`${++fetched}`));
  const file = join(temporaryFolder(), 'rows.csv');
  writeFileSync(file, 'a,b');
  const before = await dumpStores();
  for (const query of [
    'MATCH (n) DETACH DELETE n',
    'CREATE INDEX spare FOR (n:Entity) ON (n.type)',
    `LOAD CSV FROM '${url}' AS row RETURN row`,
    `load /* */ csv FROM '${pathToFileURL(file)}' AS row RETURN row`,
    `RETURN CASE WHEN true THEN COLLECT { \\u004cOAD CSV FROM '${url}' AS row RETURN row } END`,
    "CALL gds.graph.project('g', '*', '*')",
    "CALL `gds`.graph . `drop`('g', false)",
    "CALL gds.pageRank.mutate('g', {mutateProperty: 'p'})",
    "MATCH (a)-->(b) RETURN gds.graph.project('g', a, b)",
    "RETURN [x IN [1] | COLLECT { MATCH (a) RETURN `gds.graph`.project('g', a) }]",
    'CALL dbms.listConfig',
    'SHOW TRANSACTIONS',
    "TERMINATE TRANSACTIONS 'neo4j-transaction-1'",
    'SHOW USERS',
  ])
    await expect(api.cypher(query), query).rejects.toMatchObject(refusal('FORBIDDEN', /only reads the graph/));
  expect([await dumpStores(), fetched, (await api.cypher('CALL gds.graph.list()')).rows]).toEqual([before, 0, []]);
});

test('a query is stopped at its deadline, for the caller and in Neo4j', async () => {
  const { api, clock } = await start();
  const endless = 'UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b MATCH (e:Entity) RETURN count(e)';
  const tooSlow = refusal('LIMIT_EXCEEDED', /over 1 s/);
  const outcome = api.cypher(endless, { timeoutSeconds: 1 }).catch((error) => error);
  await expect.poll(() => clock.sleepers.size).toBe(1);
  clock.advance(1_000);
  expect(await outcome).toMatchObject(tooSlow);
  // With the server's clock at rest, only Neo4j can end this one.
  await expect(api.cypher(endless, { timeoutSeconds: 1 })).rejects.toMatchObject(tooSlow);
  await expect
    .poll(() => graph.runText("SHOW TRANSACTIONS YIELD currentQuery WHERE currentQuery STARTS WITH 'UNWIND' RETURN 1"))
    .toEqual([]);
});
