import { Worker } from 'node:worker_threads';
import { once } from 'es-toolkit';
import { messageOf, Outage, ReverieError } from '../../domain/errors.ts';
import { packageFile } from '../../domain/package-file.ts';
import type { ModelReply, Outputs, Step } from './messages.ts';

const waiting = new Map<number, (reply: ModelReply) => void>();
let lastId = 0;
let threadFailure: string | undefined;

// The runtime's binding corrupts memory if a process loads it twice, so one thread serves every model and is never replaced.
const modelThread: () => Worker = once(() => {
  const thread = new Worker(packageFile('dist', 'src', 'models', 'onnx', 'model-thread.js'), { execArgv: [] });
  const deliver = (reply: ModelReply): void => {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
    if (waiting.size === 0) thread.unref();
  };
  return thread.on('message', deliver).on('error', (error) => {
    threadFailure = `its thread has stopped, so restart Reverie: ${messageOf(error)}`;
    for (const id of [...waiting.keys()]) deliver({ id, error: threadFailure });
  });
});

function ask(step: Step): Promise<ModelReply> {
  const id = ++lastId;
  if (threadFailure) return Promise.resolve({ id, error: threadFailure });
  return new Promise((resolve) => {
    waiting.set(id, resolve);
    modelThread().ref();
    modelThread().postMessage({ ...step, id });
  });
}

/** One model's calls to the model thread. */
export class ModelCalls {
  readonly #subject: string;
  readonly #calls = new Set<Promise<unknown>>();
  #closed = false;

  /** `subject` opens the message of a failure, as in "The embedder NAME". */
  constructor(subject: string) {
    this.#subject = subject;
  }

  get inHand(): number {
    return this.#calls.size;
  }

  async run<Asked extends Step>(step: Asked): Promise<Outputs[Asked['task']]> {
    if (this.#closed) throw new Outage('The server is stopping.');
    const call = ask(step);
    this.#calls.add(call);
    const reply = await call;
    this.#calls.delete(call);
    if ('error' in reply) throw new ReverieError('UNAVAILABLE', `${this.#subject} failed (${reply.error}).`);
    return reply.output as Outputs[Asked['task']];
  }

  /** Waits for the runs in hand, since a process that exits in the middle of one aborts. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#calls);
  }
}
