import { Worker } from 'node:worker_threads';
import { once } from 'es-toolkit';
import { messageOf, Outage, ReverieError, SetupError } from '../../domain/errors.ts';
import { packageFile } from '../../domain/package-file.ts';
import type { Embedder } from '../embedder.ts';
import type { EmbedReply, EmbedRequest } from './messages.ts';
import type { ModelFiles } from './model-files.ts';

const waiting = new Map<number, (reply: EmbedReply) => void>();
let lastId = 0;
let threadFailure: string | undefined;

// The runtime's binding corrupts memory if a process loads it twice, so one thread serves every model and is never replaced.
const modelThread: () => Worker = once(() => {
  const thread = new Worker(packageFile('dist', 'src', 'models', 'onnx', 'model-thread.js'), { execArgv: [] });
  const deliver = (reply: EmbedReply): void => {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
    if (waiting.size === 0) thread.unref();
  };
  return thread.on('message', deliver).on('error', (error) => {
    threadFailure = `its thread has stopped, so restart Reverie: ${messageOf(error)}`;
    for (const id of [...waiting.keys()]) deliver({ id, error: threadFailure });
  });
});

function ask(request: Omit<EmbedRequest, 'id'>): Promise<EmbedReply> {
  const id = ++lastId;
  if (threadFailure) return Promise.resolve({ id, error: threadFailure });
  return new Promise((resolve) => {
    waiting.set(id, resolve);
    modelThread().ref();
    modelThread().postMessage({ ...request, id });
  });
}

export class OnnxEmbedder implements Embedder {
  readonly name: string;
  readonly #model: ModelFiles;
  readonly #calls = new Set<Promise<unknown>>();
  #closed = false;

  private constructor(name: string, model: ModelFiles) {
    this.name = name;
    this.#model = model;
  }

  static async load(name: string, model: ModelFiles): Promise<OnnxEmbedder> {
    const embedder = new OnnxEmbedder(name, model);
    await embedder.embedNow('ready').catch((cause: unknown) => {
      throw new SetupError(`${messageOf(cause)} Delete ${model.folder} if it is damaged, or change REVERIE_EMBEDDER.`, {
        cause,
      });
    });
    return embedder;
  }

  async embed(texts: string[]): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    for (const text of texts) vectors.push(await this.#embedOne(text, false));
    return vectors;
  }

  embedNow(text: string): Promise<Float32Array> {
    return this.#embedOne(text, true);
  }

  /** Waits for the runs in hand, since a process that exits in the middle of one aborts. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#calls);
  }

  async #embedOne(text: string, urgent: boolean): Promise<Float32Array> {
    if (this.#closed) throw new Outage('The server is stopping.');
    const call = ask({ model: this.#model, text, urgent });
    this.#calls.add(call);
    const reply = await call;
    this.#calls.delete(call);
    if ('error' in reply) throw new ReverieError('UNAVAILABLE', `The embedder ${this.name} failed (${reply.error}).`);
    return reply.vector;
  }
}
