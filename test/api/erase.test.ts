import { describe, expect, test } from 'vitest';
import { KEYWORD, VECTOR } from '../support/api.ts';
import { dream } from '../support/dream.ts';
import { keeperOf } from '../support/kept.ts';
import { reworded, tracked } from '../support/learning.ts';
import { gate } from '../support/loopback.ts';
import { holding, proposal, proposing, startOllama } from '../support/ollama.ts';
import { dumpStores, placesHolding, placesNaming, STORES, startReverie } from '../support/reverie.ts';

const SECRET = 'zq7xk4v9';
const EVERY_VERSION = { filter: { states: ['ACTIVE', 'SUPERSEDED'] }, limit: 100 };

describe.for(STORES)('with the $store store', ({ flags, absent }) => {
  async function start() {
    const ollama = await startOllama();
    return { ollama, ...(await startReverie({ ...ollama.flags(), ...flags })) };
  }

  // Every feature that stores or derives anything adds its part here.
  test.skipIf(absent)('the canary: a secret reaches every store, is erased, and is then in none', async () => {
    const ollama = await startOllama();
    const { api, drain, logged } = await startReverie({ ...ollama.flags(), ...ollama.chatFlags(), ...flags });
    const [name, club] = [`Z${SECRET}`, `Club ${SECRET}`];
    const said = `${name} <${SECRET}@example.org>, also known as Y${SECRET}, lives in Oban. ${name} ${SECRET}s ${club}.`;
    ollama.chat = proposing(proposal(`${name} ${SECRET}s ${club}`, name, `${SECRET}s`, club));
    const everywhere = { title: `On ${SECRET}`, tags: [SECRET], metadata: { [SECRET]: SECRET } };
    const first = await api.remember({
      key: `note ${SECRET}`,
      text: `# ${SECRET}\nThe code is ${SECRET}.`,
      ...everywhere,
    });
    await api.remember({
      key: `note ${SECRET}`,
      text: `The code is still ${SECRET}.`,
      title: 'Code',
      tags: [`${SECRET} 2`],
    });
    const chat = await api.remember({
      turns: [{ key: SECRET, speaker: SECRET, text: `I love figs more than dates. ${said}` }],
      ...everywhere,
    });
    await api.remember({ text: 'The code of the flag is blue.' });
    const ids = (await api.memories(SECRET, { ...KEYWORD, ...EVERY_VERSION })).map(({ id }) => id);
    expect(await placesNaming(ids[0])).toEqual(['Job', 'Memory']);
    await dream({ api, drain }, '(tokens: 0)');
    await api.texts(SECRET, { track: true, effort: 'DEEP' });
    // These lessons cite only the passage that stays, so nothing but their words ties them to what is erased.
    await reworded(api, `${SECRET} code`, `${SECRET} code colour flag`, ['flag']);
    await (await tracked(api, `code ${SECRET}`, KEYWORD)).judge({ cited: ['still', 'flag'] });
    await drain();
    const derived = await api.field('{ memories(where: {NOT: {kind: {eq: PASSAGE}}}) { id form text } }');
    const telling = derived.filter(({ text }) => text.includes(SECRET));
    expect(telling.map(({ form }) => form)).toEqual(
      expect.arrayContaining(['ANSWER', 'COMMUNITY', 'DOCUMENT', 'LESSON', 'STATEMENT']),
    );
    ids.push(...telling.map(({ id }) => id));

    expect(await placesHolding(SECRET)).toEqual([
      'ABOUT',
      'Alias',
      'Assertion',
      'Document',
      'DocumentVersion',
      'Entity',
      'FACT',
      'MENTIONS',
      'Memory',
      'TrackedRecall',
      'Vector',
    ]);
    for (const id of ids) expect(await placesNaming(id)).toEqual(expect.arrayContaining(['Memory', 'Vector']));
    expect((await api.texts(SECRET, VECTOR))[0]).toContain(SECRET);

    expect(await api.erase({ documentKeys: [`note ${SECRET}`], documentIds: [chat.document.id] })).toEqual({
      documents: 2,
      memories: 3,
    });
    expect(await api.texts(`code ${SECRET}`, EVERY_VERSION)).toEqual(['The code of the flag is blue.']);
    expect(await api.texts(SECRET, { knownAt: first.document.recordedAt })).toEqual([]);
    expect(await api.document({ id: chat.document.id })).toBeNull();
    await drain();

    expect(await api.status()).toMatchObject({ documents: 1, memories: 1, pendingJobs: 0, failedJobs: 0 });
    expect(await placesHolding(SECRET)).toEqual([]);
    for (const id of [...ids, first.document.id, chat.document.id]) expect(await placesNaming(id)).toEqual([]);
    expect(await api.field('{ communities { id } }')).toEqual([]);
    expect(JSON.stringify(logged)).not.toContain(SECRET);
  });

  test.skipIf(absent)('the canary, in all that an agent keeps and in its earlier versions', async () => {
    const { api, drain, logged } = await start();
    const { write, edit, archive, card, episode, procedure, outcome, editBlock, checkpoint } = keeperOf(api);
    const named = { title: `On ${SECRET}`, tags: [SECRET] };
    await card({ title: 'Codes', summary: 'Keep them short.', keywords: ['code'] });
    const things = [
      (await write(`I live in Z${SECRET}. I love ${SECRET}.`, { tags: [SECRET] })).note,
      (await write(`Always say ${SECRET}.`)).note,
      await card({ ...named, summary: SECRET, keywords: ['code', SECRET] }),
      await episode({ ...named, summary: SECRET, events: [{ text: SECRET }] }),
      await procedure({ ...named, trigger: SECRET, steps: [SECRET] }),
    ];
    await outcome({ id: things[4].id, success: false, failedStep: 1, reason: SECRET });
    await editBlock({ name: SECRET, version: 0, text: SECRET, description: SECRET });
    await checkpoint({ session: SECRET, task: SECRET, errors: [SECRET] });
    await dream({ api, drain });
    expect(await api.field('{ coreBlocks { content } }')).toContainEqual({
      content: expect.stringContaining(`Always say ${SECRET}`),
    });
    await edit({ id: things[0].id, text: 'Nothing to see.', tags: [] });
    await archive(things[1].id);
    await drain();
    const working = await api.field('{ documents(where: {kind: {in: [CORE_BLOCK, CHECKPOINT]}}) { id } }');
    const documentIds = [...things, ...working].map(({ id }) => id);

    expect(await api.erase({ documentIds })).toMatchObject({ documents: 7 });
    await drain();
    expect(await placesHolding(SECRET)).toEqual([]);
    for (const id of documentIds) expect(await placesNaming(id)).toEqual([]);
    expect(await api.field('{ cards { links { similarity } } }')).toEqual([{ links: [] }]);
    expect(JSON.stringify(logged)).not.toContain(SECRET);
  });

  test.skipIf(absent)('an erased passage takes its earlier versions and its heading with it', async () => {
    const { api, drain, ollama } = await start();
    const page = (ending) => `# Plan ${SECRET}\nThe vault code is ${SECRET}. ${ending}\n\n## Budget\nTen crowns.\n`;
    await api.remember({ key: 'plan', text: page('Tell nobody.') });
    await api.remember({ key: 'plan', text: page('Tell Pell.') });
    await drain();
    const [{ id }] = await api.memories('vault', KEYWORD);
    expect(await api.erase({ memoryIds: [id] })).toEqual({ documents: 0, memories: 2 });
    expect(await placesHolding(SECRET)).toEqual([]);
    await drain();
    expect(ollama.embedded().at(-1)).toBe('Budget\n## Budget\nTen crowns.');
    expect(await api.memories('crowns')).toMatchObject([
      { from: 0, document: { text: '## Budget\nTen crowns.\n', indexed: true } },
    ]);
    expect((await api.remember({ key: 'plan', text: page('Tell Pell.') })).outcome).toBe('UNCHANGED');
    expect(await placesHolding(SECRET)).toEqual([]);
  });

  test.skipIf(absent)(
    'a server that stops between the two deletes leaves the rest to the next, even with no embedder',
    async () => {
      const { api, drain, stop, ollama } = await start();
      await api.remember({ key: 'skiff', text: 'Pell owns the skiff Wrenlight' });
      await drain();
      const [{ id }] = await api.memories('skiff');
      await api.erase({ documentKeys: ['skiff'] });
      await stop();
      expect(await placesNaming(id)).toEqual(['Job', 'Vector']);

      ollama.before = () => ({ status: 503, error: 'down' });
      await (await startReverie({ ...ollama.flags(), ...flags })).drain();
      expect([await placesNaming(id), await placesHolding('Wrenlight')]).toEqual([[], []]);
    },
  );

  test.skipIf(absent)("a vector that is written after the erasure doesn't outlive it", async () => {
    const { api, drain, ollama } = await start();
    const slow = gate();
    ollama.before = (call) => (holding(SECRET)(call) ? slow.pass() : undefined);
    await api.remember({ key: SECRET, text: `The code is ${SECRET}.` });
    const indexing = drain();
    await slow.reached;
    await api.erase({ documentKeys: [SECRET] });
    await drain();
    expect((await api.status()).pendingJobs).toBe(1);
    slow.open();
    await indexing;
    expect([(await api.status()).pendingJobs, await placesHolding(SECRET)]).toEqual([0, []]);
  });

  test.skipIf(absent)("a vector that is written late doesn't undo a newer change", async () => {
    const { api, drain, ollama } = await start();
    const slow = gate();
    ollama.before = () => {
      ollama.before = () => undefined;
      return slow.pass();
    };
    await api.remember({ key: 'k', text: 'A heron', tags: ['old'] });
    const indexing = drain();
    await slow.reached;
    await api.remember({ key: 'k', tags: ['new'] });
    await drain();
    slow.open();
    await indexing;
    expect(await api.texts('heron', { ...VECTOR, filter: { tags: ['new'] } })).toEqual(['A heron']);
  });
});

