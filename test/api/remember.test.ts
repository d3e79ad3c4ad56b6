import { describe, expect, test } from 'vitest';
import { KEYWORD, refusal, VECTOR } from '../support/api.ts';
import { startOllama } from '../support/ollama.ts';
import { graph, startReverie } from '../support/reverie.ts';

const MANUAL = '# Skiff\n\n## Hull\n\nLarch on oak.\n\n## Sails\n\nA tan lugsail.\n\n## Mooring\n\nBerth nine.\n';

async function chainOf(key) {
  const [{ texts, edges }] = await graph.runText(
    `MATCH (d:Document {key: $key})<-[:PART_OF]-(first {state: 'ACTIVE'}) WHERE NOT ()-[:NEXT]->(first)
     MATCH path = (first)-[:NEXT*0..]->(last) WHERE NOT (last)-[:NEXT]->()
     RETURN [m IN nodes(path) | m.text] AS texts, COUNT { (d)<-[:PART_OF]-()-[:NEXT]->() } AS edges`,
    { key },
  );
  expect(edges).toBe(texts.length - 1);
  return texts;
}

describe('texts', () => {
  test('a document comes back whole; keywords find it at once, and vectors when its job has run', async () => {
    const { api, drain } = await startReverie();
    const input = {
      key: 'skiff.md',
      title: 'Wrenlight',
      text: MANUAL,
      tags: ['boats'],
      metadata: { owner: { name: 'Pell' }, oars: [1, null] },
    };
    const { outcome, document } = await api.remember({
      ...input,
      occurredAt: '2021-03-08',
      timeZone: 'Pacific/Auckland',
    });
    expect([outcome, document]).toEqual([
      'CREATED',
      {
        ...input,
        id: expect.any(String),
        occurredAt: '2021-03-07T11:00:00.000Z',
        recordedAt: '2030-01-01T00:00:00.000Z',
        indexed: false,
      },
    ]);
    expect((await api.texts('lugsail'))[0]).toBe('## Sails\n\nA tan lugsail.');
    expect(await api.status()).toMatchObject({ documents: 1, memories: 3, pendingJobs: 2, vectorStore: 'embedded' });

    await drain();
    expect(await api.document({ id: document.id })).toEqual({ ...document, indexed: true });
    expect((await api.texts('what wood is it built of?', VECTOR))[0]).toContain('Larch');
    expect(await api.status()).toMatchObject({ pendingJobs: 0, failedJobs: 0, problems: [] });
  });

  test('every passage is found by its title and headings, and knows where it lies', async () => {
    const { api } = await startReverie();
    await api.remember({ key: 'skiff.md', title: 'Wrenlight', text: `\ufeff😀\r\n${MANUAL}` });
    expect(await api.texts('skiff', KEYWORD)).toHaveLength(3);
    const memories = await api.memories('wrenlight', KEYWORD);
    expect(memories).toHaveLength(4);
    for (const { text, from, to } of memories) {
      expect(await api.request(`{ document(key: "skiff.md") { text(from: ${from}, to: ${to}) } }`)).toEqual({
        document: { text },
      });
    }
  });

  test('with no key a document is always new; under a key, a repeat changes nothing', async () => {
    const { api, drain } = await startReverie();
    const keyed = { key: 'k', text: 'Tar the seams.', tags: ['a', 'b'], metadata: { x: 1, y: 2 } };
    await api.rememberAll([{ text: 'Tar the seams.' }, { text: 'Tar the seams.' }, keyed]);
    await drain();
    const before = await api.document({ key: 'k' });
    expect(await api.remember({ ...keyed, tags: ['b', 'a', 'a'], metadata: { y: 2, x: 1 } })).toEqual({
      outcome: 'UNCHANGED',
      document: before,
    });
    expect(await api.status()).toMatchObject({ documents: 3, pendingJobs: 0 });
  });

  test('fields left out keep their values, and null clears them', async () => {
    const { api, clock } = await startReverie();
    const { document } = await api.remember({
      key: 'k',
      title: 'Seams',
      text: 'Tar them.',
      tags: ['a'],
      metadata: false,
      occurredAt: '1850',
    });
    clock.set('2030-02-01');
    const updated = { ...document, text: 'Caulk them.', recordedAt: '2030-02-01T00:00:00.000Z' };
    expect(await api.remember({ key: 'k', text: 'Caulk them.' })).toEqual({ outcome: 'UPDATED', document: updated });
    const { document: cleared } = await api.remember({ key: 'k', title: null, tags: null, metadata: null });
    expect(cleared).toMatchObject({
      text: 'Caulk them.',
      title: null,
      tags: [],
      metadata: null,
      occurredAt: '1850-01-01T00:00:00.000Z',
    });
    expect(await api.texts('seams', KEYWORD)).toEqual([]);
  });

  test('an edit embeds only what changed, and the rest keep their ids', async () => {
    const ollama = await startOllama();
    const { api, drain } = await startReverie(ollama.flags());
    await api.remember({ key: 'k', text: MANUAL });
    await drain();
    const [mooring] = await api.memories('berth', KEYWORD);
    ollama.calls.length = 0;
    await api.remember({
      key: 'k',
      text: MANUAL.replace('A tan lugsail.', 'A white gaff and a jib.'),
      tags: ['refitted'],
    });
    await drain();
    expect(ollama.embedded()).toEqual(['Skiff > Sails\n## Sails\n\nA white gaff and a jib.']);
    expect(await api.memories('berth', KEYWORD)).toMatchObject([{ id: mooring.id, from: mooring.from + 9 }]);
    expect(await chainOf('k')).toEqual([
      expect.stringContaining('Larch'),
      expect.stringContaining('gaff'),
      expect.stringContaining('Berth'),
    ]);
  });

  test('a key that comes twice in a batch is applied in order', async () => {
    const { api } = await startReverie();
    const results = await api.rememberAll([
      { key: 'k', text: 'First.' },
      { text: 'Other.' },
      { key: 'k', text: 'Second.' },
      { key: 'k', text: 'Second.' },
    ]);
    expect(results.map(({ outcome }) => outcome)).toEqual(['CREATED', 'CREATED', 'UPDATED', 'UNCHANGED']);
    expect(await api.texts('first second', KEYWORD)).toEqual(['Second.']);
  });

  test.each([
    '-0044-03-15T00:00:00.000Z',
    '0001-01-01T00:00:00.000Z',
    '1969-12-31T23:59:59.999Z',
    '9999-12-31T00:00:00.000Z',
  ])('the date %s is kept', async (occurredAt) => {
    const { api } = await startReverie();
    const { document } = await api.remember({ text: 'Dated.', occurredAt });
    const [memory] = await api.memories('dated', KEYWORD);
    expect([memory.occurredAt, memory.document.occurredAt]).toEqual([
      document.occurredAt,
      occurredAt.replace(/^-/, '-00'),
    ]);
  });
});

