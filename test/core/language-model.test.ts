import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { Outage, ReverieError } from '../../src/domain/errors.ts';
import { LanguageModel } from '../../src/models/ollama/language-model.ts';
import { gate, serveOnLoopback } from '../support/loopback.ts';
import { startOllama } from '../support/ollama.ts';

const COLOUR = z.object({ colour: z.string() });
const QUESTION = [{ role: 'user', content: 'What colour is the shed?' }];

function modelAt(host, options = {}) {
  const model = new LanguageModel({ host, model: 'ash', contextTokens: 4096, timeoutMs: 60_000, ...options });
  onTestFinished(() => model.close());
  return { model, ask: (schema = COLOUR) => model.ask(QUESTION, schema) };
}

async function scripted(chat, options) {
  const ollama = Object.assign(await startOllama(), { chat });
  return { ollama, ...modelAt(ollama.url, options) };
}

const failureOf = (asking) => asking.then(expect.unreachable, (error) => error);

test('every call sets the context, the format and a bound on the reply, and turns thinking off', async () => {
  const { ollama, ask } = await scripted(() => ({ colour: 'green' }));
  expect(await ask()).toEqual({ colour: 'green' });
  expect(ollama.chats).toMatchObject([
    {
      model: 'ash',
      messages: QUESTION,
      think: false,
      truncate: false,
      shift: false,
      format: { type: 'object', required: ['colour'] },
      options: { num_ctx: 4096, num_predict: 1536, temperature: 0 },
    },
  ]);
});

test.each([
  ['<think>maybe {a}?</think>\n```json\n{"colour":"green"}\n```', 'green'],
  ['or is it {"colour":"red"}?</think>{"colour":"green"}', 'green'],
  ['Here it is:\n```\n{"colour":"green"}\n```\nAnything else?', 'green'],
  ['{"colour":"</think> ```green```"}', '</think> ```green```'],
])('thinking and fences are removed from around the data: %j', async (words, colour) => {
  const { model, ask } = await scripted(() => words);
  expect([await ask(), model.usage.calls]).toEqual([{ colour }, 1]);
});

test('a bad reply is retried warmer, and every attempt is counted', async () => {
  const replies = ['{"colour":', { colour: 'green' }, { colour: 'red' }];
  const { ollama, model, ask } = await scripted(() => replies.shift());
  const usage = { calls: 0, promptTokens: 0, replyTokens: 0 };
  await model.ask(QUESTION, COLOUR, usage);
  await ask();
  expect(usage).toEqual({ calls: 2, promptTokens: 200, replyTokens: 20 });
  expect(model.usage).toEqual({ calls: 3, promptTokens: 300, replyTokens: 30 });
  expect(ollama.chats.map(({ options }) => options.temperature)).toEqual([0, 0.3, 0]);
});

test.each([
  ['echoed the schema', ({ format }) => format],
  ["wasn't valid JSON", () => '{"colour": "secret'],
  ["didn't fit the schema", () => ({ colour: ['secret'] })],
  ['was empty', () => ''],
])('three bad replies fail, saying that the last %s', async (fault, chat) => {
  const { ollama, ask } = await scripted(chat);
  const error = await failureOf(ask(COLOUR.partial()));
  expect(error.constructor).toBe(ReverieError);
  expect(error.message).toBe(
    `The language model ash gave no usable reply in 3 attempts: the last ${fault}${fault.startsWith('echoed') ? ' instead of filling it in' : ''}. Try a stronger model.`,
  );
  expect(ollama.chats).toHaveLength(3);
});

test.each(['', '{"colour":"green"}'])('a reply that was cut off is a failure: %j', async (content) => {
  const { ask } = await scripted(() => ({ message: { content }, done_reason: 'length' }));
  await expect(ask()).rejects.toThrow(/was cut off/);
});

test.each([
  [404, 'not found', true, 'ollama pull ash'],
  [503, 'server busy', true, 'overloaded'],
  [400, '"ash" does not support chat', true, "can't chat"],
  [500, 'model requires more system memory', true, "can't load"],
  [500, 'error parsing', false, 'HTTP 500'],
  [504, 'gateway timeout', false, 'timed out'],
  [400, 'the input length exceeds the context length', false, 'too long'],
])("HTTP %i (%s) is explained without Ollama's own words", async (status, reason, isOutage, explanation) => {
  const { ask } = await scripted(() => ({ status, error: `${reason}: secret` }));
  const error = await failureOf(ask());
  expect(error).toMatchObject({ code: 'UNAVAILABLE', message: expect.stringContaining(explanation) });
  expect([error instanceof Outage, error.message.includes('secret'), error.cause]).toEqual([
    isOutage,
    false,
    undefined,
  ]);
});

test.each([
  ['drops the connection', (request) => request.socket.destroy(), /isn't answering/],
  ['is something else', (_, response) => response.end('<p>secret</p>'), /^Ollama's answer isn't JSON/],
])('a server that %s is an outage', async (_, handler, message) => {
  const error = await failureOf(modelAt(await serveOnLoopback(handler)).ask());
  expect(error).toBeInstanceOf(Outage);
  expect(error.message).toMatch(message);
});

test.each([
  ['headers', () => {}],
  ['body', (_, response) => response.write('{')],
])('waiting too long for the %s is a timeout, and no outage', async (_, handler) => {
  const error = await failureOf(modelAt(await serveOnLoopback(handler), { timeoutMs: 50 }).ask());
  expect(error.constructor).toBe(ReverieError);
  expect(error.message).toMatch(/timed out after 0.05 s/);
});

test.each([
  ['UND_ERR_HEADERS_TIMEOUT', () => {}],
  ['UND_ERR_BODY_TIMEOUT', (response) => response.write(' ')],
])('a call outlasts the point where a plain fetch ends in %s', async (code, begin) => {
  const usual = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ headersTimeout: 100, bodyTimeout: 100 }));
  onTestFinished(() => setGlobalDispatcher(usual));
  const slow = gate();
  const host = await serveOnLoopback(async (_, response) => {
    begin(response);
    await slow.pass();
    response.end(JSON.stringify({ message: { content: '{"colour":"green"}' } }));
  });
  const asking = modelAt(host).ask();
  await slow.reached;
  await expect(fetch(host).then((response) => response.text())).rejects.toMatchObject({ cause: { code } });
  slow.open();
  expect(await asking).toEqual({ colour: 'green' });
});

test('closing ends the calls in hand, and later ones, in an outage', async () => {
  const never = gate();
  const { model, ask } = await scripted(never.pass);
  const inHand = failureOf(ask());
  await never.reached;
  await model.close();
  for (const error of [await inHand, await failureOf(ask())]) {
    expect(error).toBeInstanceOf(Outage);
    expect(error.message).toBe('The server is stopping.');
  }
});
