import { expect, test } from 'vitest';
import { stated } from '../support/api.ts';
import { startOllama } from '../support/ollama.ts';
import { dumpStores, placesHolding, startReverie } from '../support/reverie.ts';

const COUNTS = 'documents memories facts entities';

async function start() {
  const server = await startReverie((await startOllama()).flags());
  async function tell(key, text, more) {
    server.clock.advance(86_400_000);
    await server.api.remember({ key, text, ...more });
    await server.drain();
  }
  return { ...server, tell, erase: (key, dryRun) => server.api.erase({ documentKeys: [key], dryRun }, COUNTS) };
}

test('a fact and the entities that only it needed go at once, and a dry run only counts them', async () => {
  const { api, tell, erase } = await start();
  await tell('boat', 'Tamsin owns the skiff Larkspur.');
  await tell('other', 'We waved to Tamsin.');
  const [before, counts] = [await dumpStores(), { documents: 1, memories: 1, facts: 1, entities: 1 }];
  expect([await erase('boat', true), await dumpStores()]).toEqual([counts, before]);
  expect(await erase('boat')).toEqual(counts);
  expect([await api.lines({ includeExpired: true }), await api.entityNames(), await placesHolding('Larkspur')]).toEqual(
    [[], ['Tamsin'], []],
  );
});

test('history is replayed as if the erased text had never come', async () => {
  const { api, tell, erase } = await start();
  await tell('a', 'Oriel moved to Oban in 2010.');
  const [first] = await api.timeline();
  await tell('secret', 'Oriel moved to Riga in 2013.');
  await tell('c', 'Oriel moved to Turku in 2018.');
  expect(await erase('secret')).toMatchObject({ facts: 2, entities: 1 });
  const versions = await api.timeline({ includeExpired: true });
  expect(await api.lines({ includeExpired: true })).toEqual([
    'Oriel lives_in Oban 2010..2018',
    'Oriel lives_in Oban 2010..',
    'Oriel lives_in Turku 2018..',
  ]);
  expect(versions[1]).toEqual({ ...first, expiredAt: versions[0].recordedAt, replacedBy: [{ id: versions[0].id }] });
  expect(await placesHolding(String(Date.UTC(2013, 0)))).toEqual([]);
});

test('an erased end is on no past version of the fact', async () => {
  const { api, tell, erase } = await start();
  const end = String(Date.UTC(2024, 0));
  await tell('start', 'Oriel joined Tannery Works in 2019.');
  await tell('end', 'Oriel left Tannery Works in 2024.');
  await tell('again', 'Oriel joined Tannery Works as treasurer in 2019.');
  expect(await api.lines()).toEqual(['Oriel works_at Tannery Works (treasurer) 2019..2024']);
  expect(await placesHolding(end)).toContain('FACT');
  await erase('end');
  const versions = await api.timeline({ includeExpired: true });
  expect(versions.map(({ validTo }) => validTo)).toEqual([null, null]);
  expect(await placesHolding(end)).toEqual([]);
});

test('a fact with other grounds stays, less the erased evidence and its detail', async () => {
  const { api, tell, erase } = await start();
  await api.assert(stated('Oriel works_at Tannery_Works 2019..'));
  await tell('secret', 'Oriel joined Tannery Works as treasurer in 2019.');
  expect(await erase('secret')).toMatchObject({ facts: 0, entities: 0 });
  expect(await api.timeline({ includeExpired: true })).toMatchObject([{ detail: null, evidence: [], expiredAt: null }]);
  expect(await placesHolding('treasurer')).toEqual([]);
});

test('an entity keeps only the names and the key that something else still gives it', async () => {
  const { api, tell, erase } = await start();
  await tell('secret', 'Wystan Quarrender <wq@example.org>, also known as Magpie, lives in Oban.');
  await tell('other', 'Stan <wq@example.org> likes figs.');
  await erase('secret');
  expect(await api.lines()).toEqual(['Stan likes figs 2030-01-03..']);
  expect([await placesHolding('Quarrender'), await placesHolding('Magpie')]).toEqual([[], []]);
  await tell('third', 'We rang Stan.');
  await erase('other');
  expect([await api.entityNames(), await placesHolding('example.org')]).toEqual([['Stan'], []]);
});

test.for([false, true])(
  'the name of an entity that another was merged into goes too (merge undone: %s)',
  async (undone) => {
    const { api, tell, erase } = await start();
    await tell('secret', 'Quarrender moved to Riga in 2015.');
    await tell('other', 'Magpie moved to Oban in 2010.');
    await api.mutate('mergeEntities', { entity: 'Magpie', into: 'Quarrender' });
    const [{ recordedAt: knownAt }] = await api.timeline();
    if (undone) await api.mutate('unmergeEntity', { entity: 'Magpie' });
    await erase('secret');
    const left = ['Magpie lives_in Oban 2010..'];
    expect([
      await api.lines({ entity: 'Magpie' }),
      await api.lines({ knownAt }),
      await placesHolding('Quarrender'),
    ]).toEqual([left, left, []]);
    await erase('other');
    expect(
      (await dumpStores()).filter(({ label }) => ['Entity', 'Alias', 'Assertion', 'FACT'].includes(label)),
    ).toEqual([]);
  },
);
