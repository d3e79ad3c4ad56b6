import { expect, test } from 'vitest';
import { LEASE_MS, MOST_ATTEMPTS } from '../../jobs/queue/leases.ts';
import { KEYWORD, VECTOR } from '../support/api.ts';
import { gate } from '../support/loopback.ts';
import { holding, startOllama } from '../support/ollama.ts';
import { startReverie } from '../support/reverie.ts';

const HOUR = 3_600_000;

async function start() {
  const ollama = await startOllama();
  return { ollama, ...(await startReverie(ollama.flags())) };
}

async function drainForHours({ drain, clock }, hours) {
  for (let hour = 0; hour < hours; hour++) {
    await drain();
    clock.advance(HOUR);
  }
}

const choking = (call) => (holding('poison')(call) ? { status: 500, error: 'unsupported value: NaN' } : undefined);

test('one text that the embedder chokes on holds up no other, fails visibly, and can be retried', async () => {
  const server = await start();
  const { api, ollama, drain } = server;
  ollama.before = choking;
  await api.rememberAll(['one', 'two', 'poison', 'four', 'five'].map((word) => ({ key: word, text: `note ${word}` })));
  await drain();
  expect((await api.texts('note', VECTOR)).sort()).toEqual(['note five', 'note four', 'note one', 'note two']);
  expect(await api.memories('poison', KEYWORD)).toMatchObject([{ document: { indexed: false } }]);
  expect(await api.document({ key: 'four' })).toMatchObject({ indexed: true });
  expect(await api.jobs()).toMatchObject([{ state: 'QUEUED', attempts: 1 }]);

  await drainForHours(server, MOST_ATTEMPTS + 3);
  expect(await api.jobs()).toMatchObject([
    { kind: 'sync-vectors', state: 'FAILED', attempts: MOST_ATTEMPTS, error: expect.stringContaining('NaN') },
  ]);
  expect(await api.status()).toMatchObject({
    pendingJobs: 0,
    failedJobs: 1,
    problems: [expect.stringContaining('NaN')],
  });

  ollama.before = () => undefined;
  expect(await server.inSpace('other').request('mutation { retryJobs }')).toEqual({ retryJobs: 0 });
  expect(await api.request('mutation { unknown: retryJobs(ids: ["x"]) all: retryJobs }')).toEqual({
    unknown: 0,
    all: 1,
  });
  await drain();
  expect([(await api.texts('poison', VECTOR))[0], await api.jobs()]).toEqual(['note poison', []]);
});

test('a batch that is too much for a working embedder is split, and not waited on for ever', async () => {
  const { api, ollama, drain } = await start();
  ollama.before = ({ input }) => (input.length > 2 ? { status: 504, error: 'gateway timeout' } : undefined);
  await api.rememberAll(['one', 'two', 'three', 'four', 'five'].map((text) => ({ text })));
  await drain();
  expect([await api.jobs(), (await api.texts('one', VECTOR)).length]).toEqual([[], 5]);
});

test('erasing what a job failed on clears the failure', async () => {
  const server = await start();
  server.ollama.before = choking;
  await server.api.remember({ key: 'k', text: 'poison' });
  await drainForHours(server, MOST_ATTEMPTS);
  expect((await server.api.status()).failedJobs).toBe(1);
  await server.api.erase({ documentKeys: ['k'] });
  await server.drain();
  expect(await server.api.jobs()).toEqual([]);
});

test.each([500, 503])(
  'while the embedder answers only %i, a note is kept, the outage shows, and no attempt is used up',
  async (status) => {
    const ollama = await startOllama();
    ollama.before = () => ({ status, error: 'out of memory' });
    const first = await startReverie(ollama.flags());
    await first.api.remember({ text: 'A heron' });
    await first.stop();

    const server = await startReverie(ollama.flags());
    await drainForHours(server, MOST_ATTEMPTS + 3);
    const shown = [expect.stringContaining('out of memory')];
    expect(await server.api.status()).toMatchObject({ pendingJobs: 1, failedJobs: 0, problems: shown });
    expect(await server.api.jobs()).toMatchObject([{ attempts: 0 }]);
    expect(await server.health()).toEqual({ status: 'degraded', down: ['embedder'], problems: shown });
    expect(await server.api.recall('heron')).toMatchObject({ hits: [{ memory: { text: 'A heron' } }], notices: shown });

    ollama.before = () => undefined;
    await server.drain();
    expect([await server.api.texts('heron', VECTOR), await server.health()]).toEqual([
      ['A heron'],
      { status: 'ok', down: [], problems: [] },
    ]);
  },
);

