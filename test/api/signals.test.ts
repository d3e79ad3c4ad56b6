import { describe, expect, test } from 'vitest';
import { stated } from '../support/api.ts';
import { crossEncoderCounting } from '../support/cross-encoder.ts';
import { STORES, startReverie } from '../support/reverie.ts';

const SIGNALS = ['KEYWORD', 'VECTOR', 'CONTEXT', 'TIME', 'SELF', 'LINK', 'PAGERANK', 'RERANK'];
const DIRECT = ['KEYWORD', 'VECTOR'];
const plus = (signal, more = {}) => ({ signals: [...DIRECT, signal], ...more });
const said = (text, occurredAt, speaker) => ({ occurredAt, turns: [{ text, speaker }] });
const article = (title, text) => ({ key: title, title, text });

async function storing(documents, flags) {
  const server = await startReverie(flags);
  await server.api.rememberAll(documents);
  await server.drain();
  const first = async (query, input) => (await server.api.texts(query, input))[0];
  /** What a signal gave to each hit that it gave anything, by the hit's text. */
  const credited = async (signal, query, input) => {
    const { hits } = await server.api.recall(query, input);
    const parts = hits.flatMap(({ memory, signals }) =>
      signals.filter((part) => part.signal === signal).map(({ contribution }) => [memory.text, contribution]),
    );
    return Object.fromEntries(parts);
  };
  return { ...server, first, credited };
}

test("each signal alone finds its own space's hit, and each effort has its signals", async () => {
  const { api, inSpace, drain } = await storing([{ text: 'A heron stood here.' }], {
    reranker: crossEncoderCounting('heron'),
  });
  await inSpace('test-2').remember({ text: 'A heron flew there.' });
  await drain();
  for (const signal of SIGNALS) {
    expect((await api.recall('heron', { signals: [signal] })).hits).toMatchObject([
      { memory: { text: 'A heron stood here.' }, signals: [{ signal }] },
    ]);
  }
  const signalsOf = async (effort) => (await api.recall('heron', { effort }, 'signals')).signals;
  expect(await Promise.all(['FAST', 'BALANCED', 'DEEP'].map(signalsOf))).toEqual([
    [...SIGNALS.slice(0, 5), 'USE'],
    [...SIGNALS.slice(0, 6), 'USE'],
    [...SIGNALS.slice(0, 7), 'USE', 'RERANK'],
  ]);
});

test('KEYWORD joins irregular forms, and VECTOR adds related words', async () => {
  const texts = ['We bought a kayak.', 'We painted a kayak.', 'We purchased a kayak.'];
  const { api } = await storing(texts.map((text) => ({ text })));
  expect(await api.texts('buy', { signals: ['KEYWORD'] })).toEqual([texts[0]]);
  expect(await api.texts('buy kayak', { signals: DIRECT })).toEqual([texts[0], texts[2], texts[1]]);
});

describe('CONTEXT', () => {
  const turns = [
    { speaker: 'Ines', text: 'The weather has been dreadful all week.' },
    { speaker: 'Tomas', text: 'What did you call the new puppy?' },
    { speaker: 'Ines', text: 'We settled on Marzipan in the end.' },
  ];

  test('finds the reply to a matching turn, but takes nothing from a turn that the filter hides', async () => {
    const hidden = [{ role: 'TOOL', text: 'puppy puppy' }, { text: 'Lovely.' }];
    const { api, first } = await storing([{ turns }, { turns: hidden }]);
    const query = 'What is the puppy called?';
    expect([await first(query, { signals: DIRECT }), await first(query)]).toEqual([turns[1].text, turns[2].text]);
    expect(await api.texts('puppy', { signals: ['KEYWORD', 'CONTEXT'] })).not.toContain('Lovely.');
  });

  test('prefers the speaker who is named, and the assistant only when it is asked about', async () => {
    const { api, first } = await storing([
      said('I play the oboe, Tomas.', '2024', 'Ines'),
      said('I play the oboe, Ines.', '2024', 'Tomas'),
      { turns: [{ role: 'USER', text: 'I made a risotto with leeks, peas and far too much butter.' }] },
      { turns: [{ role: 'ASSISTANT', text: 'A risotto needs warm stock.' }] },
    ]);
    for (const speaker of ['Ines', 'Tomas'])
      expect((await api.memories(`What does ${speaker} play?`))[0].speaker).toBe(speaker);
    expect(await first('What do I know about risotto?')).toMatch(/^I made/);
    expect(await first('What did you tell me about risotto?')).toMatch(/^A risotto/);
  });
});

