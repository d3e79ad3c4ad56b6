// A dream whose language model fails, runs out of tokens, or is overtaken by a change while it thinks.
import { expect, test } from 'vitest';
import { stated } from '../support/api.ts';
import { chat, dream, LAUNCH, readDream, startDream, textsOf, written } from '../support/dream.ts';
import { indexOf, startScripted } from '../support/dream-script.ts';
import { gate } from '../support/loopback.ts';
import { placesHolding } from '../support/reverie.ts';

const REM = '(phases: [REM])';
const NO_TOKENS = '(phases: [REM], tokens: 0)';
const STORY = 'Legal rejected the consent form for the launch.';
const CRASH = { status: 500, error: 'the runner crashed' };
const summary = (text) => ({ text, title: '', keywords: [], importance: 5 });

test.for([
  ['is down', { status: 503, error: 'no runner' }],
  ['answers in prose', 'I am only a small model.'],
])('when the model %s, rules do the work, the dream says so, and a later one asks again', async ([, reply]) => {
  const reverie = await startScripted({ summarise: () => summary(STORY) });
  const { api, ollama, drain } = reverie;
  await api.rememberAll(LAUNCH);
  await drain();
  const { chat: working } = ollama;
  ollama.chat = () => reply;
  const { state, passes } = await dream(reverie, REM);
  expect([state, passes.propositions]).toMatchObject([
    'FAILED',
    { state: 'FAILED', reason: expect.stringContaining('The rest was done without it.') },
  ]);
  expect(await written(api, 'THEME')).toMatchObject([{ author: null }]);
  expect(await textsOf(api, 'STATEMENT')).toHaveLength(4);
  ollama.chat = working;
  expect((await dream(reverie, REM)).state).toBe('SUCCEEDED');
  expect(await written(api, 'THEME')).toMatchObject([{ author: 'ash', text: expect.stringContaining(`\n${STORY}`) }]);
});

test('a dream keeps to its tokens, and with none it asks nothing', async () => {
  const reverie = await startScripted();
  await reverie.api.rememberAll(LAUNCH);
  const none = await dream(reverie, NO_TOKENS);
  expect([none.state, reverie.asked().length, none.changed.themes]).toEqual([
    'SUCCEEDED',
    0,
    { 'memories written': 1 },
  ]);
  expect(none.passes.themes.reason).toContain('budget ran out');
  // A call that has begun is paid for in full, and each costs 110.
  const { tokens } = await dream(reverie, '(phases: [REM], tokens: 300)');
  expect(tokens).toBe(330);
});

test('with no tokens and nothing to weigh, no budget is said to have run out', async () => {
  const reverie = await startScripted();
  await reverie.api.assert(stated('Edda works_at Acme'));
  expect((await dream(reverie, '(tokens: 0)')).passes.consolidate.reason).toBeNull();
});

test('an answer that took the last tokens is not paid for again', async () => {
  const reverie = await startScripted();
  await reverie.api.assert(stated('Edda toils_for Acme'));
  for (let dreams = 0; dreams < 3; dreams++) await dream(reverie, '(tokens: 100)');
  expect(reverie.asked('predicate')).toHaveLength(1);
});

test('a failed call is no sign that documents raise no questions', async () => {
  let calls = 0;
  const reverie = await startScripted({ foresee: () => (++calls === 3 ? CRASH : undefined) });
  await reverie.api.rememberAll(Array.from({ length: 6 }, (_, n) => ({ text: `Shelf ${n} is bare.` })));
  await dream(reverie, REM);
  expect(calls).toBe(4);
});

async function withMuchToReflectOn(setback = () => undefined) {
  const reverie = await startScripted({
    wonder: () => ({ questions: ['Why does Sefa avoid the ferry?', 'What does Sefa never eat?'] }),
    insight: (asked) =>
      setback() ?? {
        text: 'Sefa avoids the ferry and never sails.',
        cited: [indexOf('avoid the ferry', asked), indexOf('never sail', asked)],
        importance: 8,
      },
  });
  const diet = Array.from({ length: 22 }, (_, n) => chat(`diet ${n}`, '2024-03-04', `Sefa: I never eat ${n}.`));
  await reverie.api.rememberAll([
    chat('a', '2024-03-04', 'Sefa: I avoid the ferry.', 'Sefa: I never sail by ferry.'),
    ...diet,
  ]);
  return reverie;
}

