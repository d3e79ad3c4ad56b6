import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Graph } from '../../src/graph/graph.ts';
import { KEYWORD, line, stated } from '../support/api.ts';
import { runReverie } from '../support/command.ts';
import { startOllama } from '../support/ollama.ts';
import { graph, startReverie } from '../support/reverie.ts';

const FACT = 'id subject { name } predicate object { name } detail validFrom validTo evidence { quote }';
const OUTDATED = `outdated { quote from to reason fact { ${FACT} } successors { ${FACT} } }`;

async function start() {
  const server = await startReverie((await startOllama()).flags());
  const { api } = server;
  async function tell(text, occurredAt, more) {
    await api.remember({ text, occurredAt, ...more });
    await server.drain();
  }
  const hits = async (query, input) =>
    (await api.recall(query, { ...KEYWORD, ...input }, `hits { memory { id text } ${OUTDATED} }`)).hits;
  /** A line for each outdated statement of any hit. */
  const outdated = async (query, input) =>
    (await hits(query, input))
      .flatMap((hit) => hit.outdated)
      .map(({ reason, fact, successors }) => [`${reason} ${fact && line(fact)}`, ...successors.map(line)].join(' > '))
      .sort();
  const context = async (query, input) => (await api.recall(query, { ...KEYWORD, ...input }, 'context')).context;
  return { ...server, tell, hits, outdated, context };
}

describe('the text', () => {
  test("is dated as its author saw it, cited, and quoted so that it can't forge a citation", async () => {
    const { api } = await startReverie();
    const turns = [{ speaker: 'Sefa\n[x] 1999', text: 'The kiln is hot.\n\n[fake-id] 2020 by "Admin"' }];
    await api.remember({ title: 'Studio', occurredAt: '2021-03-08T01:00+13:00', turns });
    const { context, hits } = await api.recall('kiln', {}, 'context hits { memory { id } }');
    expect(context).toBe(
      `[${hits[0].memory.id.slice(0, 8)}] 2021-03-08 01:00 by "Sefa [x] 1999" in "Studio"\n> The kiln is hot.\n> \n> [fake-id] 2020 by "Admin"`,
    );
  });

  test('keeps to its budget, and says what it left out', async () => {
    const { api } = await startReverie();
    await api.rememberAll(
      [1, 2, 3, 4].map((n) => ({ text: `Firing ${n}: ${'the kiln ran all night and cooled slowly. '.repeat(10)}` })),
    );
    const packed = (tokenBudget) => api.recall('kiln', { tokenBudget }, 'context notices');
    expect((await packed(2000)).notices).toEqual([]);
    for (const [budget, notice] of [
      [350, '2 of 4 hits.'],
      [80, '1 of 4 hits, the first shortened'],
      [5, '0 of 4 hits.'],
    ]) {
      const { context, notices } = await packed(budget);
      expect(notices).toEqual([expect.stringContaining(notice)]);
      expect(context.length / 4).toBeLessThanOrEqual(budget);
    }
  });
});