test('a dry run counts and changes nothing, and unknown names count as nothing', async () => {
  const { api } = await startReverie();
  const { document } = await api.remember({ key: 'k', turns: [{ text: 'One.' }, { text: 'Two.' }] });
  const before = await dumpStores();
  expect(await api.erase({ documentKeys: ['k', 'k'], documentIds: [document.id], dryRun: true })).toEqual({
    documents: 1,
    memories: 2,
  });
  expect(await api.erase({ documentKeys: ['other'], documentIds: ['x', 'constructor'], memoryIds: ['y'] })).toEqual({
    documents: 0,
    memories: 0,
  });
  expect(await api.erase({})).toEqual({ documents: 0, memories: 0 });
  expect(await dumpStores()).toEqual(before);
});

test('no version of an erased text comes back under its key, and of a changed one only the new sentences', async () => {
  const { api } = await startReverie();
  const versions = ['# A\nOne.\n# B\nTwo.', '# A\nOne.\n# B\nThree.'];
  for (const text of versions) await api.remember({ key: 'k', text });
  await api.erase({ documentKeys: ['k'] });
  for (const text of [...versions, versions[0].replaceAll('\n', '\r\n')]) {
    expect(await api.remember({ key: 'k', text })).toEqual({ outcome: 'ERASED', document: null });
  }
  expect(await api.remember({ key: 'k', text: '# A\nOne.\n# C\nFour.' })).toMatchObject({
    outcome: 'CREATED',
    document: { text: '# C\nFour.' },
  });
  expect((await api.remember({ key: 'other', text: versions[0] })).outcome).toBe('CREATED');
});