/** Leaves a job in the hands of a worker that is stuck at the embedder, and whose clock stands still. */
async function withStuckWorker(lateReply) {
  const stuck = await start();
  const other = await startReverie(stuck.ollama.flags());
  const slow = gate();
  await stuck.api.remember({ key: 'k', text: 'A heron' });
  await stuck.worker.runNext('grammar');
  stuck.ollama.before = async () => {
    stuck.ollama.before = () => undefined;
    await slow.pass();
    return lateReply;
  };
  const working = stuck.worker.runNext();
  await slow.reached;
  const release = async () => {
    slow.open();
    await working;
  };
  return { stuck, other, release };
}

test("a dead worker's job resumes elsewhere when its lease ends, and its late commit is refused", async () => {
  const { stuck, other, release } = await withStuckWorker();
  other.clock.advance(LEASE_MS - 1);
  expect(await other.worker.runNext()).toBe('idle');

  const second = gate();
  stuck.ollama.before = second.pass;
  other.clock.advance(1);
  const resumed = other.worker.runNext();
  await second.reached;
  await release();
  expect(stuck.logged).toMatchObject([{ message: expect.stringContaining('lost its lease') }]);
  expect(await other.api.jobs()).toMatchObject([{ state: 'RUNNING', attempts: 2 }]);
  expect(await other.api.document({ key: 'k' })).toMatchObject({ indexed: false });

  second.open();
  await resumed;
  await other.worker.runNext('reader');
  expect([await other.api.jobs(), await other.api.texts('heron', VECTOR)]).toEqual([[], ['A heron']]);
});

test("a late failure doesn't bring back a job that another worker finished", async () => {
  const { other, release } = await withStuckWorker({ status: 500, error: 'late' });
  other.clock.advance(LEASE_MS);
  await other.drain();
  await release();
  expect([await other.api.jobs(), (await other.api.document({ key: 'k' })).indexed]).toEqual([[], true]);
});

test('a slow job keeps its lease by renewing it', async () => {
  const { stuck, other, release } = await withStuckWorker();
  stuck.clock.advance(LEASE_MS - 1);
  // The renewal is done when the worker goes back to sleep.
  await expect.poll(() => stuck.clock.sleepers.size).toBe(1);
  other.clock.advance(LEASE_MS + 1);
  expect(await other.worker.runNext()).toBe('idle');
  await release();
  await other.worker.runNext('reader');
  expect(await other.api.jobs()).toEqual([]);
});

test('a server that stops hands its job back, with the attempt uncounted', async () => {
  const { ollama, api, worker, stop } = await start();
  const never = gate();
  ollama.before = never.pass;
  worker.start();
  await api.remember({ text: 'A heron' });
  await never.reached;
  await expect.poll(api.jobs).toHaveLength(1);
  ollama.calls.length = 0;
  await stop();
  expect(ollama.calls).toEqual([]);
  ollama.before = () => undefined;
  expect(await (await startReverie(ollama.flags())).api.jobs()).toMatchObject([{ state: 'QUEUED', attempts: 0 }]);
});

test('spaces take turns, and an erasure goes ahead of an import', async () => {
  const { inSpace, worker, clock } = await start();
  const pending = () => Promise.all(['big', 'small'].map(async (space) => (await inSpace(space).status()).pendingJobs));
  await inSpace('big').remember({ turns: Array.from({ length: 320 }, (_, n) => ({ text: `turn ${n}` })) });
  clock.advance(1000);
  await inSpace('small').remember({ text: 'A heron' });
  while ((await worker.runNext('grammar')) !== 'idle');
  expect(await pending()).toEqual([10, 1]);
  await worker.runNext();
  await worker.runNext();
  // Only the space that is indexed goes on to be compared.
  expect([await worker.runNext('reader'), await worker.runNext('reader')]).toEqual(['worked', 'idle']);
  expect(await pending()).toEqual([9, 0]);

  const imports = await inSpace('big').jobs();
  await inSpace('big').erase({ memoryIds: [(await inSpace('big').memories('7', KEYWORD))[0].id] });
  await worker.runNext();
  expect(await inSpace('big').jobs()).toEqual(imports);
});
