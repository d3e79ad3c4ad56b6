import { expect, onTestFinished, test, vi } from 'vitest';
import { Graph } from '../../src/graph/graph.ts';
import { KEYWORD } from '../support/api.ts';
import { gate } from '../support/loopback.ts';
import { startOllama } from '../support/ollama.ts';
import { graph, startReverie } from '../support/reverie.ts';

const start = async (flags) => startReverie({ ...(await startOllama()).flags(), ...flags });
/** About 0.7 MB in memory. */
const bulk = (mark) => ({
  turns: Array.from({ length: 45 }, (_, turn) => ({
    text: Array.from({ length: 100 }, (__, word) => `${mark}${turn}x${word}`).join(' '),
  })),
});

test("a server's ranking follows what another writes, retags, replaces and erases", async () => {
  const [reader, writer] = [await start(), await start()];
  const seen = (filter) => reader.api.texts('heron', { ...KEYWORD, filter });
  await writer.api.remember({ key: 'a', text: 'A heron.' });
  expect(await seen()).toEqual(['A heron.']);
  await writer.api.remember({ key: 'a', text: 'A heron.', tags: ['bird'] });
  expect([await seen({ tags: ['bird'] }), await seen({ notTags: ['bird'] })]).toEqual([['A heron.'], []]);
  await writer.api.remember({ key: 'a', text: 'One heron.' });
  expect([await seen(), await seen({ states: ['SUPERSEDED'] })]).toEqual([['One heron.'], ['A heron.']]);
  await writer.api.erase({ documentKeys: ['a'] });
  expect([await seen(), reader.engine.corpora.bytes]).toEqual([[], 0]);
});

test('an erasure clears its words from memory without waiting for a recall, and so does an erased heading', async () => {
  const { api, drain, engine } = await start();
  await api.remember({ key: 'a', text: `# Zanzibar\n\n${'Plans. '.repeat(130)}\n\n${'Figs. '.repeat(130)}` });
  const heading = (await api.memories('Zanzibar', KEYWORD)).find(({ text }) => text.includes('Zanzibar'));
  const before = engine.corpora.bytes;
  await api.erase({ memoryIds: [heading.id] });
  await drain();
  expect(engine.corpora.bytes).toBeLessThan(before);
  expect(await api.texts('Zanzibar', KEYWORD)).toEqual([]);
  expect(await api.texts('figs', KEYWORD)).not.toEqual([]);
});

test('the rest of a commit that showed only in part is read next time', async () => {
  const { api } = await start();
  await api.rememberAll([{ text: 'A heron.' }, { text: 'A grey heron.' }]);
  const grey = "MATCH (m:Memory {text: 'A grey heron.'})";
  await graph.runText(`${grey} SET m.hidden = m.revision, m.revision = null`);
  expect(await api.texts('heron', KEYWORD)).toEqual(['A heron.']);
  await graph.runText(`${grey} SET m.revision = m.hidden`);
  expect(await api.texts('heron', KEYWORD)).toEqual(['A heron.', 'A grey heron.']);
});

test("what other spaces hold doesn't change a score", async () => {
  const { api, inSpace } = await start();
  await api.rememberAll([{ text: 'A heron by the weir.' }, { text: 'The weir is low.' }]);
  const scores = () => api.recall('heron weir', KEYWORD, 'hits { score }');
  const alone = await scores();
  await inSpace('other').remember({ turns: Array.from({ length: 30 }, () => ({ text: 'heron' })) });
  expect(await scores()).toEqual(alone);
});

test('spaces share the budget, and one that exceeds it is ranked from its best matches, with a notice', async () => {
  const { api, inSpace, engine } = await start({ rankingMemoryMb: 1 });
  const found = (space, word) => space.recall(word, { ...KEYWORD, limit: 1 }, 'notices hits { memory { text } }');
  const hitWith = (word) => [{ memory: { text: expect.stringContaining(word) } }];
  await Promise.all([api.remember(bulk('a')), inSpace('other').remember(bulk('b'))]);
  for (const [space, word] of [
    [api, 'a7x7'],
    [inSpace('other'), 'b7x7'],
    [api, 'a8x8'],
  ]) {
    expect(await found(space, word)).toEqual({ notices: [], hits: hitWith(word) });
    expect(engine.corpora.bytes).toBeLessThanOrEqual(2 ** 20);
  }

  await api.remember({ key: 'more', ...bulk('c') });
  expect(await found(api, 'c7x7')).toEqual({
    notices: [expect.stringMatching(/best matches.*REVERIE_RANKING_MEMORY_MB/)],
    hits: hitWith('c7x7'),
  });
  await api.erase({ documentKeys: ['more'] });
  expect(await found(api, 'a7x7')).toEqual({ notices: [], hits: hitWith('a7x7') });
});

test("recall doesn't wait long for a space to be read", async () => {
  const { api, clock, drain } = await start();
  await api.remember({ text: 'A heron.' });
  const reading = gate();
  const { run } = Graph.prototype;
  const slow = vi.spyOn(Graph.prototype, 'run').mockImplementation(async function (name, parameters) {
    if (name === 'corpus/revisions') await reading.pass();
    return run.call(this, name, parameters);
  });
  onTestFinished(() => slow.mockRestore());
  const answer = api.recall('heron', KEYWORD);
  await reading.reached;
  clock.advance(5_000);
  expect(await answer).toMatchObject({ hits: [{ rank: 1 }], notices: [expect.stringMatching(/still being read/)] });
  reading.open();
  await drain();
  expect(await api.recall('heron', KEYWORD)).toMatchObject({ hits: [{ rank: 1 }], notices: [] });
});
