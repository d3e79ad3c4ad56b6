import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { VECTOR } from '../support/api.ts';
import { temporaryFolder } from '../support/command.ts';
import { gate } from '../support/loopback.ts';
import { holding, startOllama } from '../support/ollama.ts';
import { dumpStores, modelFolder, qdrant, STORES, startReverie } from '../support/reverie.ts';

const collections = async () =>
  (await dumpStores()).filter(({ label }) => label === 'VectorCollection').map(({ properties }) => properties);
const vectorCount = async () => (await dumpStores()).filter(({ label }) => label === 'Vector').length;

describe.for(STORES)('with the $store store', ({ store, flags, absent }) => {
  async function written(ollama) {
    const server = await startReverie({ ...ollama.flags('elm'), ...flags });
    // An assistant's turns, as each of a user's could correct the one before.
    const turns = Array.from({ length: 70 }, (_, n) => ({ role: 'ASSISTANT', text: `berth b${n}` }));
    await server.api.remember({ key: 'k', turns });
    await server.inSpace('other').remember({ text: 'A heron' });
    await server.drain();
    return server;
  }

  test.skipIf(absent)(
    'the size of vectors is probed, and a later mismatch names both sizes and a fix that works',
    async () => {
      const ollama = await startOllama();
      const running = await written(ollama);
      const [{ name, dimensions }] = await collections();
      expect(store === 'qdrant' ? (await qdrant.getCollection(name)).config.params.vectors.size : dimensions).toBe(320);

      ollama.size = 256;
      const named = [expect.stringMatching(/256 numbers .* holds 320\. .* rebuildVectors/)];
      const restarted = await startReverie({ ...ollama.flags('elm'), ...flags });
      for (const server of [running, restarted]) {
        expect(await server.api.recall('b7', { limit: 1 })).toMatchObject({
          hits: [{ memory: { text: 'berth b7' } }],
          notices: named,
        });
        expect((await server.health()).problems).toEqual(named);
      }
      await restarted.api.request('mutation { rebuildVectors { pendingJobs } }');
      await restarted.drain();
      expect((await restarted.api.texts('b7', VECTOR))[0]).toBe('berth b7');
    },
  );

  test.skipIf(absent).each([
    ['another model of the same size', 'oak', ''],
    ['other weights under the same name', 'elm', 'retrained'],
  ])('after a change to %s, all is embedded again, and recall answers meanwhile', async (_, model, weights) => {
    const ollama = await startOllama();
    await (await written(ollama)).stop();
    const [before] = await collections();
    ollama.weights = weights;
    const { api, inSpace, drain } = await startReverie({ ...ollama.flags(model), ...flags });

    expect(await api.texts('b7', VECTOR)).toEqual([]);
    expect(await api.recall('b7', { limit: 1 })).toMatchObject({
      hits: [{ memory: { text: 'berth b7', document: { indexed: false } } }],
      notices: [expect.stringContaining('being re-indexed')],
    });
    await drain();
    expect(await api.recall('b7', { ...VECTOR, limit: 1 })).toMatchObject({
      hits: [{ memory: { text: 'berth b7', document: { indexed: true } } }],
      notices: [],
    });
    expect(await inSpace('other').texts('heron', VECTOR)).toEqual(['A heron']);
    expect([(await collections()).length, await vectorCount()]).toEqual([1, 71]);
    if (store === 'qdrant') expect(await qdrant.collectionExists(before.name)).toEqual({ exists: false });
  });

  test.skipIf(absent)('a restart embeds nothing again, even after one with a mistyped model', async () => {
    const ollama = await startOllama();
    await (await written(ollama)).stop();
    ollama.before = ({ model }) => (model === 'elm' ? undefined : { status: 404, error: 'not found' });
    const mistyped = await startReverie({ ...ollama.flags('eml'), ...flags });
    expect((await mistyped.health()).problems).toEqual(['Ollama has no model eml. Run "ollama pull eml".']);
    const { api } = await startReverie({ ...ollama.flags('elm'), ...flags });
    expect([(await api.status()).pendingJobs, (await api.texts('b7', VECTOR))[0]]).toEqual([0, 'berth b7']);
  });

  test.skipIf(absent)('a server with the old model steps back when a newer one changes it', async () => {
    const ollama = await startOllama();
    const old = await written(ollama);
    const slow = gate();
    ollama.before = (call) => (holding('crane')(call) ? slow.pass() : undefined);
    await old.api.remember({ text: 'A crane' });
    const late = old.drain();
    await slow.reached;
    const newer = await startReverie({ ...ollama.flags('oak'), ...flags });
    slow.open();
    await late;
    expect(await vectorCount()).toBe(0);
    expect((await old.api.recall('b7', { limit: 1 })).notices).toEqual([
      expect.stringContaining('Another server has moved the vectors to ollama:oak'),
    ]);
    newer.clock.advance(60_000);
    await newer.drain();
    expect([(await newer.api.texts('crane', VECTOR))[0], await vectorCount()]).toEqual(['A crane', 72]);
  });
});