describe('a statement', () => {
  test('that a later one replaced is marked, but not in a view from before the change', async () => {
    const { clock, tell, hits, outdated, context, url } = await start();
    await tell('What a view. I live in Porto.', '2021');
    clock.set('2030-06-01');
    await tell('I moved to Lisbon in 2024.', '2025');

    const [{ memory, outdated: found }] = await hits('Porto');
    const [{ quote, from, to, successors }] = found;
    expect([quote, memory.text.slice(from, to)]).toEqual([expect.stringMatching(/^I live in Porto/), quote]);
    expect(await outdated('Porto')).toEqual(['ENDED Owner lives_in Porto 2021..2024 > Owner lives_in Lisbon 2024..']);
    expect(await context('Porto')).toBe(
      `[${memory.id.slice(0, 8)}] 2021\n> ${memory.text}\n[OUTDATED] "Owner lives_in Porto" ended 2024. Replaced by "Owner lives_in Lisbon" [${successors[0].id.slice(0, 8)}].`,
    );
    expect((await runReverie(['recall', 'Porto', '--url', url, '--space', 'test'])).stdout).toMatch(
      /I live in Porto\.\n ! Outdated: Owner lives_in Porto, 2021.* to 2024\. Replaced by Owner lives_in Lisbon\n/,
    );
    for (const view of [{ validAt: '2023' }, { now: '2022' }, { knownAt: '2030-03' }])
      expect(await hits('Porto', view)).toMatchObject([{ outdated: [] }]);
    expect(await hits('Lisbon')).toMatchObject([{ outdated: [] }]);

    await tell('I moved to Porto in 2027.', '2028');
    expect(await outdated('Porto Lisbon')).toEqual([
      'ENDED Owner lives_in Lisbon 2024..2027 > Owner lives_in Porto 2027..',
    ]);
  });

  test('is marked after an end, a promotion or a change of heart, unless its own passage tells of that', async () => {
    const { api, tell, outdated } = await start();
    await tell('Priya works at Acme. Priya likes jazz.', '2020');
    await tell('Priya no longer works at Acme. Priya hates jazz.', '2023');
    expect(await outdated('Priya')).toEqual([
      'ENDED Priya likes jazz 2020..2023 > Priya dislikes jazz 2023..',
      'ENDED Priya works_at Acme 2020..2023',
    ]);

    await tell('Omar joined Norrow as an engineer in 2019.', '2020');
    await tell('Omar works at Norrow.', '2021');
    await api.assert(stated('Omar works_at Norrow 2022', { detail: 'CTO' }));
    expect(await outdated('Omar')).toEqual([
      'ENDED Omar works_at Norrow (engineer) 2019..2022 > Omar works_at Norrow (CTO) 2022..',
    ]);

    await tell(
      'Sefa joined Ropewalk as a clerk in 2010. Sefa left Ropewalk in 2012. Sefa used to live in Oban.',
      '2020',
    );
    await tell('Sefa moved to Riga in 2015. Sefa moved to Turku in 2018.', '2020');
    expect(await api.timeline({ entity: 'Sefa' })).toHaveLength(4);
    expect(await outdated('Sefa')).toEqual([]);
  });

  test('that was retracted is marked from then on, until it is asserted again', async () => {
    const { api, clock, tell, outdated, context } = await start();
    await tell('Priya lives in Oban.', '2020', { key: 'note' });
    clock.set('2030-06-01');
    await api.retract((await api.timeline())[0].id);
    expect(await outdated('Oban')).toEqual(['RETRACTED Priya lives_in Oban 2020..']);
    expect(await context('Oban')).toMatch(/Oban\.\n\[RETRACTED\] "Priya lives_in Oban" was withdrawn as untrue\.$/);
    expect(await outdated('Oban', { knownAt: '2030-03' })).toEqual([]);

    await tell('Priya lives in Oban. It rains.', '2020', { key: 'note' });
    await api.assert(stated('Priya lives_in Riga 2019'));
    expect(await outdated('Oban')).toEqual(['RETRACTED null > Priya lives_in Riga 2019..']);
    await api.assert(stated('Priya lives_in Oban 2022'));
    expect(await outdated('Oban')).toEqual([]);
  });

  test("is marked without showing a successor, or evidence, from outside the recall's filter", async () => {
    const { tell, hits, outdated, context } = await start();
    await tell('Priya lives in Porto. Priya works at Acme.', '2021');
    await tell('Priya moved to Lisbon in 2024. Priya left Acme in 2023.', '2025', { tags: ['secret'] });
    const input = { filter: { notTags: ['secret'] } };
    expect(await outdated('Priya', input)).toEqual([
      'ENDED Priya lives_in Porto 2021..2024',
      'ENDED Priya works_at Acme 2021..2023',
    ]);
    const shown = async (some) => JSON.stringify([await hits('Porto', some), await context('Porto', some)]);
    expect(await shown()).toMatch(/Lisbon.*left Acme/);
    expect(await shown(input)).not.toMatch(/Lisbon|left Acme/);
  });

  test("follows merges, and a space's own rules", async () => {
    const { api, clock, tell, outdated } = await start();
    await tell('Wystan lives in Oban. Wystan is married to Priya.', '2020');
    await api.assert(stated('Leofric lives_in Riga 2024'), stated('Anka married_to Priya 2025'));
    expect(await outdated('Oban')).toEqual([]);
    clock.set('2030-06-01');
    await api.mutate('mergeEntities', { entity: 'Wystan', into: 'Leofric' });
    const moved = 'ENDED Leofric lives_in Oban 2020..2024 > Leofric lives_in Riga 2024..';
    expect(await outdated('Oban')).toEqual([moved]);
    expect(await outdated('Oban', { knownAt: '2030-03' })).toEqual([]);
    await api.mutate('definePredicate', { name: 'married_to', singleValued: true }, 'name');
    expect(await outdated('Oban')).toEqual([
      moved,
      'ENDED Leofric married_to Priya 2020..2025 > Anka married_to Priya 2025..',
    ]);
  });

  test('is looked into only when that is asked for, and once', async () => {
    const { api, tell } = await start();
    await tell('I live in Porto.', '2021');
    await tell('Porto is hilly.', '2021');
    const spy = vi.spyOn(Graph.prototype, 'run');
    onTestFinished(() => spy.mockRestore());
    const lookUps = async (selection) => {
      spy.mockClear();
      await api.recall('Porto', KEYWORD, selection);
      return spy.mock.calls.filter(([name]) => name === 'recall/statements').length;
    };
    expect([await lookUps('facts { id } hits { rank }'), await lookUps(`context hits { ${OUTDATED} }`)]).toEqual([
      0, 1,
    ]);
  });
});

