import { expect, onTestFinished, test, vi } from 'vitest';
import { Graph } from '../../src/graph/graph.ts';
import { spaceTokenOf } from '../../src/graph/keywords.ts';
import { listProjections } from '../../src/graph/projections.ts';
import { bytesOf } from '../../src/memory/projections/room.ts';
import { stated } from '../support/api.ts';
import { gate } from '../support/loopback.ts';
import { startOllama } from '../support/ollama.ts';
import { graph, startReverie } from '../support/reverie.ts';

const BUILDING = { reason: 'BUILDING', message: expect.stringMatching(/being prepared/) };
const CHAIN = {
  a: 'We met Oriel Vance.',
  b: 'We saw Oriel Vance with Tomas Brandt.',
  c: 'We rang Tomas Brandt.',
  apart: 'We thanked Wilma Quist.',
};
const REST_MS = 5_000;

/** Documents and seeds go by their keys. A document is a text, or a whole input. */
async function start(flags = {}) {
  const server = await startReverie({ ...(await startOllama()).flags(), ...flags });
  const keyed = () =>
    graph.runText(`MATCH (m:Memory)-[:PART_OF]->(d) WHERE m.expiredAt IS NULL
      RETURN m.id AS id, d.key AS key, m.space AS space`);
  async function store(documents, space = 'test') {
    const inputs = Object.entries(documents).map(([key, text]) => ({ key, ...(text.text ? text : { text }) }));
    await server.inSpace(space).rememberAll(inputs, 'id');
    await server.drain();
  }
  async function walk(weights, space = 'test', limit = 10) {
    const memories = await keyed();
    const seeds = memories.filter(({ key }) => key in weights).map(({ id, key }) => ({ id, score: weights[key] }));
    const result = await server.engine.projections.walk(space, seeds, limit);
    return result.candidates?.map(({ id }) => memories.find((memory) => memory.id === id)?.key) ?? result;
  }
  async function walkBuilt(...asked) {
    await walk(...asked);
    await server.drain();
    return walk(...asked);
  }
  return { ...server, store, walk, walkBuilt };
}

const projected = async () => (await listProjections(graph)).map(({ spaceToken }) => spaceToken).sort();
const tokensOf = (...spaces) => spaces.map(spaceTokenOf).sort();

/** The weights of the edges from a document's passage, by entity. */
async function pullsFrom(key) {
  const [{ name }] = await listProjections(graph);
  const rows = await graph.runText(
    `CALL gds.graph.relationshipProperty.stream($name, 'weight') YIELD sourceNodeId, targetNodeId, propertyValue
    MATCH (m)-[:PART_OF]->({key: $key}) WHERE id(m) = sourceNodeId
    RETURN gds.util.asNode(targetNodeId).name AS entity, propertyValue AS weight`,
    { name, key },
  );
  return Object.fromEntries(rows.map(({ entity, weight }) => [entity, weight]));
}

