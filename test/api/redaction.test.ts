import { describe, expect, test } from 'vitest';
import { KEYWORD, stated } from '../support/api.ts';
import { dream } from '../support/dream.ts';
import { keeperOf } from '../support/kept.ts';
import { startOllama } from '../support/ollama.ts';
import { dumpStores, placesHolding, STORES, startReverie } from '../support/reverie.ts';

const MINUTES = {
  key: 'calls/zorvath-quill.md',
  title: 'Kiln plans',
  text: '# Firing\nWe fire on Tuesday.\n\n# People\nZorvath Quill lives in Oban. The ferry was late.',
  tags: ['ZorvathQuill', 'with-zorvath', 'kiln'],
  metadata: { attendees: ['Zorvath Quill', 'Pell'], room: 4 },
};

async function start(flags) {
  const reverie = await startReverie({ ...(await startOllama()).flags(), ...flags });
  const { api, drain } = reverie;
  await api.remember({ ...MINUTES, tags: ['quill, zorvath'] });
  await api.remember(MINUTES).then(drain);
  const { id } = await api.entity('Zorvath Quill');
  return { ...reverie, ...keeperOf(api), target: { entityIds: [id] } };
}

describe.for(STORES)('with the $store store', ({ flags, absent }) => {
  test.skipIf(absent)('an erased name leaves all that stays, as the preview showed, and the rest is kept', async () => {
    const reverie = await start(flags);
    const { api, drain, target, checkpoint, editBlock, blocks } = reverie;
    await api.assert(stated('Omar works_at Acme 2020', { detail: 'deputy to Zorvath Quill' }));
    await checkpoint({ session: 'kiln', task: 'Send Zorvath Quill the rota', files: ['rota.csv'] });
    await editBlock({ name: 'user', version: 0, text: 'Shares a studio with Zorvath Quill. Allergic to quince.' });
    await api.request('mutation { defineCategory(name: "Studio", description: "Work with Zorvath Quill") { name } }');
    await dream(reverie);

    const before = await dumpStores();
    const { redactions } = await api.erase({ ...target, dryRun: true }, 'redactions { place before after }');
    expect(await dumpStores()).toEqual(before);
    expect(new Set(redactions.map(({ place }) => place))).toEqual(
      new Set(['KEY', 'TAG', 'METADATA', 'DETAIL', 'CHECKPOINT', 'CORE_BLOCK', 'DEFINITION']),
    );
    expect(redactions).toContainEqual({ place: 'TAG', before: 'with-zorvath', after: 'with-[erased]' });

    expect(redactions).toContainEqual({
      place: 'METADATA',
      before: 'attendees.0: "Zorvath Quill"',
      after: 'attendees.0: "[erased]"',
    });

    const done = await api.erase(target, 'redacted redactions { before }');
    expect(done).toEqual({ redacted: redactions.length, redactions: redactions.map(() => ({ before: null })) });
    await drain();
    expect(await placesHolding('zorv')).toEqual([]);
    expect(await api.document({ key: MINUTES.key })).toMatchObject({
      key: redactions.find(({ place }) => place === 'KEY').after,
      tags: ['with-[erased]', 'kiln'],
      metadata: { attendees: ['[erased]', 'Pell'], room: 4 },
    });
    expect(await api.lines({ includeExpired: true })).toEqual(['Omar works_at Acme (deputy to [erased]) 2020..']);
    expect((await blocks()).user.text).toBe('Allergic to quince.');
    expect(await api.field('{ checkpoint(session: "kiln") { task files } }')).toEqual({
      task: 'Send [erased] the rota',
      files: ['rota.csv'],
    });
    expect(await api.texts('fire', { filter: { tags: ['with-[erased]'] } })).toHaveLength(1);
    expect((await api.doctor()).differences).toEqual([]);
  });
});

test('a write under the original key is recognised, and brings nothing back unless it is told to', async () => {
  const { api, drain, target } = await start();
  await api.erase(target);
  const { id } = await api.document({ key: MINUTES.key });
  expect(await api.remember(MINUTES)).toMatchObject({ outcome: 'UNCHANGED', document: { id } });
  const text = MINUTES.text.replace('Tuesday', 'Friday').replace('lives in', 'now lives in');
  expect(await api.remember({ ...MINUTES, text })).toMatchObject({ outcome: 'UPDATED', document: { id } });
  await drain();
  expect([await placesHolding('zorv'), await placesHolding('ferry')]).toEqual([[], []]);
  expect(await api.texts('Friday', KEYWORD)).toHaveLength(1);

  await api.request('mutation ($d: DocumentInput!) { remember(documents: [$d], evenIfErased: true) { outcome } }', {
    d: MINUTES,
  });
  expect(await api.document({ id })).toMatchObject({ key: MINUTES.key, text: MINUTES.text, tags: MINUTES.tags });
});

test('a checkpoint loses its quotation of an erased turn, and keeps the rest', async () => {
  const { api, checkpoint } = await start();
  await api.remember({ key: 'talk', turns: [{ text: 'The safe opens with 4412.' }] });
  await checkpoint({ session: 'safe', task: 'The user first asked: The safe opens with 4412.\nLater: Oil it.' });
  await api.erase({ documentKeys: ['talk'] });
  expect(await api.field('{ checkpoint(session: "safe") { task } }')).toEqual({
    task: 'The user first asked: [erased]\nLater: Oil it.',
  });
});
