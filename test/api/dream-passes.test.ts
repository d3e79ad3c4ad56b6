// Each pass, with no language model, on input that is planted for it.

import { expect, test } from 'vitest';
import { refusal, stated } from '../support/api.ts';
import { chat, dream, LAUNCH, textsOf, written } from '../support/dream.ts';
import { startOllama } from '../support/ollama.ts';
import { startReverie } from '../support/reverie.ts';

const NREM = '(phases: [NREM])';
const REM = '(phases: [REM])';
const assertAll = (api, ...texts) => api.assert(...texts.map((text) => stated(text)));
/** Each of these knows every other. */
const clique = (...names) => names.flatMap((name, at) => names.slice(at + 1).map((other) => `${name} knows ${other}`));

async function groupsIn(api) {
  const communities = await api.field('{ communities { id members { name } } }');
  return Object.fromEntries(
    communities.map(({ id, members }) => [
      members
        .map(({ name }) => name)
        .sort()
        .join(' '),
      id,
    ]),
  );
}

test('F50: an empty graph, a single edge and a ring each end, and end the same way twice', async () => {
  const reverie = await startReverie();
  expect(await dream(reverie)).toMatchObject({ state: 'SUCCEEDED', progress: 1, changed: {} });
  await assertAll(reverie.api, 'Ilvane knows Pell', 'Pell taught Ilvane');
  expect((await dream(reverie, NREM)).changed).toEqual({
    'rank-entities': { 'entities ranked': 2 },
    communities: { 'communities formed': 1 },
  });
  expect(await reverie.api.field('{ communities { name size level parent { id } summary { id } } }')).toEqual([
    { name: 'Ilvane and Pell', size: 2, level: 0, parent: null, summary: null },
  ]);

  const rings = [];
  for (const api of [reverie.inSpace('ring'), reverie.inSpace('twin')]) {
    await assertAll(api, 'Ada knows Bram', 'Bram knows Cleo', 'Cleo knows Dov', 'Dov knows Ada');
    await dream({ ...reverie, api }, NREM);
    rings.push(Object.keys(await groupsIn(api)).sort());
  }
  expect(rings[0].join(' ').split(' ').sort()).toEqual(['Ada', 'Bram', 'Cleo', 'Dov']);
  expect(rings[1]).toEqual(rings[0]);
});

test('communities follow the ties, keep their ids as they grow, and rank the best tied first', async () => {
  const reverie = await startReverie();
  const { api } = reverie;
  await assertAll(
    api,
    ...clique('Ada', 'Bram', 'Cleo', 'Dov'),
    ...clique('Wim', 'Xan', 'Yara', 'Zed'),
    'Dov knows Wim',
    'Dov knows Edda',
  );
  await dream(reverie, NREM);
  const before = await groupsIn(api);
  expect(Object.keys(before)).toEqual(['Ada Bram Cleo Dov Edda', 'Wim Xan Yara Zed']);
  const ranked = await api.field('{ entities(sort: [{rank: DESC}]) { name } }');
  expect([ranked[0].name, ranked[1].name, ranked.at(-1).name]).toEqual(['Dov', 'Wim', 'Edda']);
  expect(await api.entity('Ada', 'community { id members(limit: 1) { name } }')).toEqual({
    community: { id: before['Ada Bram Cleo Dov Edda'], members: [{ name: 'Dov' }] },
  });

  await assertAll(api, 'Zed knows Ulf', 'Yara knows Ulf');
  expect((await dream(reverie, NREM)).changed.communities).toEqual({ 'communities changed': 1 });
  expect(await groupsIn(api)).toEqual({
    'Ada Bram Cleo Dov Edda': before['Ada Bram Cleo Dov Edda'],
    'Ulf Wim Xan Yara Zed': before['Wim Xan Yara Zed'],
  });
  expect(await reverie.inSpace('other').field('{ communities { id } }')).toEqual([]);
});

