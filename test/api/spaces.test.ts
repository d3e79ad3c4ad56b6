import { describe, expect, test } from 'vitest';
import { KEYWORD, refusal, VECTOR } from '../support/api.ts';
import { fillSpace, probeOf } from '../support/life.ts';
import { gate } from '../support/loopback.ts';
import { holding, startOllama } from '../support/ollama.ts';
import { dumpStores, graph, STORES, startReverie } from '../support/reverie.ts';

describe.for(STORES)('with the $store store', ({ flags, absent }) => {
  const start = async (ollama) => startReverie({ ...(ollama ?? (await startOllama())).flags(), ...flags });

  test.skipIf(absent)("each signal finds its own space's memory, and only that", async () => {
    const { inSpace, drain } = await start();
    const spaces = ['north', 'north-2', 'North', 'auth0|123', '*', '")OR(', '__proto__'];
    for (const space of spaces) await inSpace(space).remember({ key: 'same', text: `A heron in ${space}` });
    await drain();
    for (const space of spaces) {
      for (const signal of [KEYWORD, VECTOR])
        expect(await inSpace(space).texts('heron', signal)).toEqual([`A heron in ${space}`]);
    }
  });

  test.skipIf(absent)('no space means the default one, and an empty one is an error, in every signal', async () => {
    const { inSpace, drain } = await start();
    await inSpace('default').remember({ text: 'The default heron' });
    await inSpace('other').remember({ text: 'The other heron' });
    await drain();
    for (const signal of [KEYWORD, VECTOR]) {
      expect(await inSpace(undefined).texts('heron', signal)).toEqual(['The default heron']);
      for (const name of ['', 'two words', 'é', 'x'.repeat(201)]) {
        await expect(inSpace(name).texts('heron', signal)).rejects.toMatchObject(
          refusal('BAD_USER_INPUT', /^Reverie-Space must be/),
        );
      }
    }
  });

  test.skipIf(absent)('interleaved writes, whose jobs finish out of order, each stay in their space', async () => {
    const ollama = await startOllama();
    const { inSpace, drain } = await start(ollama);
    const slow = gate();
    ollama.before = (call) => (holding('ash 0')(call) ? slow.pass() : undefined);
    const notes = (space) => Array.from({ length: 20 }, (_, n) => `note ${space} ${n}`);
    await Promise.all(
      notes('ash').flatMap((text) => [
        inSpace('ash').remember({ text }),
        inSpace('birch').remember({ text: text.replace('ash', 'birch') }),
      ]),
    );
    const heldUp = drain();
    await slow.reached;
    await Promise.all([drain(), drain(), drain()]);
    slow.open();
    await heldUp;
    for (const space of ['ash', 'birch']) {
      expect(await inSpace(space).status()).toMatchObject({ documents: 20, pendingJobs: 0, problems: [] });
      for (const signal of [KEYWORD, VECTOR])
        expect((await inSpace(space).texts('note', { ...signal, limit: 50 })).sort()).toEqual(notes(space).sort());
    }
  });

  test.skipIf(absent)("metadata can't move a document to another space", async () => {
    const { inSpace, drain } = await start();
    const metadata = { space: 'birch', id: 'x', expiredAt: 0 };
    const { document } = await inSpace('ash').remember({ key: 'k', text: 'A heron' });
    await inSpace('ash').remember({ key: 'k', metadata });
    await drain();
    expect(await inSpace('birch').texts('heron')).toEqual([]);
    expect(await inSpace('ash').memories('heron', VECTOR)).toMatchObject([{ document: { id: document.id, metadata } }]);
  });
});

test("another space's ids don't exist, and only a write creates a space", async () => {
  const { inSpace } = await startReverie();
  const { document } = await inSpace('ash').remember({ key: 'k', text: 'A heron' });
  const [memory] = await inSpace('ash').memories('heron');
  await inSpace('birch').remember({ text: 'A crane' });
  for (const api of [inSpace('birch'), inSpace('unwritten')]) {
    expect(await api.document({ id: document.id })).toBeNull();
    expect(await api.erase({ documentIds: [document.id], documentKeys: ['k'], memoryIds: [memory.id] })).toEqual({
      documents: 0,
      memories: 0,
    });
    expect(await api.texts('heron')).toEqual([]);
  }
  expect(await inSpace('ash').texts('heron')).toEqual(['A heron']);
  expect(await graph.runText('MATCH (s:Space) RETURN s.space AS name ORDER BY name')).toEqual([
    { name: 'ash' },
    { name: 'birch' },
  ]);
});

test('a renamed space answers as it did, under the new name alone, and replaces nothing', async () => {
  const reverie = await startReverie((await startOllama()).flags());
  const { api, inSpace, drain } = reverie;
  const probe = probeOf((await fillSpace(reverie)).before);
  const before = await api.request(probe);
  const rename = (to) => api.field(`mutation { renameSpace(to: "${to}") }`);
  await inSpace('taken').remember({ text: 'A heron.' });
  await expect(rename('taken')).rejects.toMatchObject(refusal('CONFLICT', "isn't empty"));
  expect([await rename('moved'), await rename('again')]).toEqual([true, false]);
  await drain();
  const moved = inSpace('moved');
  expect((await moved.audit())[0].action).toBe('RENAME_SPACE');
  expect(await moved.request(probe)).toEqual(before);
  expect((await moved.remember({ key: 'pin', text: 'The safe opens with 4412.' })).outcome).toBe('ERASED');
  expect((await dumpStores()).filter(({ properties }) => properties.space === 'test')).toEqual([]);
  expect((await api.doctor()).differences).toEqual([]);
});
