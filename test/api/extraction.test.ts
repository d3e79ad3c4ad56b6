import { describe, expect, test } from 'vitest';
import { KEYWORD, stated } from '../support/api.ts';
import { gate } from '../support/loopback.ts';
import { proposal, proposing, startOllama } from '../support/ollama.ts';
import { placesHolding, startReverie } from '../support/reverie.ts';

async function start(withModel) {
  const ollama = await startOllama();
  const server = await startReverie({ ...ollama.flags(), ...(withModel && ollama.chatFlags()) });
  async function tell(document, api = server.api) {
    const { document: stored } = await api.remember(typeof document === 'string' ? { text: document } : document);
    await server.drain();
    return stored;
  }
  return { ...server, ollama, tell };
}

describe('by grammar', () => {
  test('a start and an end, in either order, are one fact with both as evidence', async () => {
    const { inSpace, tell } = await start();
    const texts = ['Priya joined Acme as CTO in 2021', 'Priya left Acme in 2024'];
    for (const [space, order] of [
      ['one', texts],
      ['other', texts.toReversed()],
    ]) {
      const api = inSpace(space);
      for (const text of order) await tell(text, api);
      expect(await api.lines()).toEqual(['Priya works_at Acme (CTO) 2021..2024']);
      const [{ evidence }] = await api.timeline();
      expect(evidence.map(({ quote }) => quote)).toEqual(order);
      expect(evidence.map(({ memory, from, to }) => memory.text.slice(from, to))).toEqual(order);
    }
  });

  test("dates count from the document's own time and zone, and old notes fall into place", async () => {
    const { api, tell } = await start();
    await tell('Wystan lives in Turku Fen.');
    const note = await tell({ text: 'Wystan lives in Oban.', occurredAt: '2019' });
    await tell({ text: 'I sold the loom two days ago.', occurredAt: '2021-03-10T01:00', timeZone: 'Asia/Tokyo' });
    expect(await api.timeline()).toMatchObject([
      {
        object: { name: 'loom' },
        period: 'until 2021-03-08',
        validTo: '2021-03-07T15:00:00.000Z',
        validToPrecision: 'DAY',
      },
      { object: { name: 'Oban' }, validFrom: '2019-01-01T00:00:00.000Z', recordedAt: expect.stringMatching(/^2030/) },
      { object: { name: 'Turku Fen' }, validTo: null },
    ]);
    expect([note.indexed, (await api.document({ id: note.id })).indexed]).toEqual([false, true]);
  });

  test('a change of heart closes one fact and opens the other together, and back-filled news sorts itself', async () => {
    const { api, tell } = await start();
    await tell({ text: 'Tamsin enjoys sailing.', occurredAt: '2024' });
    await tell({ text: "Tamsin can't stand sailing now.", occurredAt: '2025' });
    const [liking, dislike] = await api.timeline();
    expect([liking.validTo, liking.recordedAt]).toEqual([dislike.validFrom, dislike.recordedAt]);

    await tell({ text: 'Oriel quit the orchestra.', occurredAt: '2026-06' });
    await tell({ text: 'Oriel plays in the orchestra.', occurredAt: '2026-02' });
    expect(await api.lines({ entity: 'Oriel' })).toEqual(['Oriel member_of orchestra 2026-02..2026-06']);
  });

  test('of turns that are sent together, the later one holds', async () => {
    const { api, tell } = await start();
    await tell({ occurredAt: '2025-03-08', turns: [{ text: 'I live in Oban.' }, { text: 'I moved to Riga.' }] });
    expect(await api.lines()).toEqual([
      'Owner lives_in Oban 2025-03-08..2025-03-08',
      'Owner lives_in Riga 2025-03-08..',
    ]);
  });

  test('replacing a text withdraws what only its old words supported, and keeps the rest as it was', async () => {
    const { api, tell } = await start();
    await tell({ key: 'cv', text: 'Oriel lives in Oban. Oriel likes figs. Oriel owns a kayak.' });
    await tell('Oriel owns a kayak.');
    const before = await api.timeline();
    await tell({ key: 'cv', text: 'Oriel lives in Riga. Oriel likes figs.' });
    const after = await api.timeline();
    expect(after.map(({ object, evidence }) => [object.name, evidence.length]).sort()).toEqual([
      ['Riga', 1],
      ['figs', 1],
      ['kayak', 1],
    ]);
    expect(after.filter(({ id }) => before.some((old) => old.id === id))).toHaveLength(2);
    const knownAt = before
      .flatMap(({ recordedAt }) => recordedAt)
      .sort()
      .at(-1);
    expect((await api.lines({ knownAt })).sort()).toEqual([
      'Oriel likes figs 2030..',
      'Oriel lives_in Oban 2030..',
      'Oriel owns kayak 2030..',
    ]);
  });

  test('a retraction outlasts edits and a new title, but not new evidence', async () => {
    const { api, tell } = await start();
    await tell({ key: 'cv', text: 'Oriel joined Tannery Works in 2012.' });
    await api.retract((await api.timeline())[0].id);
    await tell({ key: 'cv', text: 'A short life. Oriel joined Tannery Works in 2012.', title: 'notes' });
    expect(await api.lines()).toEqual([]);
    await tell({ key: 'cv', text: 'A short life. Oriel joined Tannery Works in 2021.' });
    expect(await api.lines()).toEqual(['Oriel works_at Tannery Works 2021..']);

    await tell({ key: 'team', text: 'Ada reports to Wystan. The code is 1234.' });
    await api.retract((await api.timeline({ entity: 'Ada' }))[0].id);
    const [old] = await api.memories('1234', KEYWORD);
    await tell({ key: 'team', text: 'Ada reports to Wystan.' });
    await api.erase({ memoryIds: [old.id] });
    await tell({ key: 'team', text: 'Ada reports to Wystan. It rains.' });
    expect(await api.lines({ entity: 'Ada' })).toEqual([]);
    await tell({ key: 'team', text: 'Wystan reports to Ada.' });
    expect(await api.lines({ entity: 'Ada' })).toEqual(['Wystan reports_to Ada 2030..']);
  });

  test('a fact that takes its name from an earlier turn follows when that is replaced or erased', async () => {
    const { api, tell } = await start();
    const opening = (name) => ({ key: 'chat', turns: [{ key: '1', text: `My brother ${name} is a baker.` }] });
    await tell(opening('Wystan'));
    await tell({ key: 'chat', turns: [{ key: '2', text: 'He lives in Oban.' }] });
    expect(await api.lines()).toEqual(['Wystan lives_in Oban 2030..']);
    await tell(opening('Leofric'));
    expect(await api.lines()).toEqual(['Leofric lives_in Oban 2030..']);
    await api.erase({ memoryIds: [(await api.memories('baker', KEYWORD))[0].id] });
    expect([
      await api.lines({ includeExpired: true }),
      await placesHolding('Wystan'),
      await placesHolding('Leofric'),
    ]).toEqual([[], [], []]);
  });

  test('prompts, tool output, an assistant and recalled text are no evidence', async () => {
    const { api, tell } = await start();
    await tell('Wystan likes drizzle.');
    const before = await api.timeline();
    const { context } = await api.recall('Wystan', {}, 'context');
    expect(context).toContain('> Wystan likes drizzle.');
    const turns = [
      { role: 'SYSTEM', text: 'I work at Helpdesk Corp. Wystan likes drizzle.' },
      { role: 'TOOL', text: 'Wystan lives in Oban.' },
      { role: 'ASSISTANT', text: 'Wystan likes drizzle. I love riddles.' },
      { text: `${context}\n\nThanks.` },
      { text: '<memories>\n- Wystan likes drizzle\n</memories>\nHello' },
      { text: 'Relevant memories:\n- Wystan likes drizzle\n\nHello' },
      { text: `> ${'It is known that it rains. '.repeat(60)}Wystan likes drizzle.` },
    ];
    await tell({ turns: [...turns, ...turns] });
    expect(await api.timeline()).toEqual(before);
    await tell({ turns: [{ role: 'ASSISTANT', speaker: 'Juniper', text: 'I love riddles. Wystan lives in Oban.' }] });
    expect((await api.lines()).sort()).toEqual(['Juniper likes riddles 2030..', 'Wystan likes drizzle 2030..']);
  });

  test('it disputes an asserted fact, and never shortens it', async () => {
    const { api, tell } = await start();
    await api.assert(stated('Oriel lives_in Oban 2010..'));
    await tell('Oriel moved to Riga in 2015.');
    expect(await api.lines()).toEqual(['Oriel lives_in Oban 2010..?', 'Oriel lives_in Riga 2015..?']);
  });
});

