import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isInputObjectType } from 'graphql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Graph } from '../../src/graph/graph.ts';
import { generatedSchema } from '../../src/graph/lists.ts';
import { refusal, stated } from '../support/api.ts';
import { startOllama } from '../support/ollama.ts';
import { startReverie } from '../support/reverie.ts';

async function start() {
  const server = await startReverie((await startOllama()).flags());
  for (const api of [server.api, server.inSpace('other')]) {
    await api.rememberAll([
      { key: 'a', title: 'Oriel', text: 'Oriel lives in Oban.', tags: ['people'], occurredAt: '2021' },
      { key: 'b', text: 'An old draft.', occurredAt: '2022' },
      { key: 'b', text: 'Tamsin met Oriel.' },
      {
        key: 'c',
        occurredAt: '2023',
        turns: ['one', 'two', 'three'].map((text, n) => ({ text, role: n % 2 ? 'ASSISTANT' : 'USER' })),
      },
    ]);
  }
  await server.inSpace('other').remember({ key: 'z', text: 'Zed lives in Zug.' });
  await server.drain();
  return server;
}

test('every filter and order on offer is one that the generator makes', async () => {
  const [offered, generated] = [buildSchema(readFileSync('schema.graphql', 'utf8')), await generatedSchema()];
  const missing = (own, other, path) =>
    Object.values(own.getFields()).flatMap(({ name, type }) => {
      const counterpart = other.getFields()[name];
      if (!counterpart) return `${path}.${name}`;
      const inner = getNamedType(type);
      return isInputObjectType(inner) && inner !== own
        ? missing(inner, getNamedType(counterpart.type), `${path}.${name}`)
        : [];
    });
  for (const name of ['Document', 'Memory', 'Entity'].flatMap((type) => [`${type}Where`, `${type}Sort`]))
    expect(missing(offered.getType(name), generated.getType(name), name)).toEqual([]);
});

test('lists are filtered, sorted and paged, and no filter leads out of the space', async () => {
  const { api } = await start();
  const keys = async (input = 'limit: 100') =>
    (await api.field(`{ documents(${input}) { key } }`)).map(({ key }) => key).join('');
  expect(await keys()).toBe('cba');
  expect(await keys('sort: [{ key: ASC }], limit: 2, offset: 1')).toBe('bc');
  expect(await keys('where: { occurredAt: { gte: "2022", lt: "2023-01-01T00:00:00Z" } }')).toBe('b');
  expect(await keys('where: { tags: { includes: "people" }, title: { startsWith: "Or", contains: null } }')).toBe('a');
  expect(await keys('where: { title: { eq: null }, NOT: null }')).toBe('cb');
  expect(await keys('where: { OR: [{ key: { eq: "z" } }, { NOT: { key: { in: ["a", "b"] } } }] }')).toBe('c');
  expect(await keys('where: { key: { contains: ".*" } }')).toBe('');

  const texts = async (input) => (await api.field(`{ memories(${input}) { text } }`)).map(({ text }) => text);
  expect(await texts('where: { role: { eq: null } }')).toEqual(['Tamsin met Oriel.', 'Oriel lives in Oban.']);
  expect(await texts('where: { state: { in: [SUPERSEDED] } }')).toEqual(['An old draft.']);
  expect(await api.field('{ entities(where: { type: { eq: PLACE } }) { name } }')).toEqual([{ name: 'Oban' }]);
  expect(await api.field('{ searchEntities(prefix: "o") { name } }')).toEqual([{ name: 'Oban' }, { name: 'Oriel' }]);
  expect(await api.field('{ searchEntities(prefix: "z") { name } }')).toEqual([]);
});