test("an assistant's answer comes before thanks, the question that it answered, and unrelated preferences", async () => {
  const turns = [
    { role: 'USER', text: 'What port does the staging database listen on?' },
    { role: 'ASSISTANT', text: 'Staging listens on port 6543. Raise max_client_conn if the database refuses you.' },
    { role: 'USER', text: 'Thanks.' },
  ];
  const { first } = await storing([{ turns }, said('I am a vegetarian.'), said('I have two kids and a cat.')]);
  for (const query of ['What is our staging database port?', 'Should I change max_client_conn?'])
    expect(await first(query)).toBe(turns[1].text);
});

describe('TIME', () => {
  test('a question that only names a time, or asks for the latest, is answered with confidence', async () => {
    const notes = {
      '2024-06-01': 'Moved house last weekend.',
      '2026-03-07': 'Walked the coast path.',
      '2025-01-01': 'The lock code is 4471.',
      '2025-09-01': 'Reset the lock code to 9902.',
    };
    const { api } = await storing(Object.entries(notes).map(([occurredAt, text]) => ({ text, occurredAt })));
    const answer = (query) => api.recall(query, { now: '2026-03-10', limit: 1, minConfidence: 0.5 });
    expect((await answer('What did I do last weekend?')).hits).toMatchObject([
      { memory: { text: notes['2026-03-07'] } },
    ]);
    expect((await answer('What is the current lock code?')).hits).toMatchObject([
      { memory: { text: notes['2025-09-01'] } },
    ]);
  });

  test("reads a day in the asker's zone, against when a thing was said and when it happened", async () => {
    const { first } = await storing([
      said('Dinner was soup.', '2024-03-04T10:00:00Z'),
      said('Dinner was curry.', '2024-03-04T20:00:00Z'),
      said('Two months ago dinner was eel.', '2024-08-15T12:00:00Z'),
    ]);
    const now = '2024-03-05T02:00:00Z';
    expect(await first('What was dinner yesterday?', { now, timeZone: 'Asia/Tokyo' })).toBe('Dinner was soup.');
    expect(await first('What was dinner today?', { now, timeZone: 'Asia/Tokyo' })).toBe('Dinner was curry.');
    expect(await first('What was dinner in June 2024?')).toMatch(/eel/);
  });

  test("brings a period's own matches from under a crowd, and lets no newer near miss pass an old answer", async () => {
    const crowd = Array.from({ length: 110 }, (_, n) => ({ text: `Boat repair number ${n}.`, occurredAt: '2029' }));
    const old = { text: 'Had the rudder of the boat seen to, at some cost.', occurredAt: '2019-05-12' };
    const { first } = await storing([old, ...crowd]);
    const input = (signal) => ({ effort: 'FAST', signals: ['KEYWORD', signal] });
    expect(await first('boat repair in May 2019', input('CONTEXT'))).not.toBe(old.text);
    expect(await first('boat repair in May 2019', { ...input('TIME'), limit: 1 })).toBe(old.text);
    expect(await first('boat rudder')).toBe(old.text);
  });
});

