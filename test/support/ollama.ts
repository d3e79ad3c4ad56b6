import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { builtIn } from '../../src/language/predicates/built-in.ts';
import { serveOnLoopback } from './loopback.ts';

/** Texts that share words, or Chinese characters, get like vectors. Those of two models have nothing in common. */
function vectorOf(text, model, size) {
  const vector = new Array(size).fill(0);
  for (const word of text.toLowerCase().match(/[a-z0-9]+|\p{Script=Han}/gu) ?? ['nothing']) {
    const hash = createHash('sha256').update(`${model} ${word}`).digest();
    for (let at = 0; at < 4; at++) vector[hash.readUInt16BE(2 * at) % size] += hash[16 + at] % 2 ? 1 : -1;
  }
  return vector;
}

/** A string is sent as the model's words, a `status` or a `message` as the whole body, and anything else as JSON. */
function chatReply(scripted) {
  if (scripted?.status || scripted?.message) return scripted;
  const content = typeof scripted === 'string' ? scripted : JSON.stringify(scripted ?? { facts: [] });
  return { message: { role: 'assistant', content }, done_reason: 'stop', prompt_eval_count: 100, eval_count: 10 };
}

/** Adds the whole `prompt` and, for an extraction, its `passage` and whether this is the `gleaning` call. */
function readable(call) {
  const prompt = call.messages.map(({ content }) => content).join('\n');
  const passage = JSON.parse([...prompt.matchAll(/^Passage: (".*")$/gm)].at(-1)?.[1] ?? '""');
  return { ...call, prompt, passage, gleaning: /^Already found:/m.test(prompt) };
}

/**
 * A scripted Ollama. For embeddings, `before` may wait, or return `{ status, error }` or `{ embeddings }` to answer in
 * its place. `chat` answers for the language model, may wait too, and finds no facts unless it is replaced.
 */
export async function startOllama() {
  const stub = { size: 320, weights: '', calls: [], chats: [], before: () => undefined, chat: () => undefined };
  async function embed(call) {
    const embeddings = call.input.map((text) => vectorOf(text, call.model + stub.weights, stub.size));
    return (await stub.before(call)) ?? { embeddings };
  }
  async function chat(call) {
    stub.chats.push(call);
    return chatReply(await stub.chat(call));
  }
  const url = await serveOnLoopback(async (request, response) => {
    const call = await json(request);
    if (request.url === '/api/show') return response.writeHead(stub.lacksModel ? 404 : 200).end('{}');
    stub.calls.push({ path: request.url, ...call });
    const { status = 200, ...reply } = await (request.url === '/api/chat' ? chat(readable(call)) : embed(call));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
  return Object.assign(stub, {
    url,
    flags: (model = 'elm') => ({ ollamaUrl: url, embedder: `ollama:${model}` }),
    chatFlags: (model = 'ash') => ({ ollamaUrl: url, languageModel: model }),
    embedded: () => stub.calls.flatMap(({ input = [] }) => input),
  });
}

/** One item of an extraction's reply. `rest` may hold `detail`, `from`, `to`, `ended` and the two types. */
export function proposal(quote, subject, predicate, object, rest = {}) {
  const objectType = builtIn(predicate)?.objectType ?? 'THING';
  return { quote, subject, subjectType: 'PERSON', predicate, object, objectType, ...rest };
}

/** A `chat` that proposes each of these for the passages that hold its quote. */
export const proposing =
  (...proposals) =>
  ({ passage, gleaning }) => ({ facts: gleaning ? [] : proposals.filter(({ quote }) => passage.includes(quote)) });

export const holding =
  (word) =>
  ({ input }) =>
    input.some((text) => text.includes(word));
