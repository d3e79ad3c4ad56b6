import { expect, test } from 'vitest';
import { refusal, stated } from '../support/api.ts';
import { startOllama } from '../support/ollama.ts';
import { startReverie } from '../support/reverie.ts';

async function start() {
  const ollama = await startOllama();
  const server = await startReverie(ollama.flags());
  async function tell(...texts) {
    for (const text of texts) await server.api.remember(typeof text === 'string' ? { text } : text).then(server.drain);
  }
  return { ...server, ollama, tell };
}
const MERGES = 'name aliases merges { rung entity { name } }';

test('one name is one entity, whatever its case, accents and vectors', async () => {
  const { api, tell } = await start();
  await tell('The permit came from QXRT.', 'QXRT asked for Zoë Lind.', 'We wrote to Q.X.R.T. and to Zoe Lind.');
  await api.assert(stated('zoe_lind works_at the_qxrt'));
  expect(await api.entityNames()).toEqual(['QXRT', 'Zoë Lind']);
  expect((await api.entity('qxrt', 'mentions { nodes { id } }')).mentions.nodes).toHaveLength(3);
});

test('names with the same words, an alias and a near name are merged, and each merge says why', async () => {
  const { api, tell, ollama } = await start();
  ollama.before = ({ input }) => ({ embeddings: input.map(() => [1, 0, 0]) });
  ollama.size = 3;
  await api.request('mutation { rebuildVectors { embedder } }');
  await tell('Oriel joined Tannery Works in 2019.', 'Oriel left Tannery Works Ltd in 2023.');
  await tell('A letter came from HPA.', 'We pay the Harbour Pilots Association (HPA) yearly.');
  await tell('Tamsin works at Ropewalk Studios.', 'Wystan works at Ropewalk Studio.');
  expect(await api.lines({ entity: 'Oriel' })).toEqual(['Oriel works_at Tannery Works 2019..2023']);
  expect([
    await api.entity('Tannery Works Ltd', MERGES),
    await api.entity('HPA', MERGES),
    await api.entity('Ropewalk Studio', MERGES),
  ]).toMatchObject([
    { name: 'Tannery Works', aliases: ['Tannery Works Ltd'], merges: [{ rung: 'TOKENS' }] },
    { name: 'Harbour Pilots Association', aliases: ['HPA'], merges: [{ rung: 'ALIAS' }] },
    { name: 'Ropewalk Studios', merges: [{ rung: 'VECTOR' }] },
  ]);

  // Every vector is the same here, so only the vetoes keep these apart.
  await tell('Barge 601 carries salt. Barge 602 carries slate.', 'We saw Tower Hall IV and Tower Hall VI.');
  await tell(
    'Mario Castellano lives in Oban.',
    'Maria Castellano lives in Oban.',
    'We joined the Hill Polo Assembly (HPA).',
  );
  expect(await api.entityNames()).toEqual(
    expect.arrayContaining([
      'Barge 601',
      'Barge 602',
      'Tower Hall IV',
      'Tower Hall VI',
      'Mario Castellano',
      'Maria Castellano',
      'Hill Polo Assembly',
      'Harbour Pilots Association',
    ]),
  );
});

test('near names with unlike vectors, and a pair marked as distinct, stay apart', async () => {
  const { api, tell, drain, worker } = await start();
  await tell('Tamsin works at Ropewalk Studios.', 'Wystan works at Ropewalk Studio.', 'Oriel works at Tannery Works.');
  await api.remember({ text: 'Ada works at Tannery Works Ltd' });
  await worker.runNext('grammar');
  await api.mutate('markDistinct', { entity: 'Tannery Works Ltd', from: 'Tannery Works' });
  await drain();
  expect(await api.entityNames()).toEqual(
    expect.arrayContaining(['Ropewalk Studio', 'Ropewalk Studios', 'Tannery Works', 'Tannery Works Ltd']),
  );
  expect(await api.entity('Tannery Works', 'distinctFrom { name }')).toEqual({
    distinctFrom: [{ name: 'Tannery Works Ltd' }],
  });
});