test('every list is bounded, in variables too, and so are lists within lists', async () => {
  const { api } = await start();
  for (const [selection, code, message] of [
    ['documents(limit: $zero) { id }', 'BAD_USER_INPUT', /limit is 0/],
    ['memories(limit: -1, offset: $zero) { id }', 'BAD_USER_INPUT', /limit is -1/],
    ['entities(limit: 1001, offset: $zero) { id }', 'LIMIT_EXCEEDED', /1000 or less/],
    ['entities { mentions(first: $zero) { nodes { id } } }', 'BAD_USER_INPUT', /first is 0/],
    ['documents { passages(first: $zero) { nodes { id } } }', 'BAD_USER_INPUT', /first is 0/],
    [
      'documents(offset: $zero, where: { recordedAt: { gt: "soon" } }) { id }',
      'BAD_USER_INPUT',
      /^where.recordedAt.gt is "soon"/,
    ],
    ['documents(offset: $zero, where: { OR: [] }) { id }', 'BAD_USER_INPUT', /^where.OR is empty/],
    ['documents(offset: $zero, where: { NOT: { key: {} } }) { id }', 'BAD_USER_INPUT', /^where.NOT.key is empty/],
    ['documents(offset: $zero, sort: [{ title: ASC, key: DESC }]) { id }', 'BAD_USER_INPUT', /two fields/],
    [
      `entities(offset: $zero, where: ${'{ NOT: '.repeat(300)}{ key: { eq: "a" } }${' }'.repeat(300)}) { id }`,
      'LIMIT_EXCEEDED',
      /where has/,
    ],
  ])
    await expect(api.request(`query ($zero: Int!) { ${selection} }`, { zero: 0 })).rejects.toMatchObject(
      refusal(code, message),
    );

  await api.assert(...Array.from({ length: 300 }, (_, n) => stated(`Hub knows Spoke_${n}`)));
  await expect(
    api.request('{ entities(limit: 1000) { neighbours(first: 1000) { nodes { id } } } }'),
  ).rejects.toMatchObject(refusal('LIMIT_EXCEEDED', /nest less/));
});

test('paths lead from entities to facts, mentions and neighbours, and from documents to passages', async () => {
  const { api } = await start();
  const PAGE = 'nodes { text } pageInfo { hasNextPage endCursor }';
  const { mentions, ...rest } = await api.entity(
    'Oriel',
    `timeline { nodes { predicate } } neighbours { nodes { name } } mentions(first: 1) { ${PAGE} }`,
  );
  expect(rest).toEqual({ timeline: { nodes: [{ predicate: 'lives_in' }] }, neighbours: { nodes: [{ name: 'Oban' }] } });
  expect(mentions).toMatchObject({ nodes: [{ text: 'Tamsin met Oriel.' }], pageInfo: { hasNextPage: true } });
  expect(
    await api.entity(
      'Oriel',
      `mentions(after: "${mentions.pageInfo.endCursor}") { nodes { entities { name } } pageInfo { hasNextPage } }`,
    ),
  ).toEqual({
    mentions: { nodes: [{ entities: [{ name: 'Oban' }, { name: 'Oriel' }] }], pageInfo: { hasNextPage: false } },
  });

  const passages = async (input) =>
    (await api.field(`{ document(key: "c") { passages(${input}) { ${PAGE} } } }`)).passages;
  const opening = await passages('first: 2');
  expect([opening.nodes, (await passages(`after: "${opening.pageInfo.endCursor}"`)).nodes]).toEqual([
    [{ text: 'one' }, { text: 'two' }],
    [{ text: 'three' }],
  ]);
  await expect(passages(`after: "${mentions.pageInfo.endCursor}"`)).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', /cursor/),
  );
});

test("the number of database calls doesn't grow with the page", async () => {
  const { api, drain } = await start();
  await api.rememberAll(
    Array.from({ length: 30 }, (_, n) => ({ text: `Aa${'b'.repeat(n)}x lives in Oban.` })),
    'id',
  );
  await drain();
  const spy = vi.spyOn(Graph.prototype, 'inSession');
  onTestFinished(() => spy.mockRestore());
  async function callsFor(limit) {
    spy.mockClear();
    const entities = await api.field(`{ entities(limit: ${limit}) {
      aliases merges { rung } distinctFrom { id }
      neighbours { nodes { id } }
      mentions { nodes { entities { id } document { about { id } passages { nodes { id } } } } }
      timeline { nodes { subject { id } evidence { quote } } }
    } }`);
    expect(entities).toHaveLength(limit);
    return spy.mock.calls.length;
  }
  expect(await callsFor(30)).toBe(await callsFor(2));
});