test('many small groups stay small, and a small change moves only its own', async () => {
  const reverie = await startReverie((await startOllama()).flags());
  const { api } = reverie;
  const team = (n) => [...'abcd'].map((letter) => `${letter}${n}`);
  const teams = (from, to) =>
    Array.from({ length: to - from }, (_, at) => from + at).flatMap((n) => [
      ...clique(...team(n)),
      `a${n} knows b${(n * 7 + 1) % to}`,
    ]);
  const sizes = async () =>
    (await api.field('{ communities(where: {level: {eq: 0}}) { size } }')).map(({ size }) => size);
  await assertAll(api, ...teams(0, 60));
  await dream(reverie, NREM);
  const before = await sizes();
  await assertAll(api, 'a5 knows Ulf', 'b5 knows Ulf');
  const { changed } = await dream(reverie, NREM);
  expect([Object.keys(changed.communities), (await sizes()).length]).toEqual([['communities changed'], before.length]);
  expect(changed.communities['communities changed']).toBeLessThanOrEqual(2);
  await assertAll(api, ...teams(60, 70));
  await dream(reverie, NREM);
  expect(Math.max(...before, ...(await sizes()))).toBeLessThanOrEqual(13);
});

test('a community has a report from its facts and passages, and a large one has parts that are rolled up', async () => {
  const reverie = await startReverie();
  const { api } = reverie;
  const said = 'Oriel Vane joined Tarrant Freight in 2021. Oriel Vane moved to Oban in 2019.';
  await api.remember({ text: said, occurredAt: '2024' });
  await dream(reverie);
  const [{ name, summary }] = await api.field('{ communities { name summary { kind text sources { text } } } }');
  expect([name, summary.kind, summary.sources]).toEqual([
    'Oriel Vane, Oban and Tarrant Freight',
    'SUMMARY',
    [{ text: said }],
  ]);
  expect(summary.text.split('\n').slice(1)).toEqual([
    'Oriel Vane works at Tarrant Freight (since 2021).',
    'Oriel Vane lives in Oban (since 2019).',
    '- Oriel Vane joined Tarrant Freight in 2021.',
    '- Oriel Vane moved to Oban in 2019.',
  ]);

  const crowd = reverie.inSpace('crowd');
  const crews = [0, 1, 2, 3].map((crew) =>
    ['Arno', 'Bela', 'Cato', 'Dara'].map((given) => `${given} ${['Holt', 'Irwin', 'Joyce', 'Kemp'][crew]}`),
  );
  const outsiders = Array.from({ length: 24 }, (_, at) => `Port_${at}`);
  await crowd.rememberAll(crews.map((names) => ({ text: `On Monday ${names.join(' met ')} at the quay.` })));
  await assertAll(
    crowd,
    ...crews.flatMap((names) => clique(...names.map((one) => one.replace(' ', '_')))),
    ...clique(...crews.map(([first]) => first.replace(' ', '_'))),
    ...clique(...outsiders),
  );
  await dream({ ...reverie, api: crowd });
  const parents = await crowd.field(`{ communities(where: {level: {eq: 1}}) {
    name size summary { sources { form } } children { size parent { name } } } }`);
  expect(parents).toEqual([
    {
      name: expect.stringMatching(/^Around Arno \w+, Arno \w+ and Arno \w+$/),
      size: 16,
      summary: { sources: Array(4).fill({ form: 'COMMUNITY' }) },
      children: Array(4).fill({ size: 4, parent: { name: parents[0].name } }),
    },
  ]);
});

test('like names are linked and listed for review, unless their numbers differ', async () => {
  const reverie = await startReverie();
  const { api } = reverie;
  await assertAll(
    api,
    'Ada works_at Harbour_Freight_Company',
    'Bram works_at Harbour_Freight_Corporation',
    'Cleo owns Apollo_11',
    'Dov owns Apollo_12',
  );
  const { changed } = await dream(reverie);
  expect([changed['link-entities'], changed.canonicalise]).toEqual([{ 'names linked': 2 }, { 'pairs judged': 2 }]);
  const lookalikes = () => api.field('{ lookalikes { entity { id name } other { id name } similarity } }');
  const [{ entity, other, similarity }, ...rest] = await lookalikes();
  expect([[entity.name, other.name].sort(), similarity > 0.8, rest]).toEqual([
    ['Harbour Freight Company', 'Harbour Freight Corporation'],
    true,
    [],
  ]);
  await api.mutate('markDistinct', { entity: entity.id, from: other.id });
  expect(await lookalikes()).toEqual([]);
});

test('an open predicate is mapped to the defined one that means the same, and only to that', async () => {
  const reverie = await startReverie();
  await assertAll(reverie.api, 'Ada resides_in Oban', 'Ada sneezed_at Bram', 'Bram lives_in Riga');
  expect((await dream(reverie, REM)).changed).toEqual({ canonicalise: { 'facts mapped': 1 } });
  const { nodes } = await reverie.api.field('{ timeline { nodes { predicate canonicalPredicate } } }');
  expect(Object.fromEntries(nodes.map((fact) => [fact.predicate, fact.canonicalPredicate]))).toEqual({
    resides_in: 'lives_in',
    sneezed_at: null,
    lives_in: null,
  });
});