test('namesakes of different kinds both survive, and their name is then a conflict', async () => {
  const { api, tell } = await start();
  await tell('Thistlewick is our dog.', 'Thistlewick is a town in Fife.');
  const both = await api.field(
    '{ entities(where: { name: { eq: "Thistlewick" } }, sort: [{ type: ASC }]) { id type } }',
  );
  expect(both.map(({ type }) => type)).toEqual(['PLACE', 'THING']);
  const shared = refusal('CONFLICT', new RegExp(`2 entities share.*${both[0].id} \\(PLACE\\)`));
  await expect(api.entity('Thistlewick')).rejects.toMatchObject(shared);
  await expect(api.timeline({ entity: 'Thistlewick' })).rejects.toMatchObject(shared);
  await expect(api.assert(stated('Oriel likes Thistlewick'))).rejects.toMatchObject({ ...shared, index: 0 });
  await api.assert(stated('Oriel born_in Thistlewick 1990..', { objectType: 'PLACE' }));
  expect(await api.lines({ entity: both[0].id })).toEqual([
    'Oriel born_in Thistlewick 1990..',
    'Thistlewick located_in Fife 2030..',
  ]);
  await tell('Thistlewick loves sardines.');
  expect((await api.lines({ entity: both[1].id })).sort()).toEqual([
    'Owner owns Thistlewick 2030..',
    'Thistlewick likes sardines 2030..',
  ]);
});

test('a key identifies an entity for good, and a value is matched exactly', async () => {
  const { api, tell } = await start();
  const [first] = await api.assert(stated('Kim_Lee likes figs'));
  const [keyed, twin, renamed] = await api.assert(
    stated('Kim_Lee lives_in Oban', { subjectKey: 'Kim@Example.org' }),
    stated('Kim_Lee lives_in Riga', { subjectKey: 'c-17' }),
    stated('K._Park likes tea', { subjectKey: 'kim@example.org' }),
  );
  expect([keyed, twin, renamed].map(({ subject }) => subject.id === first.subject.id)).toEqual([true, false, true]);
  await tell('Kimmy <kim@example.org> is allergic to quince.');
  expect(await api.entity('kim@example.org')).toMatchObject({ id: first.subject.id, aliases: ['K. Park', 'Kimmy'] });
  await expect(
    api.assert({ ...stated('x likes tea'), subject: twin.subject.id, subjectKey: 'c-18' }),
  ).rejects.toMatchObject(refusal('CONFLICT', /subjectKey differs/));

  const values = await api.assert(
    ...['5', '-5', '5.0', 'Mb', 'MB', 'MB'].map((object) => ({
      subject: 'Gauge',
      predicate: 'reads',
      object,
      objectType: 'VALUE',
    })),
  );
  expect(new Set(values.map(({ object }) => object.id)).size).toBe(5);
  await expect(api.mutate('mergeEntities', { entity: 'Mb', into: 'MB' })).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', /VALUE/),
  );
});

test('a sign, a currency or the marks in an address make another name', async () => {
  const { api } = await start();
  const objects = [
    '-5 USD',
    '5 USD',
    '$5k',
    '€5k',
    'B',
    'B-',
    'B+',
    'ab@example.org',
    'a.b@example.org',
    'a-b@example.org',
  ];
  const facts = await api.assert(...objects.map((object) => ({ subject: 'Ledger', predicate: 'shows', object })));
  expect(facts.map(({ object }) => object.name)).toEqual(objects);
});

test('the key of an entity that is merged in keeps namesakes out too', async () => {
  const { api } = await start();
  const [, { subject }] = await api.assert(stated('Bob likes figs', { subjectKey: 'c-1' }), stated('Robert likes tea'));
  await api.mutate('mergeEntities', { entity: 'Bob', into: 'Robert' });
  expect((await api.assert(stated('Robert likes gin', { subjectKey: 'c-2' })))[0].subject.id).not.toBe(subject.id);
});

