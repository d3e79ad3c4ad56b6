import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ModelCalls } from '../../src/models/onnx/model-calls.ts';
import { createReranker } from '../../src/server/wiring.ts';
import { refusal } from '../support/api.ts';
import { ManualClock } from '../support/clock.ts';
import { temporaryFolder } from '../support/command.ts';
import { crossEncoderCounting, crossEncoderFiles } from '../support/cross-encoder.ts';
import { gate, serveOnLoopback } from '../support/loopback.ts';

function rerankerOf(name, onProgress = () => undefined) {
  const [clock, cache, warnings] = [new ManualClock(), temporaryFolder(), []];
  const log = { warn: (details) => warnings.push(details) };
  const reranker = createReranker({ reranker: name, cache }, { clock, log, onProgress });
  onTestFinished(() => reranker.close());
  return { reranker, clock, cache, warnings };
}

/** Stands in for Hugging Face. `before` may wait, or answer in its place and return true. */
async function startHub() {
  const files = crossEncoderFiles('heron');
  const hub = { asked: [], before: () => false };
  const url = await serveOnLoopback(async (request, response) => {
    const file = request.url.replace('/birds/counter/resolve/main/', '');
    hub.asked.push(file);
    if (!(await hub.before(file, response))) response.writeHead(files[file] ? 200 : 404).end(files[file]);
  });
  const realFetch = fetch;
  vi.stubGlobal('fetch', (address, options) => realFetch(url + new URL(address).pathname, options));
  onTestFinished(() => vi.unstubAllGlobals());
  return hub;
}

test('each text is scored as the second of a pair', async () => {
  const { reranker } = rerankerOf(crossEncoderCounting('heron'));
  expect(await reranker.score('heron heron?', ['A Heron.', 'An egret.', '', 'heron, heron, heron'])).toEqual([
    1, 0, 0, 3,
  ]);
});

test('a long text is cut, and a long query leaves most of the room to it', async () => {
  const { reranker } = rerankerOf(crossEncoderCounting('heron'));
  const long = 'heron '.repeat(3000);
  expect([await reranker.score('which', [long]), await reranker.score(long, [long, 'heron'])]).toEqual([
    [380],
    [286, 1],
  ]);
});

test('the work of one call is bounded, and so is that of all', async () => {
  const { reranker } = rerankerOf(crossEncoderCounting('heron'));
  const herons = (count) => new Array(count).fill('heron');
  await expect(reranker.score('which', herons(101))).rejects.toMatchObject(refusal('LIMIT_EXCEEDED', /limit is 100/));
  const calls = await Promise.allSettled([100, 100, 100, 1].map((count) => reranker.score('which', herons(count))));
  expect(calls.map(({ value, reason }) => value?.length ?? reason.message)).toEqual([
    100,
    100,
    100,
    expect.stringMatching(/busy/),
  ]);
});

test('pairs go after questions, and ahead of imports', async () => {
  const folder = crossEncoderCounting('heron');
  const model = { folder, weights: join(folder, 'onnx', 'model.onnx') };
  const calls = new ModelCalls('The model');
  const order = [];
  // Only the order matters, so it is no harm that this model can't embed.
  const send = (name, step) => calls.run({ model, text: 'heron', ...step }).finally(() => order.push(name));
  await Promise.allSettled([
    ...Array.from({ length: 200 }, () => send('earlier', { task: 'embed', urgent: true })),
    send('import', { task: 'embed', urgent: false }),
    send('pair', { task: 'score', query: 'which' }),
    send('question', { task: 'embed', urgent: true }),
  ]);
  expect(order.slice(-3)).toEqual(['question', 'pair', 'import']);
});

test('none says how to turn it on', async () => {
  await expect(rerankerOf('none').reranker.score('which', ['heron'])).rejects.toMatchObject(
    refusal('UNAVAILABLE', /turned off\. Set REVERIE_RERANKER/),
  );
});

test('a damaged folder is named, and read again once it is mended', async () => {
  const folder = crossEncoderCounting('heron');
  writeFileSync(join(folder, 'onnx', 'model.onnx'), '{');
  const { reranker, clock } = rerankerOf(folder);
  await expect(reranker.score('which', ['heron'])).rejects.toMatchObject(
    refusal('UNAVAILABLE', /Delete .* if it is damaged, or change REVERIE_RERANKER\.$/),
  );
  crossEncoderCounting('heron', folder);
  clock.advance(5 * 60_000);
  expect(await reranker.score('which', ['heron'])).toEqual([1]);
});

test('a slow download holds up only the first callers, and is made once', async () => {
  const [hub, weights] = [await startHub(), gate()];
  hub.before = (file) => file === 'onnx/model.onnx' && weights.pass();
  const { reranker, clock } = rerankerOf('birds/counter');
  const score = () => reranker.score('which', ['heron']).catch(({ message }) => message);
  const first = [score(), score()];
  await weights.reached;
  clock.advance(3_000);
  expect([...(await Promise.all(first)), await score()]).toEqual(
    new Array(3).fill(expect.stringMatching(/still being downloaded/)),
  );
  weights.open();
  await expect.poll(score).toEqual([1]);
  expect(hub.asked.filter((file) => file === 'onnx/model.onnx')).toHaveLength(1);
});

test('a refused download is tried again only after some minutes', async () => {
  const hub = await startHub();
  hub.before = (file, response) => file.endsWith('.onnx') && response.writeHead(403).end();
  const { reranker, clock, warnings } = rerankerOf('birds/counter');
  const refused = refusal('UNAVAILABLE', /HTTP 403.*Set REVERIE_RERANKER to .* or none\.$/);
  await expect(reranker.score('which', ['heron'])).rejects.toMatchObject(refused);
  hub.before = () => false;
  clock.advance(5 * 60_000 - 1);
  await expect(reranker.score('which', ['heron'])).rejects.toMatchObject(refused);
  clock.advance(1);
  expect([await reranker.score('which', ['heron']), warnings.length]).toEqual([[1], 1]);
});

test('closing gives up a download, and leaves no part of a file', async () => {
  const [hub, halfway] = [await startHub(), gate()];
  hub.before = (file, response) => file.endsWith('.onnx') && [response.write(Buffer.alloc(5_000))];
  const { reranker, cache, warnings } = rerankerOf(
    'birds/counter',
    ({ received }) => received >= 5_000 && halfway.pass(),
  );
  const scoring = reranker.score('which', ['heron']).catch(({ message }) => message);
  await halfway.reached;
  await reranker.close();
  expect([await scoring, readdirSync(join(cache, 'models', 'birds', 'counter', 'onnx')), warnings]).toEqual([
    'The server is stopping.',
    [],
    [],
  ]);
});