test('a document gets a card of its central sentences, and its later passages a line that places them', async () => {
  const reverie = await startReverie();
  const { api } = reverie;
  const first =
    'The kiln at the pottery cracked during the winter firing. Thanks a lot. A new kiln costs 4,000 crowns, and the pottery has only half of that.';
  const second = 'It was fine. The committee decided to hire out the kiln on Sundays to pay for it.';
  const blank = `\n\n${'Yes. '.repeat(60)}`;
  await api.rememberAll([
    { key: 'kiln', occurredAt: '2024-02-01', text: `${first}${blank}\n\n${second}${blank}` },
    { key: 'short', text: 'Buy milk.' },
  ]);
  const { changed } = await dream(reverie, REM);
  expect([changed.topics, changed.summarise, changed.contextualise]).toEqual([
    { 'passages read': 3 },
    { 'memories written': 1 },
    { 'memories written': 1 },
  ]);
  const summaryOf = async (key) =>
    (await api.field(`{ document(key: "${key}") { summary { text importance } } }`)).summary;
  expect(await summaryOf('short')).toBeNull();
  const { text, importance } = await summaryOf('kiln');
  expect(text.split('\n')).toEqual([
    expect.stringMatching(/^Note on .*kiln.* \(2024-02-01\)$/),
    '- The kiln at the pottery cracked during the winter firing.',
    '- A new kiln costs 4,000 crowns, and the pottery has only half of that.',
    '- The committee decided to hire out the kiln on Sundays to pay for it.',
    expect.stringMatching(/^Topics: .*pottery/),
  ]);
  // It holds a decision, so it is never archived.
  expect(importance).toBe(7);
  expect(await textsOf(api, 'CONTEXT')).toEqual([
    'From a document that begins: The kiln at the pottery cracked during the winter firing.',
  ]);
});

test('a subject that recurs gets its story, and a week and a month their digests', async () => {
  const reverie = await startReverie();
  await reverie.api.rememberAll(LAUNCH);
  const { changed } = await dream(reverie, REM);
  expect([changed.themes, changed.digests]).toEqual([{ 'memories written': 1 }, { 'memories written': 3 }]);
  const linesOf = async (form) => (await textsOf(reverie.api, form)).map((text) => text.split('\n').slice(0, -1));
  const told = LAUNCH.flatMap(({ occurredAt, turns }) =>
    turns.map(({ speaker, text }) => `- ${occurredAt} ${speaker}: ${text}`),
  );
  expect(await linesOf('THEME')).toEqual([['Launch (2024-03-04 to 2024-03-19)', told[0], told[2], told[4]]]);
  expect((await written(reverie.api, 'THEME'))[0].sources).toEqual(LAUNCH.map(({ turns }) => turns[0].text));
  expect(await linesOf('WEEK')).toEqual([['Week of 4 March 2024', ...told.slice(0, 4)]]);
  expect(await linesOf('MONTH')).toEqual([['March 2024', ...told]]);
  expect((await written(reverie.api, 'PORTRAIT')).map(({ title }) => title)).toEqual(['Portrait of Sefa']);
  expect(await reverie.api.field('{ suggestedCategories { title } }')).toEqual([{ title: 'Launch' }]);
});