test('erased turns stay out when their conversation is sent again', async () => {
  const { api } = await startReverie();
  const turns = ['Hello.', 'My PIN is 4821.', 'Goodbye.'].map((text, n) => ({ key: `t${n}`, text }));
  await api.remember({ key: 'chat', turns: [turns[0], { key: 't1', text: 'PIN: 4821' }] });
  await api.remember({ key: 'chat', turns });
  const [{ id }] = await api.memories('PIN', KEYWORD);
  expect(await api.erase({ memoryIds: [id] })).toEqual({ documents: 0, memories: 2 });
  expect(await api.remember({ key: 'chat', turns })).toMatchObject({
    outcome: 'UNCHANGED',
    document: { text: 'User: Hello.\nUser: Goodbye.' },
  });
  expect((await dumpStores()).filter(({ label }) => label === 'NEXT')).toHaveLength(1);

  await api.erase({ documentKeys: ['chat'] });
  expect((await api.remember({ key: 'chat', turns })).outcome).toBe('ERASED');
  const longer = await api.remember({ key: 'chat', turns: [...turns, { key: 't3', text: 'Hello.' }] });
  expect(longer).toMatchObject({ outcome: 'CREATED', document: { text: 'User: Hello.' } });
});

describe('erasing one passage', () => {
  async function afterErasing(word, writes) {
    const { api } = await startReverie();
    for (const write of writes) await api.remember({ key: 'k', ...write });
    await api.erase({ memoryIds: [(await api.memories(word, KEYWORD))[0].id] });
    return api;
  }

  test('harms no other that shares a line with it, then or when the text is sent again', async () => {
    const [first, second] = [
      '# Ilvane\nStatus: a paying customer\nCard 4412.\n\n',
      '# Pell\nStatus: a paying customer\nOwes 300.',
    ];
    const text = `${first}${second}\n\n# Sefa\nNew.`;
    const api = await afterErasing('4412', [{ text: first + second }, { text }]);
    expect(await api.texts('owes', { knownAt: '2030-01-01T00:00:00.000Z' })).toEqual([second]);
    expect(await api.remember({ key: 'k', text })).toMatchObject({
      outcome: 'UNCHANGED',
      document: { text: text.slice(first.length) },
    });
  });

  test("harms none of its turn's other passages", async () => {
    const [first, secret, last] = ['Dawn', 'Vault', 'Dusk'].map((word) => `${word} came and went. `.repeat(35).trim());
    const turn = (...paragraphs) => ({ turns: [{ key: 't', text: paragraphs.join('\n\n') }] });
    const api = await afterErasing('vault', [turn(first, secret, last), { title: 'Days' }]);
    expect((await api.remember({ key: 'k', ...turn(first, secret, 'Night.') })).document.text).toBe(
      `User: ${first}\n\nNight.`,
    );
  });

  test.each(['PIN 4412. ', '密码是4412。'])('takes "%s" out of past views, however short it is', async (secret) => {
    await afterErasing('4412', [{ text: `${secret}Buy milk.` }, { text: `${secret}Buy eggs.` }]);
    expect((await dumpStores()).filter(({ label }) => label === 'Memory')).toEqual([]);
  });

  test('keeps it out when an edit moves it into another passage', async () => {
    const secret = 'The vault is open. Its code is 99173.';
    const api = await afterErasing('vault', [{ text: secret }]);
    const { document } = await api.remember({
      key: 'k',
      text: `Call Pell. ${secret.replace('. ', '.\r\n')}\n\nBuy milk. The vault is open.`,
    });
    expect(document.text).toMatch(/^Call Pell\.\s+Buy milk\.\s*$/);
  });

  test('with no turn key keeps out that turn, and not the same words from someone else or another time', async () => {
    const erased = { speaker: 'Sefa', text: 'Yes.', occurredAt: '2020-05-01T10:00' };
    const api = await afterErasing('yes', [{ timeZone: 'Asia/Tokyo', turns: [erased] }]);
    const turns = [
      erased,
      { ...erased, speaker: 'Pell' },
      { ...erased, occurredAt: '2026' },
      { ...erased, occurredAt: null },
    ];
    expect((await api.remember({ key: 'k', turns })).document.text).toBe('Pell: Yes.\nSefa: Yes.\nSefa: Yes.');
  });
});