test('a merge joins two timelines, and undoing it parts them again', async () => {
  const { api, inSpace } = await start();
  await api.assert(stated('Bob lives_in Oban 2010..'), stated('Robert lives_in Riga 2015..'));
  const apart = await api.lines();
  await expect(inSpace('other').mutate('mergeEntities', { entity: 'Bob', into: 'Robert' })).rejects.toMatchObject(
    refusal('NOT_FOUND', /^entity names no/),
  );
  expect(await api.mutate('mergeEntities', { entity: 'Bob', into: 'Robert' }, MERGES)).toEqual({
    name: 'Robert',
    aliases: ['Bob'],
    merges: [{ rung: 'MANUAL', entity: { name: 'Bob' } }],
  });
  await api.assert(stated('Bob likes figs 2020..'));
  expect(await api.lines({ entity: 'Bob' })).toEqual([
    'Robert lives_in Oban 2010..2015',
    'Robert lives_in Riga 2015..',
    'Robert likes figs 2020..',
  ]);
  expect(await api.entityNames()).toEqual(['Oban', 'Riga', 'Robert', 'figs']);
  await expect(api.mutate('markDistinct', { entity: 'Bob', from: 'Robert' })).rejects.toMatchObject(
    refusal('CONFLICT', /unmergeEntity/),
  );
  await expect(api.mutate('unmergeEntity', { entity: 'Robert' })).rejects.toMatchObject(
    refusal('CONFLICT', /isn't merged/),
  );

  expect(await api.mutate('unmergeEntity', { entity: 'Bob' }, 'name distinctFrom { name }')).toEqual({
    name: 'Bob',
    distinctFrom: [{ name: 'Robert' }],
  });
  expect(await api.lines()).toEqual([...apart, 'Bob likes figs 2020..']);
  expect(await api.mutate('mergeEntities', { entity: 'Robert', into: 'Bob' }, 'distinctFrom { name }')).toEqual({
    distinctFrom: [],
  });
});

test('the owner is "I" and "me", and a new name shows in every view', async () => {
  const { api, tell } = await start();
  expect(await api.field('{ owner { name } }')).toBeNull();
  await tell('I live in Oban.', { turns: [{ text: 'I love figs.' }, { speaker: 'Ada', text: 'I love tea.' }] });
  const [{ recordedAt, subject }] = await api.assert(stated('me born_in Riga 1990..'));
  expect((await api.assert(stated('the_owner likes gin')))[0].subject.id).not.toBe(subject.id);
  await expect(api.mutate('renameEntity', { entity: 'me', name: 'Ada' })).rejects.toMatchObject(
    refusal('CONFLICT', /mergeEntities/),
  );
  expect(await api.mutate('renameEntity', { entity: 'me', name: 'Oriel' })).toMatchObject({
    id: subject.id,
    name: 'Oriel',
    type: 'PERSON',
  });
  await api.mutate('addAlias', { entity: 'Oriel', alias: 'Ori' });
  await tell('Ori owns a kayak.');
  expect((await api.lines({ entity: 'Oriel', knownAt: recordedAt })).sort()).toEqual([
    'Oriel born_in Riga 1990..',
    'Oriel likes figs 2030..',
    'Oriel lives_in Oban 2030..',
  ]);
  expect(await api.lines({ entity: 'me', predicate: 'owns' })).toEqual(['Oriel owns kayak 2030..']);
  expect(await api.field('{ searchEntities(prefix: "ÓR") { name } }')).toEqual([{ name: 'Oriel' }]);
});

test.for([
  ['title', 0],
  ['mention', 1],
])('a title and its mentions are linked when the %s comes first', async ([, at]) => {
  const { api, tell } = await start();
  const titled = [
    { key: 'starter', title: 'Rye starter (recipe)', text: 'Equal weights of flour and water.' },
    { title: 'Time', text: 'A magazine.' },
    { title: '陶艺工作室', text: '每周三开门。' },
  ];
  const mentions = ['I fed the rye starter at that time.', 'Rye is no starter.', '她去陶艺工作室了'];
  await tell(...(at ? [...mentions, ...titled] : [...titled, ...mentions]));
  const mentionsOf = async (name) =>
    (await api.entity(name, 'mentions { nodes { text } }')).mentions.nodes.map(({ text }) => text);
  expect([await mentionsOf('Rye starter'), await mentionsOf('Time'), await mentionsOf('陶艺工作室')]).toEqual([
    [mentions[0]],
    [],
    [mentions[2]],
  ]);

  const about = () => api.field('{ document(key: "starter") { about { name } } }');
  expect(await about()).toEqual({ about: { name: 'Rye starter' } });
  await tell({ key: 'starter', title: null });
  expect(await about()).toEqual({ about: null });
});