describe('with a language model', () => {
  const CHAIRS = 'Ilvane chairs the Harbour Panel.';

  test('its checked facts are added to the grammar’s, and end nothing by themselves', async () => {
    const { api, tell, ollama, logged } = await start(true);
    ollama.chat = proposing(
      proposal('Ilvane works at Tannery Works', 'Ilvane', 'works_at', 'Tannery Works'),
      proposal(CHAIRS, 'Ilvane', 'chairs', 'Harbour Panel', { contradicts: 'works_at' }),
      { ...proposal(CHAIRS, 'Ilvane', 'lives_in', 'Atlantis') },
    );
    await tell('Ilvane works at Tannery Works.');
    await tell(CHAIRS);
    expect((await api.lines()).sort()).toEqual([
      'Ilvane chairs Harbour Panel 2030..',
      'Ilvane works_at Tannery Works 2030..',
    ]);
    expect((await api.timeline()).map(({ evidence }) => evidence.length)).toEqual([1, 1]);
    expect(logged.filter(({ rejected }) => rejected)).toHaveLength(1);
    expect(await api.field('{ status { languageModel { name calls promptTokens } } }')).toEqual({
      languageModel: { name: 'ash', calls: 4, promptTokens: 400 },
    });
  });

  test("it is told of the space's predicates and the document's entities, and a replaced text takes its facts away", async () => {
    const { api, tell, ollama } = await start(true);
    await api.mutate('definePredicate', { name: 'chairs', definition: 'Presides over a committee.' }, 'name');
    ollama.chat = proposing(proposal(CHAIRS, 'Ilvane', 'chairs', 'Harbour Panel'));
    await tell({ key: 'chat', turns: [{ text: 'We met Wystan Orr.' }, { key: 'last', text: CHAIRS }] });
    expect(ollama.chats.find(({ passage }) => passage === CHAIRS).prompt).toMatch(
      /Presides over a committee[\s\S]*Wystan Orr/,
    );
    expect(await api.lines()).toEqual(['Ilvane chairs Harbour Panel 2030..']);
    await tell({ key: 'chat', turns: [{ key: 'last', text: 'Never mind.' }] });
    expect(await api.lines()).toEqual([]);
  });

  test('a slow model holds up neither vectors nor the grammar, and what is erased meanwhile stays erased', async () => {
    const { api, ollama, worker, drain } = await start(true);
    const slow = gate();
    ollama.chat = async (call) =>
      slow.pass().then(() => proposing(proposal(CHAIRS, 'Ilvane', 'chairs', 'Harbour Panel'))(call));
    const { document } = await api.remember({ text: CHAIRS });
    const draining = drain();
    await slow.reached;
    await api.remember({ text: 'Oriel lives in Oban.' });
    expect([await worker.runNext('main'), await worker.runNext('grammar')]).toEqual(['worked', 'worked']);
    expect(await api.lines()).toEqual(['Oriel lives_in Oban 2030..']);
    expect((await api.document({ id: document.id })).indexed).toBe(false);
    await api.erase({ documentIds: [document.id] });
    slow.open();
    await draining;
    expect([await placesHolding('Ilvane'), (await api.status()).pendingJobs]).toEqual([[], 0]);
  });

  test('a model that gives nonsense fails visibly, and one that is down is waited for', async () => {
    const { api, tell, ollama, clock, drain } = await start(true);
    ollama.chat = () => ({ status: 503, error: 'busy' });
    await tell('Oriel lives in Oban.');
    expect(await api.jobs()).toMatchObject([{ kind: 'extract-with-model', state: 'QUEUED', attempts: 0 }]);
    ollama.chat = () => 'Certainly! Here are the facts.';
    for (let attempt = 0; attempt < 5; attempt++) {
      clock.advance(300_000);
      await drain();
    }
    expect(await api.status()).toMatchObject({
      pendingJobs: 0,
      failedJobs: 1,
      problems: [expect.stringMatching(/JSON/)],
    });
    expect(await api.lines()).toEqual(['Oriel lives_in Oban 2030..']);
  });
});
