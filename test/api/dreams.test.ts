// A dream's life: starting, watching, budgets, crashes, and what recall makes of it.

import { expect, onTestFinished, test, vi } from 'vitest';
import { dreamsOf } from '../../src/graph/dreams.ts';
import { defaultSettings } from '../../src/settings/read.ts';
import { KEYWORD, refusal } from '../support/api.ts';
import { chat, dream, LAUNCH, readDream, startDream, subscribe, textsOf, written } from '../support/dream.ts';
import { gate } from '../support/loopback.ts';
import { holding, startOllama } from '../support/ollama.ts';
import { dumpStores, graph, placesHolding, placesNaming, startReverie } from '../support/reverie.ts';

const MINUTE = 60_000;
const BROAD = 'What has been going on with the launch?';

async function start(flags, clock) {
  const ollama = await startOllama();
  const reverie = await startReverie({ ...ollama.flags(), ...flags }, clock);
  await reverie.api.rememberAll(LAUNCH);
  await reverie.drain();
  return { ...reverie, ollama };
}

/** Starts a dream, and holds it while it embeds the launch's story, which is stored by then. */
async function heldDream(reverie) {
  const slow = gate();
  reverie.ollama.before = (call) => (holding('Launch (')(call) ? slow.pass() : undefined);
  const id = await startDream(reverie.api);
  const draining = reverie.drain();
  await slow.reached;
  reverie.ollama.before = () => undefined;
  return { id, goOn: () => Promise.resolve(slow.open()).then(() => draining) };
}

const contents = async () => (await dumpStores()).filter(({ label }) => !['Dream', 'Space'].includes(label));
const allWritten = async (api) =>
  (await api.field('{ memories(where: {NOT: {kind: {eq: PASSAGE}}, state: {in: [ACTIVE, SUPERSEDED]}}) { text } }'))
    .map(({ text }) => text)
    .sort();