/** Has each run of a statement go through `around`, which is given the run to make. */
function intercept(statement, around) {
  const { run } = Graph.prototype;
  const spy = vi.spyOn(Graph.prototype, 'run').mockImplementation(function (name, parameters) {
    const proceed = () => run.call(this, name, parameters);
    return name === statement ? around(proceed, parameters) : proceed();
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

function holdBefore(statement) {
  const held = gate();
  intercept(statement, (proceed) => held.pass().then(proceed));
  onTestFinished(held.open);
  return held;
}

test('a walk reaches two hops, nearest first, and a seed gains only from others', async () => {
  const { store, walk, walkBuilt } = await start();
  await store(CHAIN);
  expect(await walkBuilt({ a: 1 })).toEqual(['b', 'c']);
  expect(await walk({ a: 1 }, 'test', 1)).toEqual(['b']);
  expect(await walk({ a: 1, c: 0.1 })).toEqual(['b', 'c', 'a']);
  expect(await walk({ a: 0.1, c: 1 })).toEqual(['b', 'a', 'c']);
  expect([await walk({ apart: 1 }), await walk({})]).toEqual([[], []]);
});

test('a rare entity draws more of the walk than a common one, and passes most to the page about it', async () => {
  const { store, walkBuilt } = await start();
  await store({
    seed: 'We saw Oriel Vance with Tomas Brandt.',
    rare: { title: 'Oriel Vance', text: 'a potter' },
    common: { title: 'Tomas Brandt', text: 'a smith' },
    ...Object.fromEntries([1, 2, 3].map((n) => [`mention${n}`, `We rang Tomas Brandt ${n} times.`])),
  });
  expect((await walkBuilt({ seed: 1 })).slice(0, 3)).toEqual(['rare', 'common', expect.stringMatching(/mention/)]);
  expect(await pullsFrom('seed')).toEqual({
    'Oriel Vance': expect.closeTo(Math.log(1 + 7 / 3)),
    'Tomas Brandt': expect.closeTo(Math.log(1 + 7 / 6)),
  });
});

test('a hub is damped, and an entity with one passage is left out', async () => {
  const { store, walkBuilt } = await start();
  const names = 'Ash Birch Cole Dunn Eyre Frost Gale Hume Innes Joyce'.split(' ').map((name) => `Oriel ${name}`);
  const texts = names.flatMap((name) => [`We saw ${name} with Tomas Brandt.`, `We paid ${name} for Tomas Brandt.`]);
  await store({ ...texts, 0: `${texts[0]} ${CHAIN.apart}` });
  await walkBuilt({});
  expect(await pullsFrom('0')).toEqual({
    'Oriel Ash': expect.closeTo(Math.log(1 + 21 / 3)),
    'Tomas Brandt': expect.closeTo((Math.log(1 + 21 / 21) * 2) / 20),
  });
});

test('a walk follows merges and current facts', async () => {
  const { api, clock, store, walkBuilt } = await start();
  await store({ a: CHAIN.a, c: CHAIN.c, apart: CHAIN.apart });
  const [fact] = await api.assert(stated('Oriel_Vance knows Tomas_Brandt'));
  expect(await walkBuilt({ a: 1 })).toEqual(['c']);
  await api.retract(fact.id);
  await api.mutate('mergeEntities', { entity: 'Wilma Quist', into: 'Oriel Vance' });
  clock.advance(REST_MS);
  expect(await walkBuilt({ a: 1 })).toEqual(['apart']);
});

test('no walk waits for a build, and walks that come together cause one', async () => {
  const { store, walk, drain } = await start();
  await store(CHAIN);
  const build = holdBefore('projections/project');
  expect(await Promise.all([walk({ a: 1 }), walk({ a: 1 })])).toEqual([BUILDING, BUILDING]);
  await build.reached;
  expect(await walk({ a: 1 })).toEqual(BUILDING);
  build.open();
  await drain();
  expect(await walk({ a: 1 })).toEqual(['b', 'c']);
  expect(Graph.prototype.run.mock.calls.filter(([name]) => name === 'projections/project')).toHaveLength(1);
});

test('a stale projection serves, without what has been replaced, until its space has rested', async () => {
  const { store, walk, walkBuilt, drain, clock } = await start();
  await store(CHAIN);
  await walkBuilt({ a: 1 });
  await store({ c: 'Nothing happened.', late: 'We paid Oriel Vance.' });
  expect([await walkBuilt({ a: 1 }), await walk({ late: 1 }), await walk({ a: 1, late: 1, c: 1 })]).toEqual([
    ['b'],
    [],
    ['b'],
  ]);
  clock.advance(REST_MS);
  await drain();
  expect([(await walk({ late: 1 })).sort(), await projected()]).toEqual([['a', 'b'], tokensOf('test')]);
});

test('a title that is linked late makes a projection stale', async () => {
  const { engine, store, walk, walkBuilt, clock } = await start();
  await store({ a: 'We read the Wind in the reeds.' });
  const linking = gate();
  intercept('mentions/titles-in', async (proceed, { passages }) => {
    if (passages.some(({ words }) => words.includes('we read'))) await linking.pass();
    return proceed();
  });
  const storing = store({ page: { title: 'Wind in the reeds', text: 'a book' } });
  await Promise.race([linking.reached, storing]);
  await walk({});
  await engine.projections.settled();
  const before = await walk({ a: 1 });
  linking.open();
  await storing;
  clock.advance(REST_MS);
  expect([before, await walkBuilt({ a: 1 })]).toEqual([[], ['page']]);
});

test('the ninth projection displaces the one that was used least recently', async () => {
  const { store, walk, walkBuilt } = await start();
  const spaces = Array.from({ length: 9 }, (_, n) => `space${n}`);
  for (const space of spaces) await store({ a: 'nothing' }, space);
  for (const space of spaces.slice(0, 8)) await walkBuilt({}, space);
  await walk({}, 'space0');
  await walkBuilt({}, 'space8');
  expect(await projected()).toEqual(tokensOf(...spaces.filter((space) => space !== 'space1')));
});

test('projections share the budget, and a space that exceeds it is refused unbuilt', async () => {
  const { store, walk, walkBuilt, clock } = await start({
    projectionMemoryMb: bytesOf({ nodes: 7, edges: 8 }) / 2 ** 20,
  });
  for (const space of ['first', 'test']) {
    await store(CHAIN, space);
    expect(await walkBuilt({ a: 1 }, space)).toEqual(['b', 'c']);
  }
  expect(await projected()).toEqual(tokensOf('test'));
  await store({ d: CHAIN.b, e: CHAIN.b });
  clock.advance(REST_MS);
  const refused = { reason: 'TOO_LARGE', message: expect.stringMatching(/Raise REVERIE_PROJECTION_MEMORY_MB/) };
  expect([await walkBuilt({ a: 1 }), await walk({ a: 1 }), await projected()]).toEqual([refused, refused, []]);
  const measure = vi.fn((proceed) => proceed());
  intercept('projections/measure', measure);
  clock.advance(REST_MS);
  expect([await walkBuilt({ a: 1 }), measure.mock.calls]).toEqual([refused, []]);
});

test("an erasure drops its space's projection, whoever built it, and a rehearsal doesn't", async () => {
  const [builder, eraser] = [await start(), await start()];
  for (const space of ['other', 'test']) {
    await builder.store(CHAIN, space);
    await builder.walkBuilt({ a: 1 }, space);
  }
  await eraser.api.erase({ documentKeys: ['b'], dryRun: true });
  expect(await eraser.walk({ a: 1 })).toEqual(['b', 'c']);
  await eraser.api.erase({ documentKeys: ['b'] });
  expect(await projected()).toEqual(tokensOf('other'));
  expect([await builder.walk({ a: 1 }), await builder.walkBuilt({ a: 1 })]).toEqual([BUILDING, []]);
});

test('a projection that an erasure failed to drop is never used, not even by a walk under way', async () => {
  const { api, engine, store, walk, walkBuilt } = await start();
  await store(CHAIN);
  await walkBuilt({ a: 1 });
  vi.spyOn(engine.projections, 'dropErased').mockResolvedValue();
  const held = holdBefore('projections/walk');
  const walking = walk({ a: 1 });
  await held.reached;
  await api.erase({ documentKeys: ['b'] });
  held.open();
  expect([await walking, await walkBuilt({ a: 1 }), await projected()]).toEqual([BUILDING, [], tokensOf('test')]);
});

test('a build that an erasure overtakes leaves nothing', async () => {
  const { api, store, walk, drain } = await start();
  await store(CHAIN);
  const build = holdBefore('projections/project');
  await walk({ a: 1 });
  await build.reached;
  await api.erase({ documentKeys: ['b'] });
  build.open();
  await drain();
  expect(await projected()).toEqual([]);
});

test('a projection that vanishes, even as a walk starts, is built again', async () => {
  const { store, walk, walkBuilt } = await start();
  await store(CHAIN);
  await walkBuilt({ a: 1 });
  const spy = intercept('projections/walk', async (proceed) => {
    await graph.runText(
      'CALL gds.graph.list() YIELD graphName AS name CALL gds.graph.drop(name) YIELD graphName FINISH',
    );
    return proceed();
  });
  expect(await walk({ a: 1 })).toEqual(BUILDING);
  spy.mockRestore();
  expect(await walkBuilt({ a: 1 })).toEqual(['b', 'c']);
});

test('two processes may build the same projection, and take theirs away when they stop', async () => {
  const [slow, quick] = [await start(), await start()];
  await slow.store(CHAIN);
  const build = holdBefore('projections/project');
  await slow.walk({ a: 1 });
  await build.reached;
  Graph.prototype.run.mockRestore();
  await quick.walkBuilt({ a: 1 });
  build.open();
  await slow.drain();
  expect([await slow.walk({ a: 1 }), slow.logged]).toEqual([['b', 'c'], []]);
  await quick.stop();
  expect(await projected()).toEqual([]);
});

test('a failed build is logged, and tried again after a rest', async () => {
  const { store, walkBuilt, drain, walk, clock, logged } = await start();
  await store(CHAIN);
  const spy = intercept('projections/project', () => Promise.reject(new Error('no heap')));
  await walk({ a: 1 });
  await drain();
  spy.mockRestore();
  expect([(await walkBuilt({ a: 1 })).reason, logged.map(({ err }) => err.message)]).toEqual(['FAILED', ['no heap']]);
  clock.advance(REST_MS);
  expect(await walkBuilt({ a: 1 })).toEqual(['b', 'c']);
});

test("another space's memories are neither seeds nor results", async () => {
  const { store, walk, walkBuilt } = await start();
  await store({ a: CHAIN.a, b: CHAIN.b });
  await store({ x: CHAIN.a, y: CHAIN.b }, 'other');
  expect([await walkBuilt({ x: 1 }, 'other'), await walkBuilt({ a: 1 }), await walk({ x: 1 })]).toEqual([
    ['y'],
    ['b'],
    [],
  ]);
});

test('a space that is unknown, has no edges, or has been emptied leads nowhere', async () => {
  const { api, store, walk, walkBuilt } = await start();
  expect(await walk({})).toEqual([]);
  await store({ a: 'nothing' });
  expect(await walkBuilt({ a: 1 })).toEqual([]);
  await api.erase({ documentKeys: ['a'] });
  expect(await walkBuilt({})).toEqual([]);
});