describe.for(STORES)('SELF, with the $store store', ({ flags, absent }) => {
  test.skipIf(absent)('finds an old preference behind a request or a task, and only the asker’s own', async () => {
    const allergy = 'I am allergic to shellfish.';
    const towns = ['Porto', 'Ghent', 'Leeds', 'Turin', 'Malmö', 'Cork'];
    const { api, credited } = await storing(
      [
        said(allergy, '2019'),
        said('I prefer a window seat on trains.', '2019'),
        said('I never eat in seafood restaurants.', '2020', 'Tomas'),
        ...towns.map((town) => said(`Can you recommend a seafood restaurant in ${town}?`, '2029')),
      ],
      flags,
    );
    const request = 'Can you recommend a seafood restaurant in Oban?';
    expect(await api.texts(request, { signals: DIRECT, limit: 3 })).not.toContain(allergy);
    expect(await api.texts(request, { limit: 3 })).toContain(allergy);
    expect(await credited('SELF', request)).not.toHaveProperty(['I never eat in seafood restaurants.']);
    expect(await credited('SELF', 'Who recommended the restaurant in Ghent?')).toEqual({});
    expect((await api.texts('Which restaurant was asked about in Ghent?'))[0]).toMatch(/Ghent/);
    const firstFor = async (task) => (await api.texts('anything to bear in mind', { task }))[0];
    expect([await firstFor('ordering prawns'), await firstFor('booking a rail ticket')]).toEqual([
      allergy,
      'I prefer a window seat on trains.',
    ]);
  });
});

const CHAIN = [
  article('Low Tide', 'Low Tide is a film directed by Oriel Vance.'),
  article('Oriel Vance', 'Oriel Vance grew up at Skerry Farm.'),
  article('Skerry Farm', 'Skerry Farm lies on a northern island.'),
  ...['Ash', 'Birch', 'Cole', 'Dunn'].map((name) =>
    article(`Ada ${name}`, `Ada ${name} is a film director who was born in a town.`),
  ),
];
const BIRTHPLACE = 'Where was the director of Low Tide born?';

describe('LINK', () => {
  test('steps from a match to the document about what it mentions, and DEEP goes further', async () => {
    const { api, credited } = await storing(CHAIN);
    expect(await api.texts(BIRTHPLACE, { signals: DIRECT, limit: 2 })).not.toContain(CHAIN[1].text);
    expect(await api.texts(BIRTHPLACE, { limit: 2 })).toEqual(expect.arrayContaining([CHAIN[0].text, CHAIN[1].text]));
    const linked = async (effort) =>
      Object.keys(await credited('LINK', 'Low Tide', { effort, signals: ['KEYWORD', 'LINK'] }));
    expect(await linked('BALANCED')).toEqual(expect.not.arrayContaining([CHAIN[2].text]));
    expect(await linked('DEEP')).toContain(CHAIN[2].text);
    expect(await api.texts(BIRTHPLACE, { filter: { notDocumentKeys: ['Oriel Vance'] } })).not.toContain(CHAIN[1].text);
  });

  test('lets neither a linked page nor a common word in a title pass the answer', async () => {
    const texts = ['Oriel Vance shot our launch video.', 'The login rate limit is 20 attempts.'];
    const { first } = await storing([
      ...CHAIN,
      article('Login', 'Safari users cannot log in.'),
      ...texts.map((text) => ({ text })),
    ]);
    expect([await first('Who shot our launch video?'), await first('What is the login rate limit?')]).toEqual(texts);
  });

  test('crosses no fact that the filter hides, and PAGERANK none from after knownAt', async () => {
    const open = ['Zentrix Labs has a canteen.', 'Halvorn Works has a canteen.'].map((text) => ({
      text,
      tags: ['open'],
    }));
    const { api, clock, drain, credited } = await storing(open);
    clock.set('2030-02-01');
    await api.remember({ text: 'Orla Finch works at Zentrix Labs.' });
    await drain();
    const query = 'Has the employer of Orla Finch a canteen?';
    expect(await credited('LINK', query)).toHaveProperty([open[0].text]);
    expect(await credited('LINK', query, { filter: { tags: ['open'] } })).toEqual({});
    expect((await api.recall(query, plus('PAGERANK', { knownAt: '2030-01-15' }))).notices).toEqual([
      expect.stringMatching(/^PAGERANK.*knownAt/),
    ]);
  });

  test('crosses an asserted fact while it holds', async () => {
    const { api, credited } = await storing([
      { text: 'Tomas Brandt keeps bees.' },
      { text: 'Sefa Moana keeps goats.' },
    ]);
    await api.assert(
      stated('Priya_Nair reports_to Tomas_Brandt 2020..2024'),
      stated('Priya_Nair reports_to Sefa_Moana 2024..'),
    );
    const query = "What animals does Priya Nair's manager keep?";
    expect(Object.keys(await credited('LINK', query))).toEqual(['Sefa Moana keeps goats.']);
    expect(Object.keys(await credited('LINK', `${query.slice(0, -1)} in 2021?`))).toEqual(['Tomas Brandt keeps bees.']);
  });

  test('puts the statement that holds before an outdated one that echoes the question', async () => {
    const texts = ['I live in Porto.', 'I moved to Lisbon last month.'];
    const { first } = await storing([said(texts[0], '2021'), said(texts[1], '2025-04-02')]);
    expect(await first('Where do I live?', { effort: 'FAST' })).toBe(texts[1]);
    expect([await first('Where do I live?'), await first('Where did I live in 2022?')]).toEqual(texts.toReversed());
  });
});