test("a key with half a surrogate pair isn't taken for another key", async () => {
  const { api } = await startReverie();
  await api.remember({ key: '\ufffd', text: 'A heron' });
  await api.remember({ key: '\ud801', text: 'Another heron' });
  expect(await api.erase({ documentKeys: ['\ud800'] })).toEqual({ documents: 0, memories: 0 });
  expect(await api.texts('heron', { filter: { documentKeys: ['\ud801'] } })).toEqual(['Another heron']);
});

test('a conversation too long to delete at once is out of view at once, and gone when its jobs are done', async () => {
  const { api, drain } = await startReverie((await startOllama()).flags());
  const turns = Array.from({ length: 2300 }, (_, n) => ({ key: `t${n}`, text: `${SECRET} ${SECRET}` }));
  const other = 'A longer note, which is a poorer match.';
  await api.rememberAll([{ key: 'long', turns }, { text: other }], 'id');
  expect(await api.erase({ documentKeys: ['long'] })).toEqual({ documents: 1, memories: 2300 });
  expect([await api.texts(`${SECRET} note`, KEYWORD), (await api.status()).memories]).toEqual([[other], 1]);
  expect(await api.texts(SECRET, { ...KEYWORD, ...EVERY_VERSION })).toEqual([]);
  expect((await api.remember({ key: 'long', turns })).outcome).toBe('ERASED');
  await drain();
  expect([await api.jobs(), await placesHolding(SECRET)]).toEqual([[], []]);
});

