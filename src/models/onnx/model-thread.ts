// The entry point of the thread that runs models.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { clamp, memoize } from 'es-toolkit';
import { messageOf } from '../../domain/errors.ts';
import type { EmbedReply, EmbedRequest } from './messages.ts';
import type { ModelFiles } from './model-files.ts';
import { loadSentenceModel } from './sentence-model.ts';

/** A core is left to Neo4j and the requests, as the runtime's idle threads spin. Short texts gain little past four. */
const THREADS = clamp(availableParallelism() - 1, 1, 4);

const modelOf = memoize((files: ModelFiles) => loadSentenceModel(files, THREADS), {
  getCacheKey: ({ weights }) => weights,
});
const urgent: EmbedRequest[] = [];
const background: EmbedRequest[] = [];
let working = false;

async function answer({ id, model, text }: EmbedRequest): Promise<EmbedReply> {
  try {
    return { id, vector: await (await modelOf(model))(text) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

async function work(): Promise<void> {
  working = true;
  const next = (): EmbedRequest | undefined => urgent.shift() ?? background.shift();
  for (let request = next(); request; request = next()) {
    parentPort?.postMessage(await answer(request));
    // Lets a question that has just arrived go next.
    await setImmediate();
  }
  working = false;
}

parentPort?.on('message', (request: EmbedRequest) => {
  (request.urgent ? urgent : background).push(request);
  if (!working) void work();
});
