import { describe, expect, test } from 'vitest';
import { KEYWORD, refusal, VECTOR } from '../support/api.ts';
import { startOllama } from '../support/ollama.ts';
import { STORES, startReverie } from '../support/reverie.ts';

const NOTES = [
  'The intake/outlet valve on the spare pump is size 3".',
  'I drive an old Volvo estate.',
  'Sefa fires the kiln on Wednesdays.',
  'Brannoch keeps bees behind the café.',
  '柳沐舟每周三去陶艺工作室',
];

async function withNotes() {
  const server = await startReverie();
  await server.api.rememberAll(NOTES.map((text) => ({ text })));
  await server.drain();
  return server;
}

test('hits are ranked and explained', async () => {
  const { api } = await withNotes();
  const { hits, lowConfidence, notices } = await api.recall('Who keeps bees?', { limit: 3 });
  expect([lowConfidence, notices, hits.map(({ rank }) => rank)]).toEqual([false, [], [1, 2, 3]]);
  expect(hits[0].memory.text).toBe(NOTES[3]);
  expect(hits[0].signals.slice(0, 2)).toMatchObject([{ signal: 'KEYWORD' }, { signal: 'VECTOR' }]);
  for (const { score, signals } of hits)
    expect(signals.reduce((sum, { contribution }) => sum + contribution, 0)).toBeCloseTo(score, 12);
});

test('meaning finds what shares no word, and an unrelated question gets low confidence', async () => {
  const { api } = await withNotes();
  expect(await api.texts('which car?', KEYWORD)).toEqual([]);
  expect((await api.texts('which car?'))[0]).toBe(NOTES[1]);
  expect((await api.recall('quarterly tax deadlines in Peru')).lowConfidence).toBe(true);
});

test('confidence falls down the list, and minConfidence cuts it there', async () => {
  const { api } = await withNotes();
  const ask = (query, input) => api.recall(query, input, 'lowConfidence context hits { confidence memory { text } }');
  const confidences = (await ask('Who keeps bees?')).hits.map(({ confidence }) => confidence);
  expect(confidences).toEqual(confidences.toSorted((a, b) => b - a));
  expect([confidences.length > 1, confidences[0] > 0.9]).toEqual([true, true]);
  const sure = await ask('Who keeps bees?', { minConfidence: 0.5 });
  expect(sure).toMatchObject({ lowConfidence: false, hits: [{ memory: { text: NOTES[3] } }] });
  expect(sure.context).not.toContain('Volvo');
  expect(await ask('tax deadlines in Peru', { minConfidence: 0.5 })).toMatchObject({ lowConfidence: true, hits: [] });
});

test('a question about a stranger gets low confidence, though its other words match', async () => {
  const { api, drain } = await startReverie();
  const turns = [
    { speaker: 'Ines', text: 'I took up pottery in the spring.' },
    { speaker: 'Tomas', text: 'And I started running again.' },
  ];
  await api.remember({ turns });
  await drain();
  const unsure = async (name) => (await api.recall(`What hobby did ${name} pick up?`)).lowConfidence;
  expect([await unsure('Ines'), await unsure('Wendeline')]).toEqual([false, true]);
});

test('search syntax in a question is only words', async () => {
  const { api } = await withNotes();
  for (const query of [
    'intake/outlet valve',
    'pump (spare',
    'size: 3"',
    'valve AND',
    '-valve',
    'valve\\',
    'terms:* valve~^',
  ]) {
    expect(await api.texts(query, KEYWORD)).toEqual([NOTES[0]]);
  }
  for (const query of ['AND', '*', '*:*', '"', ') OR (', '\\']) expect(await api.texts(query, KEYWORD)).toEqual([]);
});

test('keywords are stemmed, have accents folded, and work for Chinese', async () => {
  const { api } = await withNotes();
  const found = await Promise.all(['firing', 'CAFE', '陶艺'].map((query) => api.texts(query, KEYWORD)));
  expect(found).toEqual([[NOTES[2]], [NOTES[3]], [NOTES[4]]]);
});

