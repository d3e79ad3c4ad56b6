import { expect, test } from 'vitest';
import { bearing, refusal } from '../support/api.ts';
import { startOllama } from '../support/ollama.ts';
import { placesHolding, startReverie } from '../support/reverie.ts';
import { socketTo } from '../support/socket.ts';

const start = async (clock) => startReverie({ ...(await startOllama()).flags(), adminKey: 'sesame' }, clock);
const NOTE = { text: 'A heron' };
const SPACES = '{ spaces { name documents } }';

test('a key opens its named spaces and its prefix, with its rights, and only its hash is stored', async () => {
  const { api, inSpace } = await start();
  for (const space of ['ash', 'birch', 'team/a', 'teams']) await inSpace(space).remember(NOTE);
  const writer = await api.createKey('name: "desk", rights: WRITE, spaces: ["ash"], prefix: "team/"');
  const reader = await api.createKey('name: "screen", rights: READ, spaces: ["ash"]');
  expect([await placesHolding(writer.secret.slice(8)), await api.field('{ keys { name } }')]).toEqual([
    [],
    [{ name: 'desk' }, { name: 'screen' }],
  ]);

  for (const space of ['ash', 'team/new'])
    expect((await inSpace(space, writer.secret).remember(NOTE)).outcome).toBe('CREATED');
  for (const space of ['birch', 'teams', 'Ash', 'absent'])
    await expect(inSpace(space, writer.secret).texts('heron')).rejects.toMatchObject(
      refusal('FORBIDDEN', "doesn't open"),
    );
  expect(await inSpace(undefined, writer.secret).field(SPACES)).toEqual([
    { name: 'ash', documents: 2 },
    { name: 'team/a', documents: 1 },
    { name: 'team/new', documents: 1 },
  ]);
  expect(await api.field('{ spaces(prefix: "team", offset: 2) { name } }')).toEqual([{ name: 'teams' }]);

  const reading = inSpace('ash', reader.secret);
  expect([
    await reading.texts('heron'),
    await reading.request('{ caller { name rights } status { bolt { url } } }'),
  ]).toEqual([['A heron', 'A heron'], { caller: { name: 'screen', rights: 'READ' }, status: { bolt: null } }]);
  await expect(reading.texts('heron', { track: true })).rejects.toMatchObject(
    refusal('FORBIDDEN', 'track needs .*WRITE'),
  );
});

test("an analyst's key reads every space, with Cypher too, and changes none", async () => {
  const { api, inSpace } = await start();
  await api.remember(NOTE);
  const analyst = inSpace('test', (await api.createKey('name: "bi", rights: ANALYST')).secret);
  expect([(await analyst.cypher('MATCH (d:Document) RETURN count(d)')).rows, await analyst.texts('heron')]).toEqual([
    [[1]],
    ['A heron'],
  ]);
  await expect(analyst.remember(NOTE)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(analyst.createKey('name: "more", rights: ANALYST')).rejects.toMatchObject({ code: 'FORBIDDEN' });
});

test('a key that would open nothing, or more than it says, is refused', async () => {
  const { api } = await start();
  for (const [args, cause] of [
    ['rights: READ', 'would open nothing'],
    ['rights: READ, prefix: ""', 'prefix must be'],
    ['rights: READ, spaces: ["a b"]', 'spaces\\[0\\] must be'],
    ['rights: ANALYST, spaces: ["ash"]', 'sees every space'],
  ])
    await expect(api.createKey(`name: "k", ${args}`)).rejects.toMatchObject(refusal('BAD_USER_INPUT', cause));
  await expect(api.createKey('name: "Operator", rights: ANALYST')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await expect(
    (await startReverie((await startOllama()).flags())).api.createKey('name: "k", rights: ANALYST'),
  ).rejects.toMatchObject(refusal('CONFLICT', 'REVERIE_ADMIN_KEY'));
});

test('revoking a key ends its requests and subscriptions at once here, and within a second elsewhere', async () => {
  const here = await start();
  const elsewhere = await start(here.clock);
  const [{ key, secret }, kept] = [
    await here.api.createKey('name: "old", rights: READ, spaces: ["test"]'),
    await here.api.createKey('name: "kept", rights: READ, spaces: ["test"]'),
  ];
  async function listen({ url }, held) {
    const { client } = socketTo(url, { space: 'test', ...bearing(held) });
    const events = client.iterate({ query: 'subscription { factChanges { recorded { predicate } } }' });
    await events.next();
    return { next: events.next().catch(({ code }) => code) };
  }
  const [near, far, other] = [
    await listen(here, secret),
    await listen(elsewhere, secret),
    await listen(here, kept.secret),
  ];

  expect((await here.api.mutate('revokeKey', { id: key.id }, 'revokedAt')).revokedAt).toBe('2030-01-01T00:00:00.000Z');
  expect(await near.next).toBe(4403);
  await expect(here.inSpace('test', secret).status()).rejects.toMatchObject(refusal('UNAUTHENTICATED', 'revoked'));
  here.clock.advance(1_000);
  expect(await far.next).toBe(4403);
  await expect(elsewhere.inSpace('test', secret).status()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });

  await here.api.assert({ subject: 'Pell', predicate: 'owns', object: 'Wrenlight' });
  expect((await other.next).value.data.factChanges.recorded).toEqual([{ predicate: 'owns' }]);
  expect(await here.api.request('{ keys { name } all: keys(includeRevoked: true) { name } }')).toEqual({
    keys: [{ name: 'kept' }],
    all: [{ name: 'kept' }, { name: 'old' }],
  });
});

test("a key's rate counts HTTP and the socket together, and holds up no other key", async () => {
  const { url, api, inSpace, clock } = await start();
  const { secret } = await api.createKey('name: "slow", rights: READ, spaces: ["test"], requestsPerMinute: 3');
  const [http, socket] = [inSpace('test', secret), socketTo(url, { space: 'test', ...bearing(secret) })];
  await Promise.all([http.status(), http.status(), socket('{ __typename }')]);
  const refused = await fetch(`${url}/graphql`, { method: 'POST', headers: bearing(secret) });
  const extensions = { code: 'LIMIT_EXCEEDED', retryAfterSeconds: 20 };
  expect([refused.status, refused.headers.get('retry-after'), await refused.json()]).toMatchObject([
    429,
    '20',
    { errors: [{ extensions }] },
  ]);
  await expect(socket('{ __typename }')).rejects.toMatchObject([{ extensions }]);
  await api.status();
  clock.advance(20_000);
  expect(await socket('{ __typename }')).toEqual({ data: { __typename: 'Query' } });
  await expect(http.status()).rejects.toMatchObject(extensions);
});
