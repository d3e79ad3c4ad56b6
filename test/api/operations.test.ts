import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../../src/server/log.ts';
import { bearing, VECTOR } from '../support/api.ts';
import { ManualClock } from '../support/clock.ts';
import { dream, LAUNCH } from '../support/dream.ts';
import { startOllama } from '../support/ollama.ts';
import { graph, placesHolding, STORES, startReverie } from '../support/reverie.ts';
import { socketTo } from '../support/socket.ts';

const SECRET = 'zq7xk4v9';

describe.for(STORES)('with the $store store', ({ flags, absent }) => {
  test.skipIf(absent)(
    'doctor finds missing, orphaned and stale vectors, but none that a job will mend, and repairs them',
    async () => {
      const reverie = await startReverie({ ...(await startOllama()).flags(), ...flags });
      const { api, drain, engine } = reverie;
      await api.rememberAll(LAUNCH);
      expect(await api.doctor()).toEqual({ waiting: 6, differences: [] });
      await dream(reverie, '(phases: [REM])');
      expect(await api.doctor()).toEqual({ waiting: 0, differences: [] });

      const { store } = engine.vectors;
      const scope = { collection: (await engine.vectors.open()).name, space: 'test' };
      const [lost, ...ids] = (await api.memories('violin kiln launch', VECTOR)).map(({ id }) => id);
      const [one, other] = await store.get(scope, ids.slice(0, 2));
      await store.remove(scope, [lost]);
      await store.upsert(scope, [
        { ...one, digest: 'other words' },
        { ...other, facets: { ...other.facets, expiredAt: 1 } },
      ]);
      await store.upsert({ ...scope, space: 'vanished derived' }, [one]);
      const differences = [
        { space: 'test', missing: 1, orphaned: 0, stale: 2 },
        { space: 'vanished', missing: 0, orphaned: 1, stale: 0 },
      ];
      expect([await api.doctor(), await api.doctor('(repair: true)')]).toMatchObject([
        { differences },
        { differences },
      ]);
      await drain();
      expect([await api.doctor(), await placesHolding('vanished')]).toEqual([{ waiting: 0, differences: [] }, []]);
    },
  );
});

test('metrics show latency by signal, the queue, cache hits and tokens, and name no space', async () => {
  const ollama = await startOllama();
  const { url, api, inSpace, drain } = await startReverie({
    ...ollama.flags(),
    ...ollama.chatFlags(),
    adminKey: 'sesame',
  });
  await inSpace(SECRET).remember({ text: 'Oriel sails a skiff.' }).then(drain);
  for (const effort of ['FAST', 'BALANCED']) await inSpace(SECRET).texts('skiff', { effort });
  await inSpace(SECRET)
    .texts(' ')
    .catch(() => {});
  await api.remember({ text: 'A heron' });
  const text = await (await fetch(`${url}/metrics`, { headers: bearing('sesame') })).text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'reverie_signal_seconds_count{signal="KEYWORD"} 2',
      'reverie_signal_seconds_count{signal="LINK"} 1',
      'reverie_request_seconds_count{field="recall",outcome="OK"} 2',
      'reverie_request_seconds_count{field="recall",outcome="BAD_USER_INPUT"} 1',
      'reverie_jobs{lane="grammar",state="QUEUED"} 1',
      'reverie_job_attempts_total{kind="extract",outcome="done"} 1',
      'reverie_cache_lookups_total{cache="corpus",result="hit"} 1',
      'reverie_cache_lookups_total{cache="corpus",result="miss"} 1',
      `reverie_model_tokens_total{part="prompt"} ${100 * ollama.chats.length}`,
    ]),
  );
  expect([ollama.chats.length > 0, text.includes(SECRET)]).toEqual([true, false]);
  const { secret } = await api.createKey('name: "k", rights: WRITE, spaces: ["default"]');
  expect((await fetch(`${url}/metrics`, { headers: bearing(secret) })).status).toBe(403);
});

test('the health check names a language model that is missing', async () => {
  const ollama = await startOllama();
  const { health } = await startReverie({ ...ollama.flags(), ...ollama.chatFlags() });
  expect(await health()).toEqual({ status: 'ok', down: [], problems: [] });
  ollama.lacksModel = true;
  expect(await health()).toEqual({
    status: 'degraded',
    down: ['languageModel'],
    problems: [expect.stringContaining('ollama pull ash')],
  });
});

test('faults reach the log as JSON that places them, and no stack, Cypher, key or stored text reaches it or a client', async () => {
  const ollama = await startOllama();
  const lines = [];
  const log = createLog('debug', { write: (line) => lines.push(line) });
  const { api, drain } = await startReverie({ ...ollama.flags(), adminKey: `key-${SECRET}` }, new ManualClock(), log);
  const { secret } = await api.createKey('name: "k", rights: ANALYST');
  ollama.before = ({ input }) =>
    input[0].includes(SECRET) ? { status: 400, error: `can't embed ${input}` } : undefined;
  await api.remember({ key: 'k', text: `The code is ${SECRET}` }).then(drain);
  // A parser's message quotes its input, and Neo4j's the value at fault.
  await graph.runText('MATCH (d:Document), (s:Space) SET d.metadata = $text, s.erasures = [$text]', { text: SECRET });
  await graph.runText('MATCH (s:Space) SET s.recordedAt = $text', { text: SECRET });
  const failures = await Promise.all(
    [api.document({ key: 'k' }), api.remember({ text: 'more' })].map((call) => call.catch(({ message }) => message)),
  );
  expect(failures).toEqual(
    Array(2).fill(expect.stringMatching(/^Internal error\. The server's log has it under [\w-]+\.$/)),
  );

  const entries = lines.map((line) => JSON.parse(line));
  expect(entries).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ level: 'debug', field: 'remember', space: 'test', outcome: 'OK' }),
      expect.objectContaining({ msg: 'A job failed.', kind: 'sync-vectors' }),
      expect.objectContaining({
        err: { type: 'SyntaxError', at: expect.stringMatching(/^resolvers\/document\.ts:\d+/) },
      }),
      expect.objectContaining({
        err: expect.objectContaining({ code: 'Neo.ClientError.Statement.TypeError', statement: 'spaces/begin-write' }),
      }),
    ]),
  );
  expect(lines.join()).not.toMatch(new RegExp(`${SECRET}|${secret}|MERGE|\\\\n +at `));
});

test("a fault in a running subscription, or a message past the limit, shows the socket's client and the console nothing of it", async () => {
  const { url, api, clock, logged } = await startReverie((await startOllama()).flags());
  const printed = vi.spyOn(console, 'error');
  onTestFinished(() => printed.mockRestore());
  await api.remember({ text: 'A heron' });
  const socket = socketTo(url, { space: 'test' });
  const events = socket.client.iterate({ query: 'subscription { factChanges { knownAt } }' });
  await events.next();
  await graph.runText("MATCH (s:Space) SET s.revision = true, s.recordedAt = datetime('2031')");
  const failure = events.next().catch((errors) => errors);
  await expect.poll(() => clock.advance(1_000) ?? logged.length).toBe(1);
  expect(await failure).toMatchObject([{ message: expect.stringMatching(/^Internal error/) }]);
  await expect(socket(' '.repeat(33 * 2 ** 20))).rejects.toMatchObject({ code: 1009 });
  expect(printed).not.toHaveBeenCalled();
});