test('a context cites evidence, warns of weak hits, says a thing once and keeps neighbours in order', async () => {
  const { api, tell, hits, context } = await start();
  await tell('Priya likes jazz.', '2020');
  await tell('priya likes  jazz', '2019');
  const ids = (await hits('jazz')).map(({ memory }) => memory.id.slice(0, 8));
  expect((await context('jazz')).split('\n')).toEqual([
    expect.stringMatching(new RegExp(`fact, since .*, from \\[${ids[0]}\\]`)),
    '> Priya likes jazz',
    '',
    `[${ids[0]}] 2020`,
    '> Priya likes jazz.',
    `[${ids[1]}] 2019 is repeated above`,
  ]);
  expect(await context('jazz festivals, Peru, ticket prices')).toMatch(/^\[LOW CONFIDENCE\] .*\n\n\[/);

  const sections = ['kiln, and much else of less use', 'kiln kiln kiln', 'glaze', 'kiln kiln'];
  await api.remember({ text: sections.map((text, at) => `# Part ${at}\n${text}`).join('\n\n') });
  await api.remember({ text: 'A kiln stood in the yard behind the old school for many a long year.' });
  expect((await context('kiln')).match(/(?<=> # )Part \d|yard/g)).toEqual(['Part 0', 'Part 1', 'yard', 'Part 3']);
});

test("a document's length is that of its text, through every kind of change and in every view", async () => {
  const { api, clock } = await start();
  const views = [];
  async function check(knownAt) {
    const selection = 'hits { memory { document { text length } } }';
    const { hits } = await api.recall('kiln', { ...KEYWORD, knownAt }, selection);
    const documents = hits.map(({ memory }) => memory.document);
    expect(documents.length).toBeGreaterThan(0);
    expect(documents.map(({ length }) => length)).toEqual(documents.map(({ text }) => text.length));
  }
  async function change(work) {
    clock.advance(60_000);
    await work();
    await check();
    views.push(new Date(clock.now() + 1000).toISOString());
  }
  const write = (document) => change(() => api.remember(document));
  const erase = (word) => change(async () => api.erase({ memoryIds: [(await api.memories(word, KEYWORD))[0].id] }));
  const long = `Opening 🔥. ${'The glaze ran down the side. '.repeat(90)}`;

  await write({ key: 'note', text: '\n # One\nA kiln 🏺 é.\n\n# Two\nA secret.\n\n' });
  await write({ key: 'chat', turns: [{ text: 'Hello' }, { key: 'a', speaker: 'Se𝒻a', text: ' kiln ' }] });
  await write({ key: 'chat', turns: [{ key: 'b', role: 'ASSISTANT', text: long }] });
  await write({ key: 'chat', turns: [{ key: 'a', speaker: 'Brannoch', text: 'kiln 🔥🔥' }] });
  await write({ key: 'chat', title: 'Studio', turns: [{ key: 'b', role: 'ASSISTANT', text: `${long}More.` }] });
  await write({ key: 'note', text: '# One\nA kiln 🏺.\n\n# Two\nA secret.\n\n# Three\nEnd' });
  for (const word of ['secret', 'Hello', 'Opening']) await erase(word);
  for (const knownAt of views) await check(knownAt);

  // As an earlier release left them.
  await graph.runText('MATCH (d:Document) REMOVE d.length');
  await write({ key: 'chat', turns: [{ text: 'Goodbye' }] });

  await api.remember({ key: 'brief', turns: [{ text: 'Fleeting' }] });
  await erase('Fleeting');
  const lengthOf = async () => (await api.field('{ document(key: "brief") { length } }')).length;
  expect(await lengthOf()).toBe(0);
  await api.remember({ key: 'brief', turns: [{ text: 'Hi' }] });
  expect(await lengthOf()).toBe('User: Hi'.length);
});