describe('conversations', () => {
  const turns = [
    { key: 'a', speaker: 'Sefa', text: 'Is the kiln free?' },
    { key: 'b', role: 'ASSISTANT', text: 'From Tuesday.', occurredAt: '2022-05-02T09:00Z' },
  ];

  test('turns are appended, each with its own speaker and time', async () => {
    const { api } = await startReverie();
    await api.remember({ key: 'chat', occurredAt: '2022-05-01', turns });
    const { outcome, document } = await api.remember({ key: 'chat', turns: [{ text: 'Book the kiln.' }] });
    expect([outcome, document.text]).toEqual([
      'UPDATED',
      'Sefa: Is the kiln free?\nAssistant: From Tuesday.\nUser: Book the kiln.',
    ]);
    const memories = (await api.memories('sefa tuesday book', KEYWORD)).sort((a, b) => a.from - b.from);
    expect(memories).toMatchObject([
      { turnKey: 'a', speaker: 'Sefa', role: 'USER', occurredAt: '2022-05-01T00:00:00.000Z', from: 6, to: 23 },
      { turnKey: 'b', speaker: null, role: 'ASSISTANT', occurredAt: '2022-05-02T09:00:00.000Z' },
      { turnKey: null, role: 'USER', occurredAt: '2030-01-01T00:00:00.000Z' },
    ]);
  });

  test('a known turn is replaced where it stands, or left alone if it is the same', async () => {
    const { api, clock } = await startReverie();
    await api.remember({ key: 'chat', turns });
    clock.advance(60_000);
    expect((await api.remember({ key: 'chat', turns })).outcome).toBe('UNCHANGED');
    const long = 'Is the wheel free, or has someone booked it? '.repeat(30).trim();
    const { document } = await api.remember({
      key: 'chat',
      turns: [
        { key: 'c', text: 'Thanks.' },
        { ...turns[0], text: long },
      ],
    });
    expect(document.text).toBe(`Sefa: ${long}\nAssistant: From Tuesday.\nUser: Thanks.`);
    expect((await chainOf('chat')).join(' ')).toBe(`${long} From Tuesday. Thanks.`);
    expect((await api.memories('wheel kiln', KEYWORD)).map(({ turnKey }) => turnKey)).toEqual(['a', 'a']);
  });

  test('a new title finds the earlier turns too', async () => {
    const { api } = await startReverie();
    await api.remember({ key: 'chat', title: 'Untitled', turns: [...turns, { text: 'Good.' }] });
    const { document } = await api.remember({ key: 'chat', title: 'Pottery', turns: [turns[0], { text: 'Bye.' }] });
    expect(document.text).toBe('Sefa: Is the kiln free?\nAssistant: From Tuesday.\nUser: Good.\nUser: Bye.');
    expect([(await api.texts('pottery', KEYWORD)).length, await api.texts('untitled', KEYWORD)]).toEqual([4, []]);
  });

  test('system and tool turns are stored, and recalled only on request', async () => {
    const { api, drain } = await startReverie();
    const roles = ['SYSTEM', 'USER', 'TOOL', 'ASSISTANT'];
    const { document } = await api.remember({ turns: roles.map((role) => ({ role, text: `glaze ${role}` })) });
    await drain();
    expect(document.text).toContain('Tool: glaze TOOL');
    expect((await api.texts('glaze')).sort()).toEqual(['glaze ASSISTANT', 'glaze USER']);
    expect(await api.texts('glaze', { filter: { roles: ['TOOL'] } })).toEqual(['glaze TOOL']);
  });

  test('two servers appending at once lose nothing, and record at distinct times under a stopped clock', async () => {
    const servers = [await startReverie(), await startReverie()];
    const append = (n) => servers[n % 2].api.remember({ key: 'chat', turns: [{ text: `turn ${n}` }] });
    const results = await Promise.all(Array.from({ length: 20 }, (_, n) => append(n)));
    expect(results.filter(({ outcome }) => outcome === 'CREATED')).toHaveLength(1);
    expect(new Set(results.map(({ document }) => document.recordedAt)).size).toBe(20);
    expect(new Set(await chainOf('chat')).size).toBe(20);
  });
});

