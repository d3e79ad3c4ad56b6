import { expect, test } from 'vitest';
import { KEYWORD, stated } from '../support/api.ts';
import { chat, dream } from '../support/dream.ts';
import { startOllama } from '../support/ollama.ts';
import { dumpStores, placesHolding, startReverie } from '../support/reverie.ts';

const start = async () => startReverie((await startOllama()).flags());

test('an entity takes along its passages, facts and names, which a dry run shows first', async () => {
  const reverie = await start();
  const { api, drain } = reverie;
  const talk = chat(
    'talk',
    '2024',
    'Sefa: Zorvath Quill joined Acme in 2021.',
    'Pell: Omar has worked at Acme since 2020.',
    'Zorvath Quill: The kiln is mine.',
  );
  await api.rememberAll([
    talk,
    { key: 'page', title: 'Call with Zorvath Quill', text: 'Nothing was agreed.' },
    { key: 'log', turns: [{ role: 'TOOL', text: 'owner=zorvath quill' }, { text: 'A quill is a feather.' }] },
  ]);
  await drain();
  await api.assert(
    {
      subject: 'Zorvath Quill',
      predicate: 'phone',
      object: '555 0142',
      objectType: 'VALUE',
      subjectKey: 'zq@example.org',
    },
    stated('Zorvath_Quill lives_in Oban'),
    stated('Omar lives_in Oban'),
    stated('Zorvy owns Skiffington'),
  );
  await api.mutate('mergeEntities', { entity: 'Zorvy', into: 'Zorvath Quill' });
  const { id } = await api.mutate('renameEntity', { entity: 'Zorvath Quill', name: 'Zorvath Q. Quill' });
  await dream(reverie);
  await api.remember({ key: 'late', text: "This is Zorvy's, and nothing has read it yet." });

  const before = await dumpStores();
  const preview = await api.erase(
    { entityIds: [id], dryRun: true },
    'memories entities passages { text } wholeDocuments { key }',
  );
  expect([preview.wholeDocuments, preview.passages.map(({ text }) => text).sort()]).toEqual([
    [{ key: 'page' }],
    [
      'Nothing was agreed.',
      'The kiln is mine.',
      "This is Zorvy's, and nothing has read it yet.",
      'Zorvath Quill joined Acme in 2021.',
      'owner=zorvath quill',
    ],
  ]);
  expect(await dumpStores()).toEqual(before);

  expect(await api.erase({ entityIds: [id] }, 'memories entities passages { text }')).toEqual({
    memories: 5,
    entities: preview.entities,
    passages: [],
  });
  expect(await api.lines({ includeExpired: true })).toEqual(['Omar works_at Acme 2020..', 'Omar lives_in Oban 2030..']);
  await dream(reverie);
  await api.remember(talk).then(drain);
  for (const trace of ['Zorv', 'zq@', '555 0142', 'Skiffington']) expect(await placesHolding(trace), trace).toEqual([]);
  expect(await api.texts('quill feather', KEYWORD)).toEqual(['A quill is a feather.']);
});

test("a namesake's passages stay", async () => {
  const { api, drain } = await start();
  await api.rememberAll([
    { text: 'Maria Lopez moved to Oban in 2010.' },
    { text: 'Ana Maria Lopez moved to Riga in 2011.' },
  ]);
  await drain();
  await api.erase({ entityIds: [(await api.entity('Maria Lopez')).id] });
  expect([await api.texts('Maria', KEYWORD), await api.lines()]).toEqual([
    ['Ana Maria Lopez moved to Riga in 2011.'],
    ['Ana Maria Lopez lives_in Riga 2011..'],
  ]);
});

test('a name is found inside what only reads like a longer one, in titles, in any script, and in other capitals', async () => {
  const { api, drain } = await start();
  const names = ['Tomas Brandt', '王小明', '김철수', 'Ronald McDonald'];
  await api.assert(...names.map((subject) => ({ subject, predicate: 'owns', object: 'Skiff' })));
  await api.rememberAll([
    { text: 'Patient Tomas Brandt has a cold.' },
    { title: 'Notes on Tomas Brandt', text: 'Notes on Tomas Brandt follow.' },
    { title: 'Divorce of Tomas Brandt', turns: [] },
    { text: '昨天我见了王小明，他感冒了。' },
    { text: '김철수는 감기에 걸렸다.' },
    { turns: [{ role: 'TOOL', text: 'user: RONALD MCDONALD' }] },
    { text: 'Tomas met a Mrs Brandt. 小王很明白。' },
  ]);
  await drain();
  await api.erase({ entityIds: await Promise.all(names.map(async (name) => (await api.entity(name)).id)) });
  for (const name of names) expect(await placesHolding(name), name).toEqual([]);
  expect(await api.field('{ memories { text } }')).toEqual([{ text: 'Tomas met a Mrs Brandt. 小王很明白。' }]);
});

test('what was erased can be stored again on purpose, and then stays', async () => {
  const { api } = await start();
  const again = async (d) =>
    (
      await api.field('mutation ($d: DocumentInput!) { remember(documents: [$d], evenIfErased: true) { outcome } }', {
        d,
      })
    )[0].outcome;
  const [note, talk] = [
    { key: 'note', text: 'The code is 4412.' },
    chat('talk', '2024', 'Sefa: First secret.', 'Sefa: Second secret.'),
  ];
  await api.rememberAll([note, talk]);
  await api.erase({ documentKeys: ['note', 'talk'] });
  expect([(await api.remember(note)).outcome, await again(note), (await api.remember(note)).outcome]).toEqual([
    'ERASED',
    'CREATED',
    'UNCHANGED',
  ]);
  await again({ ...talk, turns: talk.turns.slice(0, 1) });
  expect((await api.remember(talk)).document.text).toBe('Sefa: First secret.');
});
