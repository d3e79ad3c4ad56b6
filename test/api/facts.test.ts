import { createClient } from 'graphql-ws';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { writesTo } from '../../src/graph/spaces.ts';
import { line, refusal, stated } from '../support/api.ts';
import { startOllama } from '../support/ollama.ts';
import { graph, startReverie } from '../support/reverie.ts';

const start = async (clock) => startReverie((await startOllama()).flags(), clock);
const assertAll = (api, ...texts) => api.assert(...texts.map((text) => stated(text)));

test('a fact has two time axes, and a changed belief is a new version', async () => {
  const { api, clock } = await start();
  const [first] = await api.assert(stated('Oriel works_at Tannery 2019-04..', { detail: 'clerk' }));
  expect(first).toMatchObject({
    subject: { name: 'Oriel' },
    validFrom: '2019-04-01T00:00:00.000Z',
    validFromPrecision: 'MONTH',
    validFromBasis: 'STATED',
    validTo: null,
    period: 'since 2019-04',
    recordedAt: '2030-01-01T00:00:00.000Z',
    evidence: [],
  });
  clock.set('2030-06-01T00:00:00Z');
  await assertAll(api, 'Oriel works_at Ropewalk 2024..');

  const [closed] = await api.timeline({ entity: 'Tannery' });
  expect(closed).toMatchObject({
    validTo: '2024-01-01T00:00:00.000Z',
    validToBasis: 'INFERRED',
    period: '2019-04 to 2024',
  });
  expect(await api.fact(first.id)).toEqual({ ...first, expiredAt: closed.recordedAt, replacedBy: [{ id: closed.id }] });
  expect(await api.lines({ knownAt: '2030-05' })).toEqual(['Oriel works_at Tannery (clerk) 2019-04..']);
  expect(await api.lines({ knownAt: '2029' })).toEqual([]);
  expect(await api.lines({ validAt: '2025', knownAt: '2030-05' })).toEqual([
    'Oriel works_at Tannery (clerk) 2019-04..',
  ]);
  expect(await api.lines({ validAt: '2025' })).toEqual(['Oriel works_at Ropewalk 2024..']);
  expect(await api.timeline({ entity: 'oriel', includeExpired: true })).toHaveLength(3);
  expect(await api.field('{ status { entities facts } }')).toEqual({ entities: 3, facts: 2 });
});

test('validAt means any time in its period, and finds what ended in it', async () => {
  const { api } = await start();
  await assertAll(
    api,
    'Oriel owns Skiff 2020..2024',
    'Oriel owns Kiln ..2024-01-01T00:00Z',
    'Oriel owns Loom 2024-07-09..2024-07-09',
  );
  const owned = async (validAt, timeZone) =>
    (await api.timeline({ validAt, timeZone })).map(({ object }) => object.name);
  expect(await owned('1066')).toEqual(['Kiln']);
  expect(await owned('2024')).toEqual(['Skiff', 'Loom']);
  expect(await owned('2024-07')).toEqual(['Loom']);
  expect(await owned('2024-07-09T23:00Z')).toEqual(['Loom']);
  expect(await owned('2024-07-10')).toEqual([]);
  expect(await owned('2024-07-10', 'Pacific/Auckland')).toEqual(['Loom']);
});

test('a year or a month is the same year or month in every zone', async () => {
  const { api } = await start();
  await api.assert(stated('Oriel owns Skiff 2021..2024', { timeZone: 'Europe/Berlin' }));
  for (const timeZone of [undefined, 'America/New_York', 'Asia/Tokyo']) {
    const counts = ['2020', '2020-12', '2021', '2024', '2025'].map(
      async (validAt) => (await api.timeline({ validAt, timeZone })).length,
    );
    expect(await Promise.all(counts), timeZone).toEqual([0, 0, 1, 1, 0]);
  }
});

test('retracting a promotion leaves the job, and its end', async () => {
  const { api } = await start();
  const [, promotion] = await api.assert(
    stated('Oriel works_at Mill 2019..', { detail: 'clerk' }),
    stated('Oriel works_at Mill 2021..', { detail: 'chief' }),
    stated('Oriel works_at Mill ..2024'),
  );
  await api.retract(promotion.id);
  expect(await api.lines()).toEqual(['Oriel works_at Mill (clerk) 2019..2024']);
});

