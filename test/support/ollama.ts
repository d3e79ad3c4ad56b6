import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';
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

/** A scripted Ollama. `before` may wait, or return `{ status, error }` or `{ embeddings }` to answer in its place. */
export async function startOllama() {
  const stub = { size: 320, weights: '', calls: [], before: () => undefined };
  const url = await serveOnLoopback(async (request, response) => {
    const call = await json(request);
    stub.calls.push({ path: request.url, ...call });
    const embeddings = call.input.map((text) => vectorOf(text, call.model + stub.weights, stub.size));
    const { status = 200, ...reply } = (await stub.before(call)) ?? { embeddings };
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
  return Object.assign(stub, {
    flags: (model = 'elm') => ({ ollamaUrl: url, embedder: `ollama:${model}` }),
    embedded: () => stub.calls.flatMap(({ input }) => input),
  });
}

export const holding =
  (word) =>
  ({ input }) =>
    input.some((text) => text.includes(word));