test("the owner's portrait and likely answers come from facts, and say what has ended", async () => {
  const reverie = await startReverie();
  const { api } = reverie;
  const said = ['I joined Acme Ltd in 2015.', 'I joined Tarrant Freight in 2021.', 'I never drive after dark.'];
  const turns = [
    ...said.map((text) => ({ role: 'USER', text })),
    { role: 'ASSISTANT', text: 'I always enjoy a good puzzle.' },
  ];
  await api.remember({ occurredAt: '2024-03-04', turns });
  await dream(reverie, REM);
  const jobs = ['Owner works at Tarrant Freight (since 2021).', 'Owner worked at Acme Ltd (2015 to 2021).'];
  const words = ['In their own words:', `- 2024-03-04: ${said[2]}`, 'Events:', `- 2024-03-04: ${said[1]}`];
  expect(await written(api, 'PORTRAIT')).toMatchObject([
    {
      text: ['Portrait of the owner', ...jobs, ...words, 'Topics: Tarrant Freight'].join('\n'),
      sources: said.toReversed(),
    },
  ]);
  expect(await written(api, 'ANSWER')).toMatchObject([
    { kind: 'ANSWER', text: `Where does Owner work?\n${jobs.join(' ')}`, sources: [said[1], said[0]] },
  ]);
  expect((await api.texts('What do you know about me?'))[0]).toMatch(/^Portrait of the owner/);

  // A fact that changes takes with it all that told it, though no passage has changed.
  await api.assert({ subject: 'me', predicate: 'works_at', object: 'Ropewalk', validFrom: '2025' });
  expect([await textsOf(api, 'PORTRAIT'), await textsOf(api, 'ANSWER')]).toEqual([[], []]);
  await dream(reverie, REM);
  expect((await textsOf(api, 'ANSWER'))[0]).toContain('Owner works at Ropewalk (since 2025).');
});

test('statements name their speaker and their day, and a copy is folded into its twin', async () => {
  const reverie = await startReverie();
  const { api } = reverie;
  await api.rememberAll([
    chat(
      'a',
      '2024-03-04',
      'Sefa: Well, I sold my old loom yesterday. Did you ever weave?',
      'Pell: I keep four beehives behind the chapel.',
    ),
    chat(
      'b',
      '2024-04-04',
      'Pell: I keep four beehives behind the chapel.',
      'Sefa: I keep five beehives behind the chapel.',
    ),
  ]);
  const { changed } = await dream(reverie, REM);
  expect([changed.propositions, changed.consolidate]).toEqual([{ 'memories written': 4 }, { 'memories folded': 1 }]);
  expect(await textsOf(api, 'STATEMENT')).toEqual([
    'Pell: I keep four beehives behind the chapel.',
    'Sefa: I keep five beehives behind the chapel.',
    'Sefa: I sold my old loom yesterday. [2024-03-03]',
  ]);

  // The copy stands again once its twin's passage has gone.
  await api.erase({ documentKeys: ['a'] });
  await dream(reverie, REM);
  expect(await textsOf(api, 'STATEMENT')).toEqual([
    'Pell: I keep four beehives behind the chapel.',
    'Sefa: I keep five beehives behind the chapel.',
  ]);
});

test('forty copies fold into the one that says more, and none returns when that is erased by name', async () => {
  const reverie = await startReverie();
  const { api } = reverie;
  const said = 'Pell: I keep four beehives behind the chapel.';
  const fuller = 'Pell: I keep the four beehives behind the chapel.';
  await api.rememberAll([chat('a', '2024-03-04', fuller), chat('b', '2024-03-05', ...Array(40).fill(said))]);
  await dream(reverie, REM);
  const standing = await written(api, 'STATEMENT');
  expect(standing).toMatchObject([{ text: fuller }]);
  await api.erase({ memoryIds: [standing[0].id] });
  expect([(await dream(reverie, REM)).changed, await textsOf(api, 'STATEMENT')]).toEqual([{}, []]);
});

test('what is said again is not folded into an archived statement', async () => {
  const reverie = await startReverie();
  const { api, clock } = reverie;
  const said = 'Sefa: I painted the skiff green.';
  await api.remember(chat('a', '2029-12-30', said));
  await dream(reverie);
  clock.set('2035-01-01T00:00:00Z');
  await dream(reverie, NREM);
  await api.remember(chat('b', '2034-12-30', said));
  await dream(reverie, REM);
  expect([await textsOf(api, 'STATEMENT'), await textsOf(api, 'STATEMENT', 'ARCHIVED')]).toEqual([[said], [said]]);
});