test('a very long question is answered, with a notice', async () => {
  const { api } = await withNotes();
  const { hits, notices } = await api.recall(`kiln ${Array.from({ length: 1500 }, (_, n) => `w${n}`).join(' ')}`);
  expect([hits[0].memory.text, notices]).toEqual([
    NOTES[2],
    [expect.stringMatching(/first 512 of the query's 1501/), expect.stringMatching(/^VECTOR read only/)],
  ]);
});

test("among equal hits, the one nearest the asker's present comes first", async () => {
  const { api } = await startReverie();
  await api.rememberAll(['2019', '2021', '2023'].map((occurredAt) => ({ text: 'Paid the mooring fee.', occurredAt })));
  const firstYear = async (now) => (await api.memories('mooring', { now, limit: 1 }))[0].occurredAt.slice(0, 4);
  expect([await firstYear(), await firstYear('2021-02'), await firstYear('2000')]).toEqual(['2023', '2021', '2019']);
});

test('bad questions are refused by name', async () => {
  const { api } = await startReverie();
  const cases = [
    [{ query: ' ' }, 'BAD_USER_INPUT', /^query is blank/],
    [{ limit: 0 }, 'BAD_USER_INPUT', /^limit is 0/],
    [{ limit: 501 }, 'LIMIT_EXCEEDED', /^limit is 501/],
    [{ tokenBudget: -1 }, 'BAD_USER_INPUT', /^tokenBudget is -1/],
    [{ minConfidence: 50 }, 'BAD_USER_INPUT', /^minConfidence is 50/],
    [{ task: 'x'.repeat(20_001) }, 'LIMIT_EXCEEDED', /^task /],
    [{ signals: [] }, 'BAD_USER_INPUT', /^signals is empty/],
    [{ knownAt: 'last week' }, 'BAD_USER_INPUT', /^knownAt is "last week"/],
    [
      { filter: { occurredFrom: '2022', occurredBefore: '2021' } },
      'BAD_USER_INPUT',
      /^filter.occurredBefore is earlier/,
    ],
  ];
  for (const [input, code, message] of cases)
    await expect(api.recall('kiln', input)).rejects.toMatchObject(refusal(code, message));
});

describe.for(STORES)('with the $store store', ({ flags, absent }) => {
  const start = async () => startReverie({ ...(await startOllama()).flags(), ...flags });

  test.skipIf(absent)('each filter holds in each signal, before any list is cut', async () => {
    const { api, drain } = await start();
    // These match the question better than anything that a filter lets through, and outnumber the candidates.
    const crowd = Array.from({ length: 60 }, () => ({ text: 'heron heron' }));
    await api.rememberAll([
      { key: 'crowd', tags: ['crowd'], occurredAt: '2025', turns: crowd },
      { key: 'a', text: 'A heron by the weir, a', tags: ['x', 'y'], occurredAt: '2020-06-01' },
      { key: 'b', text: 'A heron by the weir, b', tags: ['y', 'z z'], occurredAt: '2021' },
      { key: 'c', turns: [{ role: 'ASSISTANT', text: 'A heron by the weir, c' }], occurredAt: '2022' },
      { text: 'A heron by the weir, d', occurredAt: '2023' },
    ]);
    await drain();
    const cases = [
      [{ tags: ['x', 'y'] }, 'a'],
      [{ tags: ['X'] }, ''],
      [{ anyTags: ['x', 'z z'] }, 'ab'],
      [{ anyTags: [] }, ''],
      [{ tags: [], notTags: ['crowd', 'x'] }, 'bcd'],
      [{ documentKeys: ['b', 'c', 'nowhere'] }, 'bc'],
      [{ documentKeys: [] }, ''],
      [{ notDocumentKeys: ['crowd', 'a'] }, 'bcd'],
      [{ roles: ['ASSISTANT'] }, 'abcd'],
      [{ roles: [] }, 'abd'],
      [{ occurredFrom: '2021', occurredBefore: '2023' }, 'bc'],
      [{ kinds: ['SUMMARY'] }, ''],
      [{ kinds: ['PASSAGE'], tags: ['y'] }, 'ab'],
      [{ states: ['SUPERSEDED'] }, ''],
      [{ states: [] }, ''],
    ];
    for (const signal of [KEYWORD, VECTOR]) {
      for (const [filter, expected] of cases) {
        const texts = await api.texts('heron', { ...signal, filter, effort: 'FAST' });
        expect(
          texts
            .map((text) => text.at(-1))
            .sort()
            .join(''),
          JSON.stringify([signal, filter]),
        ).toBe(expected);
      }
    }
  });

  test.skipIf(absent)('knownAt shows each document as it then was, in each signal', async () => {
    const { api, clock, drain } = await start();
    await api.remember({ key: 'fee', title: 'Fees', text: 'Mooring costs 40.', tags: ['draft'], metadata: 1 });
    clock.set('2030-02-10');
    await api.remember({ key: 'fee', tags: ['final'] });
    clock.set('2030-03-10');
    await api.remember({ key: 'fee', title: 'Harbour fees', text: 'Note: mooring costs 55.', metadata: null });
    await drain();
    const old = { text: 'Mooring costs 40.', state: 'ACTIVE', from: 0, to: 17 };
    const oldDocument = { title: 'Fees', text: old.text, metadata: 1 };
    for (const signal of [KEYWORD, VECTOR]) {
      const at = (knownAt, filter) => api.memories('mooring', { ...signal, knownAt, filter });
      expect(await at('2029')).toEqual([]);
      expect(await at('2030-01', { tags: ['draft'] })).toMatchObject([
        { ...old, document: { ...oldDocument, tags: ['draft'], recordedAt: '2030-01-01T00:00:00.000Z' } },
      ]);
      expect(await at('2030-01', { tags: ['final'] })).toEqual([]);
      expect(await at('2030-03-09T23:59:59.999Z', { notTags: ['draft'] })).toMatchObject([
        { ...old, document: { ...oldDocument, tags: ['final'] } },
      ]);
      expect(await at('2030-03-10T00:00:00.000Z')).toMatchObject([
        { text: 'Note: mooring costs 55.', document: { title: 'Harbour fees', metadata: null } },
      ]);
      expect(await at(undefined, { states: ['SUPERSEDED'] })).toMatchObject([
        { text: old.text, state: 'SUPERSEDED', from: null, to: null },
      ]);
      expect(await at(undefined, { states: ['ACTIVE', 'SUPERSEDED'] })).toHaveLength(2);
      expect(await at(undefined, { tags: ['draft'] })).toEqual([]);
    }
  });

  test.skipIf(absent)("a replaced passage is gone at once, though its vector hasn't followed yet", async () => {
    const { api, drain } = await start();
    const { document } = await api.remember({ key: 'chat', turns: [{ key: 't', text: 'The gate code is 1111.' }] });
    await drain();
    await api.remember({ key: 'chat', turns: [{ key: 't', text: 'The gate code is 2222.' }, { text: 'Noted.' }] });
    expect(await api.texts('gate code')).toEqual(['The gate code is 2222.', 'Noted.']);
    expect(await api.memories('gate code', { knownAt: document.recordedAt })).toMatchObject([
      { document: { text: 'User: The gate code is 1111.', recordedAt: document.recordedAt } },
    ]);
  });
});