test('erasing a replaced passage leaves what the text still says, at the next import too', async () => {
  const { api } = await startReverie();
  const [old, text] = ['Berth nine is ours.', 'Berth nine is ours. Call Sefa.'];
  await api.rememberAll([
    { key: 'k', text: old },
    { key: 'k', text },
  ]);
  const [{ id }] = await api.memories('berth', { filter: { states: ['SUPERSEDED'] } });
  await api.erase({ memoryIds: [id] });
  expect(await api.remember({ key: 'k', text })).toMatchObject({ outcome: 'UNCHANGED', document: { text } });
});

test.each([undefined, 't'])(
  'an erased "No." under the turn key %s is not cut out of what is said later',
  async (key) => {
    const { api } = await startReverie();
    const text = 'Allergic to penicillin? No. To nuts? Yes.';
    await api.remember({ key: 'k', turns: [{ key, text: 'No.' }] });
    await api.erase({ documentKeys: ['k'] });
    expect((await api.remember({ key: 'k', turns: [{ key, text }] })).document.text).toBe(`User: ${text}`);
  },
);

test.each([
  ['He said "the code is 4417." Lunch is at noon.', 'He said "the code is 4417." Lunch is at one.'],
  ['The code is 4417 and\nit opens. Lunch is at noon.', 'The code is 4417\nand it opens. Lunch is at one.'],
])('a quoted or rewrapped sentence leaves past views: %j', async (...versions) => {
  const { api } = await startReverie();
  for (const text of versions) await api.remember({ key: 'k', text });
  expect(await api.erase({ memoryIds: [(await api.memories('code'))[0].id] })).toEqual({ documents: 0, memories: 2 });
});

test('a heading outlasts an erased passage that only mentions it, and the text that is left can be erased for good', async () => {
  const { api } = await startReverie();
  const text = `# Wrenlight\n${['Dawn', 'Wrenlight vault', 'Dusk'].map((words) => `${words} came and went. `.repeat(26).trim()).join('\n\n')}`;
  await api.remember({ key: 'k', text });
  await api.erase({ memoryIds: [(await api.memories('vault', KEYWORD))[0].id] });
  const { outcome, document } = await api.remember({ key: 'k', text });
  expect([outcome, (await api.texts('wrenlight', KEYWORD)).length]).toEqual(['UNCHANGED', 2]);
  await api.erase({ documentKeys: ['k'] });
  expect((await api.remember({ key: 'k', text: document.text })).outcome).toBe('ERASED');
});

test('erasures and writes that wait for one another all succeed', async () => {
  const { api } = await startReverie((await startOllama()).flags());
  const keys = Array.from({ length: 12 }, (_, n) => `k${n}`);
  await api.rememberAll(keys.map((key) => ({ key, text: `Note ${key}.` })));
  await Promise.all(
    keys.flatMap((key) => [api.erase({ documentKeys: [key] }), api.remember({ text: `After ${key}.` })]),
  );
  expect([(await api.status()).documents, await api.texts('note', KEYWORD)]).toEqual([12, []]);
});