test('PAGERANK never waits for its projection, and brings back nothing that is replaced, erased or filtered out', async () => {
  const { api, drain, credited } = await storing(CHAIN);
  const input = { signals: ['KEYWORD', 'PAGERANK'] };
  expect(await api.recall('Low Tide', input)).toMatchObject({
    hits: [{ memory: { text: CHAIN[0].text } }],
    notices: [expect.stringMatching(/^PAGERANK was left out.*being prepared/)],
  });
  await drain();
  expect(await credited('PAGERANK', 'Low Tide', input)).toHaveProperty([CHAIN[1].text]);
  const shown = async (more) => (await api.texts('Low Tide', { ...input, ...more })).includes(CHAIN[1].text);
  expect(await shown({ filter: { notDocumentKeys: ['Oriel Vance'] } })).toBe(false);
  await api.remember(article('Oriel Vance', 'Nothing is known.'));
  expect(await shown()).toBe(false);
  await api.erase({ documentKeys: ['Oriel Vance'] });
  expect(await shown({ filter: { states: ['ACTIVE', 'SUPERSEDED'] } })).toBe(false);
});

test('RERANK settles close matches and leaves clear ones, and recall goes on without it', async () => {
  const texts = ['The kiln is hot today.', 'The kiln is cold, says the heron.', 'A heron, a heron and a heron.'];
  const { first } = await storing(
    texts.map((text) => ({ text })),
    { reranker: crossEncoderCounting('heron') },
  );
  const byWords = (...more) => first('kiln', { signals: ['KEYWORD', ...more] });
  expect([await byWords(), await byWords('RERANK')]).toEqual(texts.slice(0, 2));
  expect(await first('kiln', plus('RERANK'))).toMatch(/kiln/);

  const { api } = await startReverie();
  expect(await api.recall('kiln', plus('RERANK', { limit: 1 }))).toMatchObject({
    hits: [{ memory: { text: expect.stringMatching(/kiln/) } }],
    notices: [expect.stringMatching(/^RERANK was left out.*REVERIE_RERANKER/)],
  });
});

test('DEEP gives each part of a question its best answer', async () => {
  const [kiln, key] = ['The pottery kiln firing is on Friday.', 'The key is under a pot.'];
  const { credited } = await storing([kiln, key].map((text) => ({ text })));
  const query = 'When is the pottery kiln firing, and where is the key?';
  const [balanced, deep] = await Promise.all(
    ['BALANCED', 'DEEP'].map((effort) => credited('KEYWORD', query, { effort, signals: ['KEYWORD'] })),
  );
  expect(deep[key]).toBeGreaterThan(balanced[key]);
});