test('a reflection with one failed call is made again', async () => {
  const setbacks = [CRASH];
  const reverie = await withMuchToReflectOn(() => setbacks.shift());
  await dream(reverie, REM);
  await dream(reverie, REM);
  expect([reverie.asked('wonder').length, reverie.asked('insight').length]).toEqual([2, 4]);
  expect(await textsOf(reverie.api, 'INSIGHT')).toContain('Sefa avoids the ferry and never sails.');
});

test('a reflection that has begun is finished, however few tokens are left', async () => {
  const reverie = await withMuchToReflectOn();
  for (let dreams = 0; dreams < 80 && reverie.asked('wonder').length === 0; dreams++)
    await dream(reverie, '(phases: [REM], tokens: 100)');
  expect([reverie.asked('wonder').length, reverie.asked('insight').length]).toEqual([1, 2]);
  expect(await textsOf(reverie.api, 'INSIGHT')).toContain('Sefa avoids the ferry and never sails.');
});

test('statements that the model failed to compare are put to it again, and weighed only once', async () => {
  let down = true;
  const reverie = await startScripted({
    restate: (asked) => ({
      statements: [{ text: asked.includes('have got') ? 'Sefa is keeping bees.' : 'Sefa keeps bees.', importance: 4 }],
    }),
    reconcile: () => (down ? { status: 503, error: 'no runner' } : { verdict: { action: 'NOOP', index: 0 } }),
  });
  const { api } = reverie;
  await api.rememberAll([
    chat('a', '2024-03-04', 'Sefa: I keep bees these days.'),
    chat('b', '2024-04-04', 'Sefa: I have got bees and keep them.'),
  ]);
  expect((await dream(reverie, REM)).passes.consolidate.state).toBe('FAILED');
  const [, first] = await written(api, 'STATEMENT');
  expect(first.text).toBe('Sefa keeps bees.');
  down = false;
  expect((await dream(reverie, REM)).changed).toEqual({ consolidate: { 'memories folded': 1 } });
  expect(await written(api, 'STATEMENT')).toEqual([first]);
});

test('a summary that was erased by name stays away when the model has its turn', async () => {
  const reverie = await startScripted({ summarise: () => summary(STORY) });
  const { api } = reverie;
  await api.rememberAll(LAUNCH);
  await dream(reverie, NO_TOKENS);
  const [{ id }] = await written(api, 'THEME');
  await api.erase({ memoryIds: [id] });
  await dream(reverie, REM);
  expect([await written(api, 'THEME'), await written(api, 'WEEK')]).toMatchObject([[], [{ author: 'ash' }]]);
});

test.for([
  ['its source is erased', (api) => api.erase({ documentKeys: ['march 6'] })],
  [
    'its source is replaced',
    (api) => api.remember({ key: 'march 6', turns: [{ key: 'march 6 0', speaker: 'Pell', text: 'All is well.' }] }),
  ],
  ['its dream is cancelled', (api, id) => api.mutate('cancelDream', { id }, 'id')],
])('a reply that arrives once %s is not stored', async ([how, overtake]) => {
  const slow = gate();
  const reverie = await startScripted({
    summarise: (asked) => (asked.includes('this theme') ? slow.pass().then(() => summary(STORY)) : undefined),
  });
  const { api, drain } = reverie;
  await api.rememberAll(LAUNCH);
  const id = await startDream(api, REM);
  const draining = drain();
  await slow.reached;
  await overtake(api, id);
  slow.open();
  await draining;
  expect([(await readDream(api, id)).state, await placesHolding(STORY)]).toEqual([
    how.endsWith('cancelled') ? 'CANCELLED' : 'SUCCEEDED',
    [],
  ]);
});