describe('Ollama', () => {
  test.each([512, 60])(
    'the last sentence of a long Chinese turn is found under a limit of %i tokens',
    async (limit) => {
      const ollama = await startOllama();
      const accepted = [];
      ollama.before = ({ input, truncate }) => {
        expect(truncate).toBe(false);
        if (input.some((text) => text.length > limit))
          return { status: 400, error: 'the input length exceeds the context length' };
        accepted.push(...input);
      };
      const { api, drain } = await startReverie(ollama.flags());
      const last = '钥匙藏在蓝色花盆底下。';
      await api.remember({ turns: [{ text: '今天天气很好我们去公园散步聊了很久。'.repeat(50) + last }] });
      await drain();
      expect(await api.status()).toMatchObject({ pendingJobs: 0, failedJobs: 0 });
      expect(accepted.join('')).toContain(last);
      expect((await api.texts('钥匙藏在哪个花盆', VECTOR))[0]).toContain(last);
    },
  );

  test('every path embeds with the configured model, and nothing is downloaded', async () => {
    const ollama = await startOllama();
    const { api, drain, logged } = await startReverie({ ...ollama.flags(), cache: temporaryFolder() });
    await api.remember({ text: 'stored' });
    await drain();
    await api.request('mutation { rebuildVectors { pendingJobs } }');
    await drain();
    for (const effort of ['FAST', 'BALANCED', 'DEEP']) await api.texts(effort, { effort });
    expect(ollama.embedded().filter((text) => !text.includes(' '))).toEqual([
      'stored',
      'stored',
      'FAST',
      'BALANCED',
      'DEEP',
    ]);
    expect(new Set(ollama.calls.map(({ path, model }) => `${path} ${model}`))).toEqual(new Set(['/api/embed elm']));
    expect(logged).toEqual([]);
  });

  test.each([
    [[], /0 vectors for 1 texts/],
    [[[1, null]], /isn't all numbers/],
  ])('the reply %j is a failure', async (embeddings, error) => {
    const ollama = await startOllama();
    const { api, drain } = await startReverie(ollama.flags());
    ollama.before = (call) => (holding('odd')(call) ? { embeddings } : undefined);
    await api.remember({ text: 'odd' });
    await drain();
    expect(await api.jobs()).toMatchObject([{ attempts: 1, error: expect.stringMatching(error) }]);
  });

  test("recall doesn't wait for an embedder that hangs", async () => {
    const ollama = await startOllama();
    const { api, clock } = await startReverie(ollama.flags());
    await api.remember({ text: 'A heron' });
    // So that the corpus is in memory, and its own deadline can't pass as well.
    await api.texts('heron', { signals: ['KEYWORD'] });
    const never = gate();
    ollama.before = never.pass;
    const recalling = api.recall('heron');
    await never.reached;
    clock.advance(5000);
    expect(await recalling).toMatchObject({
      hits: [{ memory: { text: 'A heron' } }],
      notices: [expect.stringContaining('took over 5 s')],
    });
  });
});

describe('a model folder', () => {
  function copyOfModel(changes) {
    const folder = temporaryFolder();
    for (const name of ['onnx', 'config.json', 'tokenizer.json'])
      symlinkSync(join(modelFolder, name), join(folder, name));
    const config = JSON.parse(readFileSync(join(modelFolder, 'tokenizer_config.json'), 'utf8'));
    writeFileSync(join(folder, 'tokenizer_config.json'), JSON.stringify({ ...config, ...changes }));
    return folder;
  }

  test('with a small window still reads the end of a passage', async () => {
    const { api, drain } = await startReverie({ embedder: copyOfModel({ model_max_length: 16 }) });
    const opening = 'We talked for a long while about this and that, as we always do.';
    const endings = ['The violin needs new strings.', 'The dentist pulled a tooth.', 'The bread dough must rise.'];
    await api.rememberAll(endings.map((ending) => ({ text: `${opening} ${ending}` })));
    await drain();
    const found = await Promise.all(
      ['fiddle', 'dental surgery', 'baking'].map(async (query) => (await api.texts(query, VECTOR))[0]),
    );
    expect(found).toEqual(endings.map((ending) => `${opening} ${ending}`));
  });

  test('is refused as a reranker, and goes on embedding', async () => {
    const { engine } = await startReverie({ embedder: modelFolder, reranker: modelFolder });
    await expect(engine.reranker.score('which', ['heron'])).rejects.toThrow(/no cross-encoder.*REVERIE_RERANKER/);
    expect(await engine.vectors.embedder.embedNow('heron')).toHaveLength(384);
  });

  test('that is incomplete or damaged stops the start, and says so', async () => {
    const folder = temporaryFolder();
    await expect(startReverie({ embedder: folder })).rejects.toThrow(/has no config\.json/);
    mkdirSync(join(folder, 'onnx'));
    for (const name of ['onnx/model.onnx', 'config.json', 'tokenizer.json', 'tokenizer_config.json'])
      writeFileSync(join(folder, name), '{');
    await expect(startReverie({ embedder: folder })).rejects.toThrow(
      /^The embedder .* failed .* change REVERIE_EMBEDDER\.$/,
    );
  });
});