test('dates of any century and zone come back as they were given', async () => {
  const { api } = await start();
  const facts = await api.assert(
    stated('Nerva lives_in Rome -0044-03-15..0079'),
    stated('Tui lives_in Napier 2021-03-08..9999', { timeZone: 'Pacific/Auckland' }),
  );
  expect(facts).toMatchObject([
    { validFrom: '-000044-03-15T00:00:00.000Z', validTo: '0079-01-01T00:00:00.000Z', period: '-0044-03-15 to 0079' },
    { validFrom: '2021-03-07T11:00:00.000Z', validFromPrecision: 'DAY', period: '2021-03-08 to 9999' },
  ]);
  expect(await api.timeline()).toEqual(facts);
});

test('an undated assertion holds from now, and a repeated one changes nothing', async () => {
  const { api, clock } = await start();
  const [first] = await assertAll(api, 'Oriel lives_in Oban');
  expect(first).toMatchObject({ validFromBasis: 'OBSERVED', period: 'since 2030-01-01 or earlier' });
  clock.set('2031-01-01T00:00:00Z');
  expect(await assertAll(api, 'Oriel lives_in Oban', 'Oriel lives_in Oban')).toEqual([first, first]);
  await assertAll(api, 'Oriel lives_in Riga');
  for (let again = 0; again < 2; again++) await assertAll(api, 'Oriel born_in Oban 1990..');
  expect(await api.lines()).toEqual([
    'Oriel born_in Oban 1990..',
    'Oriel lives_in Oban 2030..2031',
    'Oriel lives_in Riga 2031..',
  ]);
  expect(await graph.runText("MATCH (a:Assertion {predicate: 'born_in'}) RETURN count(a) AS count")).toEqual([
    { count: 1 },
  ]);
});

test('a bad fact is refused by name, and nothing of its batch is stored', async () => {
  const { api } = await start();
  const good = stated('Oriel likes figs');
  for (const [bad, code, message] of [
    [stated('Oriel owns Skiff 2024..2021'), 'BAD_USER_INPUT', /^facts\[1\].validTo is 2021, which is before validFrom/],
    [stated('Oriel owns Skiff 2021-02-30..'), 'BAD_USER_INPUT', /^facts\[1\].validFrom is "2021-02-30"/],
    [{ ...good, object: ' ' }, 'BAD_USER_INPUT', /^facts\[1\].object is blank/],
    [{ ...good, timeZone: 'Mars' }, 'BAD_USER_INPUT', /timeZone/],
    [{ ...good, predicate: 'p'.repeat(201) }, 'LIMIT_EXCEEDED', /predicate has 201/],
    [{ ...good, subjectType: 'Skiff`:`Probe' }, 'BAD_USER_INPUT', /EntityType/],
  ])
    await expect(api.assert(good, bad)).rejects.toMatchObject({ ...refusal(code, message), index: 1 });
  await expect(api.timeline({ first: 0 })).rejects.toMatchObject(refusal('BAD_USER_INPUT', /first is 0/));
  await expect(api.timeline({ after: 'elsewhere' })).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', /after isn't a cursor/),
  );
  expect(await api.entityNames()).toEqual([]);
});

test("users' words are only ever values in the graph", async () => {
  const { api } = await start();
  const awkward = 'Skiff`:`Probe {x}) DETACH DELETE n //';
  await api.assert(
    { subject: awkward, predicate: awkward, object: '__proto__' },
    { subject: 'constructor', predicate: '__proto__', object: '?!' },
  );
  expect((await api.timeline({ predicate: awkward })).map(line)).toEqual([`${awkward} ${awkward} __proto__ 2030..`]);
  expect(await api.lines({ entity: '?!' })).toEqual(['constructor __proto__ ?! 2030..']);
  const tokens = await graph.runText(
    'CALL db.labels() YIELD label RETURN label UNION CALL db.relationshipTypes() YIELD relationshipType AS label RETURN label',
  );
  expect(tokens.filter(({ label }) => !/^\w+$/.test(label) || label === 'Probe')).toEqual([]);
});