test('categories are assigned, corrected, learnt from, and used as a filter', async () => {
  const reverie = await startReverie();
  const { api } = reverie;
  const notes = {
    dentist: 'The dentist says that my tooth needs a filling.',
    tax: 'I paid the tax bill from my savings account.',
    owl: 'A barn owl nests in the old chapel.',
    owls: 'The barn owl in the chapel has two chicks.',
  };
  await api.rememberAll(Object.entries(notes).map(([key, text]) => ({ key, text })));
  await api.mutate(
    'defineCategory',
    { name: 'Health', description: 'Doctors, dentists, illness and medicine' },
    'name',
  );
  await api.mutate('defineCategory', { name: 'Money', description: 'Bills, tax, banks and savings' }, 'name');
  const sorted = async () => {
    const passages = await api.field(
      '{ memories(where: {kind: {eq: PASSAGE}}) { document { key } categories { name } } }',
    );
    return Object.fromEntries(
      passages.map(({ document, categories }) => [document.key, categories.map(({ name }) => name).join()]),
    );
  };
  expect((await dream(reverie, REM)).changed.categorise).toEqual({ 'passages sorted': 2 });
  expect(await sorted()).toEqual({ dentist: 'Health', tax: 'Money', owl: '', owls: '' });
  expect(await api.texts('my bill', { filter: { categories: ['health'] } })).not.toContain(notes.tax);
  expect(await api.texts('my bill', { filter: { categories: ['health', 'MONEY'] }, limit: 1 })).toEqual([notes.tax]);
  await expect(api.texts('bill', { filter: { categories: ['Monye'] } })).rejects.toMatchObject(
    refusal('NOT_FOUND', '"Monye", which is no category'),
  );

  const idOf = async (key) =>
    (await api.field(`{ document(key: "${key}") { passages { nodes { id } } } }`)).passages.nodes[0].id;
  await api.mutate(
    'setCategories',
    { memoryIds: [await idOf('dentist'), await idOf('owl')], categories: ['Money'] },
    'id',
  );
  await dream(reverie, REM);
  expect(await sorted()).toEqual({ dentist: 'Money', tax: 'Money', owl: 'Money', owls: 'Money' });
  expect(await api.field('{ categories { name size } }')).toEqual([
    { name: 'Health', size: 0 },
    { name: 'Money', size: 4 },
  ]);
  await api.remember({ key: 'tax', text: 'The bill is gone.' });
  for (const signals of [['KEYWORD'], ['VECTOR']])
    expect(await api.texts('tax savings', { signals, filter: { categories: ['Money'] } })).not.toContain(notes.tax);
  expect(await api.field('mutation { deleteCategory(name: "money") }')).toBe(true);
  expect(await sorted()).toEqual({ dentist: '', tax: '', owl: '', owls: '' });
});

test('after five years unused notes are archived, a used one is not, and a stated preference is still recalled', async () => {
  const reverie = await startReverie();
  const { api, clock } = reverie;
  const preference = 'I never eat shellfish.';
  await api.rememberAll([
    chat(
      'a',
      '2029-12-30',
      'Sefa: I painted the skiff green.',
      'Pell: I borrowed a ladder from the chapel.',
      'Sefa: We chose oak over pine for the mast.',
    ),
    { turns: [{ role: 'USER', text: preference }] },
  ]);
  await dream(reverie);
  const STATEMENTS = { filter: { kinds: ['PROPOSITION'] }, limit: 1 };
  for (let times = 0; times < 3; times++) await api.texts('ladder', { ...STATEMENTS, track: true });
  const before = clock.now();
  clock.set('2035-01-01T00:00:00Z');
  expect((await dream(reverie, NREM)).changed).toEqual({ decay: { 'memories archived': 1 } });
  expect(await textsOf(api, 'STATEMENT', 'ARCHIVED')).toEqual(['Sefa: I painted the skiff green.']);
  expect(await api.texts('What should I order for dinner?', { limit: 1 })).toEqual([preference]);
  expect(await api.texts('skiff', { limit: 1 })).toEqual(['I painted the skiff green.']);
  expect(await api.field('{ status { sizes { kind state count } } }')).toEqual({
    sizes: [
      { kind: 'CORE_BLOCK', state: 'ACTIVE', count: 1 },
      { kind: 'PASSAGE', state: 'ACTIVE', count: 4 },
      { kind: 'PROPOSITION', state: 'ACTIVE', count: 3 },
      { kind: 'PROPOSITION', state: 'ARCHIVED', count: 1 },
      { kind: 'SUMMARY', state: 'ACTIVE', count: 2 },
    ],
  });

  const skiff = (input) => api.texts('painted skiff', { ...STATEMENTS, ...input });
  expect(await skiff()).not.toEqual(['Sefa: I painted the skiff green.']);
  expect(await skiff({ knownAt: new Date(before + 86_400_000).toISOString() })).toEqual([
    'Sefa: I painted the skiff green.',
  ]);
  await skiff({ filter: { kinds: ['PROPOSITION'], states: ['ARCHIVED'] }, track: true });
  expect(await skiff()).toEqual(['Sefa: I painted the skiff green.']);
});
