// The entry point of the thread that runs models, and of the processes that help it with imports.
import { availableParallelism, constants, getPriority, setPriority } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { clamp, noop } from 'es-toolkit';
import { messageOf } from '../../domain/errors.ts';
import { loadCrossEncoder } from './cross-encoder.ts';
import type { ModelReply, ModelRequest } from './messages.ts';
import type { ModelFiles } from './model-files.ts';
import { loadReader } from './reader-model.ts';
import { loadSentenceModel } from './sentence-model.ts';

/** A core is left to Neo4j and the requests, as the runtime's idle threads spin. Short texts gain little past four. */
const THREADS = parentPort ? clamp(availableParallelism() - 1, 1, 4) : 1;

const embedderOf = keepingLoaded(loadSentenceModel);
const crossEncoderOf = keepingLoaded(loadCrossEncoder);
const readerOf = keepingLoaded(loadReader);
const questions: ModelRequest[] = [];
const pairs: ModelRequest[] = [];
const background: ModelRequest[] = [];
let working = false;

/** A failure isn't kept, so that files which have been mended are read again. */
function keepingLoaded<Model>(
  load: (files: ModelFiles, threads: number) => Promise<Model>,
): (files: ModelFiles) => Promise<Model> {
  const loaded = new Map<string, Model>();
  return async (files: ModelFiles): Promise<Model> => {
    const model = loaded.get(files.weights) ?? (await load(files, THREADS));
    loaded.set(files.weights, model);
    return model;
  };
}

async function answer(request: ModelRequest): Promise<ModelReply> {
  const { id, model, text } = request;
  try {
    if (request.task === 'embed') return { id, output: await (await embedderOf(model))(text) };
    if (request.task === 'read')
      return { id, output: await (await readerOf(model))(request.head, text, request.subject) };
    return { id, output: await (await crossEncoderOf(model))(request.query, text) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

async function work(): Promise<void> {
  working = true;
  const next = (): ModelRequest | undefined => questions.shift() ?? pairs.shift() ?? background.shift();
  for (let request = next(); request; request = next()) {
    const reply = await answer(request);
    if (parentPort) parentPort.postMessage(reply);
    // Its only failure is that the server has gone, and then this process ends too.
    else process.send?.(reply, undefined, undefined, noop);
    // Lets a question that has just arrived go next.
    await setImmediate();
  }
  working = false;
}

if (!parentPort) {
  // A helper takes only the time that requests and Neo4j leave.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  // Ctrl-C reaches it too, but it is for the server to end it.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, noop);
}

(parentPort ?? process).on('message', (request: ModelRequest) => {
  if (request.task === 'score') pairs.push(request);
  else (request.urgent ? questions : background).push(request);
  if (!working) void work();
});