test('a retracted fact leaves the present, keeps its past, and gives its rival back its time', async () => {
  const { api, inSpace } = await start();
  const [oban] = await assertAll(api, 'Oriel lives_in Oban 2010..');
  const [riga] = await assertAll(api, 'Oriel lives_in Riga 2015..');
  await expect(api.retract(oban.id)).rejects.toMatchObject(refusal('CONFLICT', /expired. Retract what replaced it/));
  await expect(inSpace('other').retract(riga.id)).rejects.toMatchObject(refusal('NOT_FOUND', /no fact/));
  expect(await inSpace('other').fact(riga.id)).toBeNull();

  expect(await api.retract(riga.id)).toEqual({ ...riga, expiredAt: expect.any(String) });
  expect(await api.lines()).toEqual(['Oriel lives_in Oban 2010..']);
  expect(await api.lines({ knownAt: riga.recordedAt })).toEqual([
    'Oriel lives_in Oban 2010..2015',
    'Oriel lives_in Riga 2015..',
  ]);
  await assertAll(api, 'Oriel lives_in Riga 2015..');
  expect(await api.lines()).toHaveLength(2);
});

test("a space's own rules for a predicate change its timelines, from then on", async () => {
  const { api, inSpace } = await start();
  const define = (input) => api.mutate('definePredicate', input, 'name definition singleValued symmetric builtIn');
  const texts = [
    'Oriel drives Van 2010..',
    'Oriel drives Bus 2015..',
    'Oriel works_at Mill 2011..',
    'Oriel works_at Dock 2016..',
  ];
  await assertAll(inSpace('other'), ...texts);
  const [{ recordedAt }] = await assertAll(api, ...texts);
  const before = await api.lines();
  await expect(define({ name: 'drives' })).rejects.toMatchObject(refusal('BAD_USER_INPUT', /definition is missing/));
  await define({ name: 'drives', definition: 'Their everyday vehicle.', singleValued: true });
  expect(await define({ name: 'works_at', singleValued: false })).toMatchObject({
    builtIn: true,
    definition: expect.stringMatching(/employed/),
  });

  expect(await api.lines()).toEqual([
    'Oriel drives Van 2010..2015',
    'Oriel works_at Mill 2011..',
    'Oriel drives Bus 2015..',
    'Oriel works_at Dock 2016..',
  ]);
  expect([await api.lines({ knownAt: recordedAt }), await inSpace('other').lines()]).toEqual([before, before]);
  expect(await api.field('{ predicates { name singleValued } }')).toHaveLength(15);

  await assertAll(api, 'Uma knows Ivo 2000..', 'Ivo knows Uma 2000..');
  await define({ name: 'knows', definition: 'Has met.', symmetric: true });
  expect(await api.lines({ predicate: 'knows' })).toEqual(['Ivo knows Uma 2000..']);

  await assertAll(api, 'Uma married_to Ivo 2000..', 'Kit married_to Uma 2005..', 'Kit married_to Ada 2009..');
  await define({ name: 'married_to', singleValued: true });
  await assertAll(api, 'Zoe married_to Ada 2012..');
  expect(await api.lines({ predicate: 'married_to' })).toEqual([
    'Ivo married_to Uma 2000..2005',
    'Kit married_to Uma 2005..2009',
    'Ada married_to Kit 2009..2012',
    'Ada married_to Zoe 2012..',
  ]);
});