test('a summary leads on a broad question, stays out of a narrow one, and is hidden once a source is replaced', async () => {
  const reverie = await start();
  const { api, clock } = reverie;
  const narrow = () => api.texts('Who rejected the consent form for the launch?');
  const before = await narrow();
  await dream(reverie);
  expect(await narrow()).toEqual(before);
  const { hits, context } = await api.recall(
    BROAD,
    {},
    'context hits { score signals { contribution } memory { id kind text } }',
  );
  expect(hits.slice(0, 2).map(({ memory }) => memory.kind)).toEqual(['SUMMARY', 'PASSAGE']);
  expect(hits[0].score).toBeGreaterThan(hits[1].score);
  expect(hits[0].signals.reduce((sum, { contribution }) => sum + contribution, 0)).toBeCloseTo(hits[0].score);
  expect(context).toContain(`[${hits[0].memory.id.slice(0, 8)}] summary, up to 2024-03-19\n> Launch (`);
  expect((await api.texts('What happened in March 2024?'))[0]).toMatch(/^March 2024\n/);

  const quotesLegal = async (input) =>
    (await api.memories(BROAD, input)).some(({ kind, text }) => kind !== 'PASSAGE' && text.includes('Legal'));
  expect(await quotesLegal({ filter: { notDocumentKeys: ['march 6'] } })).toBe(false);
  expect(await quotesLegal({ validAt: '2024-03-05' })).toBe(false);
  expect(await reverie.inSpace('other').texts(BROAD, { filter: { kinds: ['SUMMARY'] } })).toEqual([]);
  clock.advance(2 * MINUTE);
  await api.remember(chat('march 6', '2024-03-06', 'Pell: Finance approved the budget for the launch.'));
  expect(await quotesLegal({ filter: { kinds: ['SUMMARY', 'PROPOSITION'] } })).toBe(false);
  expect(await quotesLegal({ knownAt: '2030-01-01T00:01:00Z' })).toBe(true);
  await dream(reverie);
  expect((await api.texts(BROAD))[0]).toMatch(/^Launch \(.*Finance approved/s);
});

test('a second dream writes nothing, and the list shows what the first did', async () => {
  const reverie = await start();
  const first = await dream(reverie);
  const [before, embedded] = [await contents(), reverie.ollama.embedded().length];
  const second = await dream(reverie);
  expect(second).toMatchObject({ state: 'SUCCEEDED', changed: {} });
  expect([second.changed, await contents(), reverie.ollama.embedded().length]).toEqual([{}, before, embedded]);
  expect(second.passes.reflect).toMatchObject({ state: 'SKIPPED', reason: expect.stringContaining('language model') });
  const dreams = await reverie.api.field('{ dreams { id passes { name changes memories { title } } } }');
  expect(dreams.map(({ id }) => id)).toEqual([second.id, first.id]);
  expect(dreams[1].passes).toContainEqual({ name: 'themes', changes: 1, memories: [{ title: 'Launch' }] });
  expect(await reverie.inSpace('other').field(`{ dream(id: "${first.id}") { id } }`)).toBeNull();
});

test('progress reaches a late subscriber and one on another server, and a stalled one holds up nothing', async () => {
  const reverie = await start();
  const { url, clock, engine, ollama } = reverie;
  const elsewhere = await startReverie(ollama.flags(), clock);
  const { id, goOn } = await heldDream(reverie);
  const query = `subscription { dreamProgress(id: "${id}") { state progress passes { name state } } }`;
  const [late, remote, stalled] = [subscribe(url, query), subscribe(elsewhere.url, query), subscribe(url, query)];
  for (const events of [late, remote, stalled]) {
    const { state, passes } = (await events.next()).value.data.dreamProgress;
    expect([state, passes.find((pass) => pass.state === 'RUNNING').name]).toEqual(['RUNNING', 'themes']);
  }
  await goOn();
  const rest = async (events) => {
    const states = [];
    for await (const { data } of events) states.push(data.dreamProgress);
    return states;
  };
  const seen = await rest(late);
  expect(seen.map(({ progress }) => progress)).toEqual(seen.map(({ progress }) => progress).sort((a, b) => a - b));
  expect([seen.length > 1, seen.at(-1)]).toMatchObject([true, { state: 'SUCCEEDED', progress: 1 }]);
  clock.advance(1_000);
  expect(await rest(remote)).toMatchObject([{ state: 'SUCCEEDED' }]);
  expect(await rest(subscribe(url, query))).toMatchObject([{ state: 'SUCCEEDED' }]);
  await expect.poll(() => engine.graph.commits.listenerCount(dreamsOf('test'))).toBe(0);
  const { errors } = (await subscribe(url, query, 'other').next()).value;
  expect(errors).toMatchObject([{ extensions: { code: 'NOT_FOUND' } }]);
});

test('a cancelled dream keeps what it wrote, writes no more, and the next does the rest', async () => {
  const reverie = await start();
  const { api } = reverie;
  const { id, goOn } = await heldDream(reverie);
  const [queued, joined] = [await startDream(api, '(phases: [NREM])'), await startDream(api, '(phases: [REM])')];
  expect([joined, (await readDream(api, queued)).passes]).toMatchObject([queued, { decay: {}, themes: {} }]);
  for (const one of [id, queued])
    expect(await api.mutate('cancelDream', { id: one }, 'state')).toEqual({ state: 'CANCELLED' });
  await goOn();
  expect(await readDream(api, id)).toMatchObject({ state: 'CANCELLED', passes: { digests: { state: 'CANCELLED' } } });
  expect([(await textsOf(api, 'THEME')).length, await textsOf(api, 'MONTH')]).toEqual([1, []]);
  expect(Object.keys((await dream(reverie)).changed)).toEqual(['digests', 'propositions']);

  await expect(api.mutate('cancelDream', { id: 'none' }, 'id')).rejects.toMatchObject(refusal('NOT_FOUND', 'no dream'));
  for (const [args, cause] of [
    ['phases: []', 'phases is empty'],
    ['seconds: 0', 'seconds is 0'],
    ['tokens: -1', 'tokens is -1'],
  ])
    await expect(startDream(api, `(${args})`)).rejects.toMatchObject(refusal('BAD_USER_INPUT', cause));
});

test('when its worker dies, another finishes the dream, with nothing doubled and nothing left unembedded', async () => {
  const reverie = await start();
  const { api, ollama, clock } = reverie;
  const { id, goOn } = await heldDream(reverie);
  // The first worker still hangs, and its lease is made to look as old as a dead one's.
  await graph.runText("MATCH (j:Job {lane: 'dream'}) SET j.dueAt = datetime('2020-01-01')");
  await (await startReverie(ollama.flags(), clock)).drain();
  const finished = await readDream(api, id);
  expect([finished.state, finished.changed.themes]).toEqual(['SUCCEEDED', { 'memories written': 1 }]);
  expect((await api.texts('consent launch', { signals: ['VECTOR'], filter: { kinds: ['SUMMARY'] } })).join()).toContain(
    'Launch (',
  );
  await goOn();

  const calm = reverie.inSpace('calm');
  await calm.rememberAll(LAUNCH);
  await dream({ ...reverie, api: calm });
  expect([await readDream(api, id), await allWritten(api)]).toEqual([finished, await allWritten(calm)]);
});

test('a dream in flight brings back nothing that is erased meanwhile', async () => {
  const reverie = await start();
  const { api, drain } = reverie;
  const { id, goOn } = await heldDream(reverie);
  const [{ id: storyId }] = await written(api, 'THEME');
  expect(await api.erase({ documentKeys: ['march 6'] }, 'derived')).toEqual({ derived: 1 });
  await goOn();
  await drain();
  expect([(await readDream(api, id)).state, await placesHolding('consent')]).toEqual(['SUCCEEDED', []]);
  expect(await placesNaming(storyId)).toEqual([]);
});

test('a summary that is erased by name is not written again', async () => {
  const reverie = await start();
  await dream(reverie, '(phases: [REM])');
  const [{ id }] = await reverie.api.memories(BROAD, KEYWORD);
  expect(await reverie.api.erase({ memoryIds: [id] }, 'memories derived')).toEqual({ memories: 0, derived: 1 });
  expect((await dream(reverie, '(phases: [REM])')).changed).toEqual({});
  expect([await textsOf(reverie.api, 'THEME'), await placesNaming(id)]).toEqual([[], []]);
});

test('a pass that fails is reported, and the others still run', async () => {
  const reverie = await start();
  const { graph: served } = reverie.engine;
  const run = served.run.bind(served);
  const spy = vi
    .spyOn(served, 'run')
    .mockImplementation((name, parameters) =>
      name === 'memories/recurring-topics' ? Promise.reject(new Error('a secret fault')) : run(name, parameters),
    );
  onTestFinished(() => spy.mockRestore());
  const { state, passes, changed } = await dream(reverie, '(phases: [REM])');
  expect([state, passes.themes.state, changed.digests]).toEqual(['FAILED', 'FAILED', { 'memories written': 3 }]);
  const { id } = reverie.logged.find(({ pass }) => pass === 'themes');
  expect(passes.themes.reason).toBe(`Internal error. The server's log has it under ${id}.`);
});

test('with too little time the hottest material goes first, and a later dream goes on by itself', async () => {
  const ollama = await startOllama();
  const reverie = await startReverie(ollama.flags());
  const { api, clock, scheduler, drain } = reverie;
  const turns = Array.from({ length: 40 }, (_, n) => `Sefa: I sold ${n} crates of pears.`);
  await api.rememberAll([chat('sales', '2024-03-04', ...turns, 'Pell: I mended the lighthouse lamp.')]);
  await drain();
  await api.texts('lighthouse', { limit: 1, track: true });
  clock.advance(1_000);
  ollama.before = (call) => void (holding('Sefa: I sold')(call) && call.input.length > 8 && clock.advance(MINUTE));
  const { state, passes } = await dream(reverie, '(phases: [REM], seconds: 30)');
  ollama.before = () => undefined;
  expect([state, passes.propositions.reason]).toEqual([
    'SUCCEEDED',
    expect.stringContaining('ran out with 9 of 41 left'),
  ]);
  expect(passes.consolidate).toMatchObject({ state: 'SKIPPED', reason: "The dream's time ran out." });
  expect(await textsOf(api, 'STATEMENT')).toContain('Pell: I mended the lighthouse lamp.');

  clock.advance(61 * MINUTE);
  await scheduler.check();
  await drain();
  expect(await textsOf(api, 'STATEMENT')).toHaveLength(41);
});

test('an idle space that has changed dreams by itself, lightly at first', async () => {
  const { api, clock, scheduler, drain } = await start();
  async function dreamsAfter(ms) {
    clock.advance(ms);
    await scheduler.check();
    await drain();
    return (await api.field('{ dreams { trigger passes { phase } } }')).map(
      ({ trigger, passes }) => `${trigger} ${passes.at(-1).phase}`,
    );
  }
  expect(await dreamsAfter(MINUTE / 2)).toEqual([]);
  await api.texts('launch');
  expect(await dreamsAfter(0.75 * MINUTE)).toEqual([]);
  expect(await dreamsAfter(MINUTE)).toEqual(['IDLE NREM']);
  // Six passages are too few to hurry for.
  expect(await dreamsAfter(10 * MINUTE)).toEqual(['IDLE NREM']);
  expect(await dreamsAfter(60 * MINUTE)).toEqual(['IDLE REM', 'IDLE NREM']);
  expect(await dreamsAfter(600 * MINUTE)).toHaveLength(2);
  await api.remember(chat('more', '2024-04-01', ...Array.from({ length: 10 }, (_, n) => `Sefa: Note ${n}`)));
  await drain();
  expect(await dreamsAfter(6 * MINUTE)).toEqual(['IDLE REM', 'IDLE REM', 'IDLE NREM']);
});

test.for([true, false])('autoDream: %s decides whether the scheduler is started', async (autoDream) => {
  const { scheduler, worker, startBackground } = await startReverie({ autoDream });
  const [watching] = [scheduler, worker].map((part) => vi.spyOn(part, 'start').mockReturnValue());
  startBackground();
  expect(watching).toHaveBeenCalledTimes(Number(autoDream));
});

test('by default, a dream skips the passes whose output a default recall never reads', async () => {
  const reverie = await startReverie({ dreamStatements: defaultSettings().dreamStatements });
  const { api, drain } = reverie;
  await api.remember({ text: 'Priya works at Acme. She bought a kiln from Omar last week.' });
  await drain();
  await dream(reverie);
  const [{ passes }] = await api.field('{ dreams { passes { name state reason } } }');
  expect(passes.filter(({ reason }) => reason?.includes('REVERIE_DREAM_STATEMENTS'))).toMatchObject(
    ['anticipate', 'contextualise', 'propositions'].map((name) => ({ name, state: 'SKIPPED' })),
  );
  expect(await api.field('{ memories(where: {kind: {in: [PROPOSITION, ANSWER]}}) { id } }')).toEqual([]);
});