describe('bad input', () => {
  test('names the item, the field and the cause, and stores nothing of its batch', async () => {
    const { api } = await startReverie();
    await api.rememberAll([
      { key: 'note', text: 'A note.' },
      { key: 'chat', turns: [] },
    ]);
    const cases = [
      [{}, 'BAD_USER_INPUT', /^documents\[1\]\.text and turns are both missing/],
      [{ text: 'a', turns: [] }, 'BAD_USER_INPUT', /both given/],
      [{ text: ' \n' }, 'BAD_USER_INPUT', /text is blank/],
      [{ text: 'a', metadata: { ids: [2 ** 53 + 2] } }, 'BAD_USER_INPUT', /number too long.*as a string/],
      [{ text: 'a', key: '' }, 'BAD_USER_INPUT', /key is blank/],
      [{ text: 'a', occurredAt: '03/04/2021' }, 'BAD_USER_INPUT', /occurredAt is "03\/04\/2021"/],
      [{ text: 'a', timeZone: 'Mars/Olympus' }, 'BAD_USER_INPUT', /timeZone is "Mars\/Olympus"/],
      [
        { turns: [{ text: 'a' }, { text: 'b', occurredAt: 'noon' }] },
        'BAD_USER_INPUT',
        /turns\[1\]\.occurredAt is "noon"/,
      ],
      [
        {
          turns: [
            { key: 't', text: 'a' },
            { key: 't', text: 'b' },
          ],
        },
        'BAD_USER_INPUT',
        /turns\[1\]\.key is also/,
      ],
      [{ turns: [{ speaker: 'Sefa' }] }, 'BAD_USER_INPUT', /"text" of required type/],
      [{ key: 'note', turns: [{ text: 'a' }] }, 'CONFLICT', /names a text/],
      [{ key: 'chat', text: 'a' }, 'CONFLICT', /names a conversation/],
      [{ text: 'a'.repeat(5_000_001) }, 'LIMIT_EXCEEDED', /the limit is 5,000,000/],
      [{ text: '# a\n'.repeat(250_000) }, 'LIMIT_EXCEEDED', /text has 250,001 lines/],
      [{ text: 'a', key: 'k'.repeat(1001) }, 'LIMIT_EXCEEDED', /key has 1,001 characters/],
      [
        { text: 'a', metadata: JSON.parse('['.repeat(40) + ']'.repeat(40)) },
        'LIMIT_EXCEEDED',
        /metadata has 40 levels/,
      ],
    ];
    for (const [input, code, message] of cases) {
      await expect(api.rememberAll([{ text: 'Fine.' }, input])).rejects.toMatchObject({
        ...refusal(code, message),
        index: 1,
      });
    }
    expect(await api.status()).toMatchObject({ documents: 2, memories: 1 });
  });

  test('half an emoji is stored well-formed, wherever it stands', async () => {
    const { api } = await startReverie();
    const [half, mended] = ['Heron 🐦'.slice(0, -1), 'Heron \ufffd'];
    const stored = await api.rememberAll([
      { key: half, title: half, text: half, tags: [half], metadata: { [half]: half } },
      { turns: [{ speaker: half, text: half }] },
    ]);
    expect(stored.map(({ document }) => document)).toMatchObject([
      { title: mended, text: mended, tags: [mended], metadata: { [mended]: mended } },
      { text: `${mended}: ${mended}` },
    ]);
    expect(await api.document({ key: half })).toMatchObject({ id: stored[0].document.id });
    expect(await api.texts(half, { signals: ['KEYWORD'] })).toEqual([mended, mended]);
  });

  test('a document is asked for by one of id and key', async () => {
    const { api } = await startReverie();
    await expect(api.document({})).rejects.toMatchObject(refusal('BAD_USER_INPUT', /both missing/));
    await expect(api.document({ id: 'a', key: 'a' })).rejects.toMatchObject(refusal('BAD_USER_INPUT', /both given/));
    expect(await api.document({ key: 'k'.repeat(50_000) })).toBeNull();
  });
});