test('pages of a timeline join up, in both directions, with unknown starts first', async () => {
  const { api } = await start();
  const texts = Array.from({ length: 11 }, (_, n) =>
    n % 2 ? `Oriel knows P${n} ${2000 + (n >> 2)}..` : `P${n} knows Oriel ${2000 + (n >> 2)}..`,
  );
  await assertAll(api, ...texts, 'Oriel knows Oriel ..1990', 'Ada knows Bo 2001..');
  async function walk(entity, newestFirst) {
    const ids = [];
    for (let after = null, more = true; more; ) {
      const { nodes, pageInfo } = await api.field(
        `query ($entity: String, $after: String, $newestFirst: Boolean!) {
          timeline(entity: $entity, first: 4, after: $after, newestFirst: $newestFirst) { nodes { id } pageInfo { hasNextPage endCursor } }
        }`,
        { entity, after, newestFirst },
      );
      ids.push(...nodes.map(({ id }) => id));
      [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
    return ids;
  }
  for (const [entity, count] of [
    ['Oriel', 12],
    [undefined, 13],
  ]) {
    const whole = await api.timeline({ entity });
    expect([whole.length, whole[0].validFrom]).toEqual([count, null]);
    expect(await walk(entity, false)).toEqual(whole.map(({ id }) => id));
    expect(await walk(entity, true)).toEqual(whole.map(({ id }) => id).reverse());
  }
  expect(await api.timeline({ entity: 'Nobody' })).toEqual([]);
});

test('recall gives the facts that a question asks for, as they held then, under its filter', async () => {
  const { api, drain } = await start();
  await api.rememberAll([
    { key: 'a', text: 'Oriel joined Tannery Works in 2019.', tags: ['work'], occurredAt: '2026-01-05' },
    { key: 'b', text: 'Oriel left Tannery Works in 2023.', tags: ['private'], occurredAt: '2026-02-05' },
    { key: 'c', text: 'I live in Oban.', occurredAt: '2021' },
  ]);
  await assertAll(api, 'Oriel works_at Ropewalk 2024..', 'Oriel likes figs 2001..', 'Oriel sails Skiff 2001..');
  await drain();
  const asked = async (query, input) => (await api.recallFacts(query, input)).map(line);
  const job = 'Oriel works_at Tannery Works 2019..2023';

  expect(await asked('Where does Oriel work?')).toEqual(['Oriel works_at Ropewalk 2024..']);
  expect(await asked("what is oriel's job", { validAt: '2022' })).toEqual([job]);
  expect(await asked('Where does Oriel work?', { now: '2020' })).toEqual([job]);
  expect(await asked('What does Oriel sail?')).toEqual(['Oriel sails Skiff 2001..']);
  expect(await asked('Where do I live?')).toEqual(['Owner lives_in Oban 2021..']);
  expect(await asked('What is my home?')).toEqual(['Owner lives_in Oban 2021..']);
  expect(await asked('What am I allergic to?')).toEqual([]);
  for (const query of ['Can I ask where Zed lives?', 'Tell me where my sister lives'])
    expect(await asked(query, { signals: ['KEYWORD'] })).toEqual([]);
  expect(await asked('Oriel')).toHaveLength(3);
  expect(await asked('Oriel', { knownAt: '2029' })).toEqual([]);
  expect(await api.texts('Oriel or Oban', { validAt: '2022' })).toEqual(['I live in Oban.']);

  expect(await api.recallFacts('Oriel', { validAt: '2022', filter: { tags: ['work'] } })).toMatchObject([
    { evidence: [{ quote: expect.stringContaining('joined') }] },
  ]);
  expect(await asked('Oriel', { validAt: '2022', filter: { notDocumentKeys: ['a', 'b'] } })).not.toContain(job);
  const { context, lowConfidence } = await api.recall(
    'Oriel, your vessel to sail?',
    { filter: { kinds: [] } },
    'context lowConfidence',
  );
  expect([context, lowConfidence]).toEqual([
    expect.stringMatching(/^\[\S{8}\] fact, since 2001\n> Oriel sails Skiff$/),
    false,
  ]);
});

test("a subscriber hears of an entity's changing facts, from this server and from another", async () => {
  const { api, url, inSpace, clock, engine } = await start();
  const elsewhere = await start(clock);
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { space: 'test' },
  });
  onTestFinished(() => client.dispose());
  const fields = 'subject { name } predicate object { name } validFrom validTo';
  const events = client.iterate({
    query: `subscription { factChanges(entity: "Oriel") { erased recorded { ${fields} } expired { ${fields} } } }`,
  });
  async function next() {
    const { recorded, expired } = (await events.next()).value.data.factChanges;
    return [recorded.map(line).sort(), expired.map(line)];
  }

  expect(await next()).toEqual([[], []]);
  await assertAll(inSpace('other'), 'Oriel lives_in Nowhere 2000..');
  await assertAll(api, 'Ada likes figs', 'Oriel lives_in Oban 2010..');
  expect(await next()).toEqual([['Oriel lives_in Oban 2010..'], []]);
  await assertAll(elsewhere.api, 'Oriel lives_in Riga 2015..');
  await expect.poll(() => clock.sleepers.size).toBe(1);
  clock.advance(1_000);
  expect(await next()).toEqual([
    ['Oriel lives_in Oban 2010..2015', 'Oriel lives_in Riga 2015..'],
    ['Oriel lives_in Oban 2010..'],
  ]);

  await api.erase({ entityIds: [(await api.entity('Riga')).id] });
  expect((await events.next()).value.data.factChanges).toEqual({ erased: true, recorded: [], expired: [] });

  expect(engine.graph.commits.listenerCount(writesTo('test'))).toBe(1);
  await events.return();
  await expect.poll(() => engine.graph.commits.listenerCount(writesTo('test'))).toBe(0);
});
