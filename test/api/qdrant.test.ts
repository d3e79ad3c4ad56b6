import { describe, expect, test } from 'vitest';
import { VECTOR } from '../support/api.ts';
import { gate } from '../support/loopback.ts';
import { holding, startOllama } from '../support/ollama.ts';
import { startQdrantLink } from '../support/qdrant-link.ts';
import { graph, placesHolding, qdrant, qdrantUrl, startReverie } from '../support/reverie.ts';

const collectionNames = async () =>
  (await graph.runText('MATCH (c:VectorCollection) RETURN c.name AS name')).map(({ name }) => name);

describe.skipIf(!qdrant)('Qdrant', () => {
  async function start() {
    const [ollama, link] = [await startOllama(), await startQdrantLink()];
    const server = await startReverie({ ...ollama.flags(), qdrantUrl: link.url });
    await server.api.remember({ key: 'k', text: 'A heron' });
    await server.drain();
    return { ...server, ollama, link };
  }

  test('has the space as its tenant, and an index on every field that a search filters by', async () => {
    const { api, link } = await start();
    await api.recall('heron', { filter: { tags: ['a'], kinds: ['PASSAGE'], documentKeys: ['k'] } });
    const indexes = link.requests.filter(({ line }) => line.includes('/index')).map(({ body }) => body);
    expect(indexes).toContainEqual({ field_name: 'space', field_schema: { type: 'keyword', is_tenant: true } });
    const filtered = [...JSON.stringify(link.requests.at(-1).body.filter).matchAll(/"key":"(\w+)"/g)].map(
      ([, key]) => key,
    );
    expect(new Set(indexes.flatMap(({ field_name }) => field_name.split('[].')))).toEqual(new Set(filtered));
  });

  test('while it is down, recall answers from keywords and says so, and jobs wait', async () => {
    const { api, link, drain, clock, health } = await start();
    link.cut = true;
    await api.remember({ text: 'A crane' });
    await drain();
    const down = [expect.stringContaining("Qdrant isn't answering")];
    expect(await api.recall('crane')).toMatchObject({
      hits: [{ signals: expect.not.arrayContaining([expect.objectContaining({ signal: 'VECTOR' })]) }],
      notices: down,
    });
    expect([await api.jobs(), await health()]).toMatchObject([
      [{ state: 'QUEUED', attempts: 0 }],
      { status: 'degraded', problems: down },
    ]);
    link.cut = false;
    clock.advance(60_000);
    await drain();
    expect(await api.texts('crane', VECTOR)).toEqual(['A crane', 'A heron']);
  });

  test('a collection that it has lost is rebuilt', async () => {
    const { api, drain } = await start();
    await qdrant.deleteCollection((await collectionNames())[0]);
    expect((await api.recall('heron')).notices).toEqual([expect.stringContaining('lacks the vector collection')]);
    expect((await api.recall('heron')).notices).toEqual([expect.stringContaining('being re-indexed')]);
    await drain();
    expect(await api.texts('heron', VECTOR)).toEqual(['A heron']);
  });

  test('a rebuild that is cut off after writing an erased vector removes it on its next attempt', async () => {
    const { api, ollama, link, drain, clock } = await start();
    await api.request('mutation { rebuildVectors { pendingJobs } }');
    const slow = gate();
    ollama.before = (call) => (holding('A heron')(call) ? slow.pass() : undefined);
    const rebuilding = drain();
    await slow.reached;
    await api.erase({ documentKeys: ['k'] });
    await drain();
    link.cutAfter = /^PUT .*points/;
    slow.open();
    await rebuilding;
    expect(await placesHolding('documentKey')).toEqual(['Vector']);
    link.cut = false;
    clock.advance(60_000);
    await drain();
    expect([await api.jobs(), await placesHolding('documentKey')]).toEqual([[], []]);
  });

  test("an erasure stays pending on a server that can't reach it", async () => {
    const { ollama, stop } = await start();
    await stop();
    ollama.before = () => ({ status: 503, error: 'down' });
    const { api, drain } = await startReverie(ollama.flags());
    await api.erase({ documentKeys: ['k'] });
    await drain();
    expect(await api.status()).toMatchObject({
      pendingJobs: 1,
      problems: [expect.stringContaining('Set REVERIE_QDRANT_URL')],
    });
  });

  test('moving from it and back needs no import, and leaves no vectors behind', async () => {
    const { ollama, stop } = await start();
    const [first] = await collectionNames();
    await stop();
    const embedded = await startReverie(ollama.flags());
    await embedded.drain();
    expect([await embedded.api.texts('heron', VECTOR), (await embedded.api.status()).vectorStore]).toEqual([
      ['A heron'],
      'embedded',
    ]);
    expect(embedded.logged).toMatchObject([{ collection: first, message: expect.stringContaining('Delete it there') }]);
    await embedded.stop();

    const back = await startReverie({ ...ollama.flags(), qdrantUrl });
    await back.drain();
    expect(await back.api.texts('heron', VECTOR)).toEqual(['A heron']);
    expect([await qdrant.collectionExists(first), await graph.runText('MATCH (n:Vector|VectorSet) RETURN n')]).toEqual([
      { exists: false },
      [],
    ]);
  });
});
