import { describe, expect, test } from 'vitest';
import { KEYWORD, refusal, stated, VECTOR } from '../support/api.ts';
import { LAUNCH, startDream } from '../support/dream.ts';
import { fillSpace } from '../support/life.ts';
import { gate } from '../support/loopback.ts';
import { holding, startOllama } from '../support/ollama.ts';
import { dumpStores, placesHolding, STORES, startReverie } from '../support/reverie.ts';

const DAY = 86_400_000;
const eraseSpace = (api, name) => api.field(`mutation { eraseSpace(name: "${name}") }`);

async function start(flags, clock) {
  const ollama = await startOllama();
  return { ollama, ...(await startReverie({ ...ollama.flags(), ...flags }, clock)) };
}

describe.for(STORES)('with the $store store', ({ flags, absent }) => {
  test.skipIf(absent)(
    "F22: erasing one space leaves nothing of it, and all of another's graph and vectors",
    async () => {
      const reverie = await start(flags);
      const { inSpace, drain, clock, janitor } = reverie;
      const [ash, birch] = [inSpace('ash'), inSpace('birch')];
      await birch.remember({ text: 'Oriel moved to Bergen in 2010.' }).then(drain);
      const before = await dumpStores();
      await fillSpace({ ...reverie, api: ash });
      const other = await start(flags, clock);
      await other.inSpace('ash').texts('launch', VECTOR);

      await expect(eraseSpace(ash, 'birch')).rejects.toMatchObject(refusal('BAD_USER_INPUT', 'name isn\'t "ash"'));
      expect([await eraseSpace(ash, 'ash'), await ash.texts('launch'), await eraseSpace(ash, 'ash')]).toEqual([
        true,
        [],
        false,
      ]);
      await drain();
      await other.janitor.check();
      await other.drain();
      expect([other.engine.corpora.bytes, await ash.field('{ spaces { name } }')]).toEqual([0, [{ name: 'birch' }]]);
      expect(await ash.audit()).toMatchObject([
        { action: 'ERASE', actor: 'operator', changes: [{ subject: 'SPACE', after: 'ERASED' }] },
      ]);
      const left = await dumpStores();
      expect([left.length, left]).toEqual([before.length + 1, expect.arrayContaining(before)]);
      clock.advance(91 * DAY);
      await janitor.check();
      expect(await placesHolding('"ash')).toEqual([]);

      // The name can be used again, and a server that knew the old space sees the new one.
      await ash.remember({ key: 'pin', text: 'The safe opens with 4412.' }).then(drain);
      expect(await other.inSpace('ash').texts('safe', VECTOR)).toEqual(['The safe opens with 4412.']);
    },
  );

  test.skipIf(absent)('a dream in flight brings back nothing of an erased space', async () => {
    const { api, drain, ollama } = await start(flags);
    await api.rememberAll(LAUNCH);
    const slow = gate();
    ollama.before = (call) => (holding('Launch (')(call) ? slow.pass() : undefined);
    await startDream(api);
    const draining = drain();
    await slow.reached;
    await eraseSpace(api, 'test');
    slow.open();
    await draining;
    expect(await placesHolding('"test')).toEqual(['AuditEvent']);
  });
});

test('a large space is closed at once, and another server finishes its erasure', async () => {
  const { api, stop, clock } = await start();
  await api.rememberAll(
    [{ key: 'long', turns: Array.from({ length: 2_100 }, (_, n) => ({ text: `heron ${n}` })) }],
    'id',
  );
  await eraseSpace(api, 'test');
  await stop();
  const next = await start({}, clock);
  for (const refused of [() => next.api.texts('heron'), () => next.api.remember({ text: 'new' })])
    await expect(refused()).rejects.toMatchObject(refusal('UNAVAILABLE', 'being erased'));
  expect(await next.api.field('{ spaces { closedFor } }')).toEqual([{ closedFor: 'ERASURE' }]);
  await next.drain();
  expect([await placesHolding('"test'), await next.api.texts('heron'), (await next.api.audit())[0].actor]).toEqual([
    ['AuditEvent'],
    [],
    'operator',
  ]);
});

test('a space erases by age: old texts, turns, versions and asserted facts, but no text that is kept up to date', async () => {
  const { api, inSpace, drain, clock, janitor } = await start();
  const turns = [
    { key: 'old', text: 'Zorvath moved to Oban in 2010.', occurredAt: '2029-06-01' },
    { key: 'new', text: 'The kiln is free.', occurredAt: '2029-12-30' },
  ];
  const documents = [
    { key: 'talk', turns },
    { key: 'stale', text: 'Zorvath owns a skiff.', occurredAt: '2028' },
    { key: 'kept', text: 'The rent is due.', occurredAt: '2028' },
  ];
  for (const space of [api, inSpace('other')]) await space.rememberAll(documents);
  await api.remember({ key: 'kept', text: 'The berth is paid.' });
  await api.assert(stated('Pell owns Wrenlight'));
  await drain();
  await api.mutate('configure', { eraseAfterDays: 30 }, 'eraseAfterDays');
  await drain();
  const all = (space) =>
    space.texts('Zorvath kiln berth', { ...KEYWORD, filter: { states: ['ACTIVE', 'SUPERSEDED'] } });
  expect([(await all(api)).sort(), await api.lines()]).toEqual([
    ['The berth is paid.', 'The kiln is free.'],
    ['Pell owns Wrenlight 2030..'],
  ]);
  expect((await api.remember({ key: 'talk', turns })).outcome).toBe('UNCHANGED');

  clock.advance(20 * DAY);
  await api.remember({ key: 'kept', text: 'The berth is free.' });
  clock.advance(11 * DAY);
  await janitor.check().then(drain);
  const rent = await api.texts('rent', { ...KEYWORD, filter: { states: ['SUPERSEDED'] } });
  expect([(await all(api)).sort(), rent]).toEqual([['The berth is free.', 'The berth is paid.'], []]);
  clock.advance(20 * DAY);
  await janitor.check();
  await drain();
  expect([await api.status(), await api.entityNames(), await all(inSpace('other'))]).toMatchObject([
    { documents: 0, memories: 0 },
    [],
    { length: 3 },
  ]);
  expect([await placesHolding('Wrenlight'), (await api.audit())[0]]).toMatchObject([
    [],
    { action: 'ERASE', actor: 'reverie' },
  ]);
  expect(await api.field('mutation { configure(eraseAfterDays: null) { eraseAfterDays quarantine } }')).toEqual({
    eraseAfterDays: null,
    quarantine: true,
  });
});
