import { availableParallelism } from 'node:os';
import { minBy, remove } from 'es-toolkit';
import { messageOf } from '../../domain/errors.ts';
import { type ModelHost, modelThread, startModelProcess } from './model-host.ts';

type Run<Input, Output> = (input: Input, host: ModelHost) => Promise<Output>;

interface Waiting<Input, Output> {
  input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

interface Worker {
  host: ModelHost;
  inHand: number;
}

/** The runtime's own threads gain little on short texts, while a process more embeds as much again. */
const MOST_HELPERS = Math.min(4, Math.floor(availableParallelism() / 2));
const HELPER_IDLE_MS = 10_000;
/** Enough that a host has work while the request thread is busy. */
const INPUTS_IN_HAND = 8;

/** A model's work that nobody is waiting for. The model thread does it, and during an import so do processes on the other cores. */
export class Backlog<Input, Output> {
  readonly #run: Run<Input, Output>;
  readonly #worthAHelper: number;
  readonly #onHelperLost: (reason: string) => void;
  /** Each call's inputs that no host has yet. */
  readonly #calls: Waiting<Input, Output>[][] = [];
  readonly #workers: Worker[] = [{ host: modelThread(), inHand: 0 }];
  #mostHelpers = MOST_HELPERS;
  #dismissal?: NodeJS.Timeout;

  constructor(run: Run<Input, Output>, worthAHelper: number, onHelperLost: (reason: string) => void) {
    this.#run = run;
    this.#worthAHelper = worthAHelper;
    this.#onHelperLost = onHelperLost;
  }

  run(inputs: Input[]): Promise<Output[]> {
    const call: Waiting<Input, Output>[] = [];
    const outputs = inputs.map(
      (input) => new Promise<Output>((resolve, reject) => call.push({ input, resolve, reject })),
    );
    if (call.length > 0) this.#calls.push(call);
    if (this.#calls.flat().length >= this.#worthAHelper && this.#workers.length <= this.#mostHelpers)
      this.#hireHelper();
    this.#handOut();
    return Promise.all(outputs);
  }

  close(): void {
    this.#mostHelpers = 0;
    this.#dismissHelpers();
  }

  #hireHelper(): void {
    try {
      this.#workers.push({ host: startModelProcess(), inHand: 0 });
    } catch (error) {
      this.#mostHelpers--;
      this.#onHelperLost(`its process didn't start: ${messageOf(error)}`);
    }
  }

  #dismissHelpers(): void {
    clearTimeout(this.#dismissal);
    for (const { host } of this.#workers.splice(1)) host.end();
  }

  #handOut(): void {
    for (const worker of this.#workers) {
      while (worker.inHand < INPUTS_IN_HAND && this.#calls.length > 0) void this.#give(worker, this.#next());
    }
    if (this.#workers.length === 1 || this.#workers.slice(1).some(({ inHand }) => inHand > 0)) {
      clearTimeout(this.#dismissal);
      this.#dismissal = undefined;
    } else this.#dismissal ??= setTimeout(() => this.#dismissHelpers(), HELPER_IDLE_MS);
  }

  /** From the shortest call, so that one new turn doesn't wait behind an import. */
  #next(): Waiting<Input, Output> {
    const call = minBy(this.#calls, ({ length }) => length) as Waiting<Input, Output>[];
    if (call.length === 1) this.#calls.splice(this.#calls.indexOf(call), 1);
    return call.shift() as Waiting<Input, Output>;
  }

  async #give(worker: Worker, waiting: Waiting<Input, Output>): Promise<void> {
    const { host } = worker;
    worker.inHand++;
    try {
      waiting.resolve(await this.#run(waiting.input, host));
    } catch (error) {
      if (host === modelThread() || !host.failure) waiting.reject(error);
      else this.#doWithout(worker, waiting);
    }
    worker.inHand--;
    this.#handOut();
  }

  /** It may have been killed for its memory, so none takes its place. */
  #doWithout(helper: Worker, unfinished: Waiting<Input, Output>): void {
    this.#calls.push([unfinished]);
    if (remove(this.#workers, (worker) => worker === helper).length === 0) return;
    this.#mostHelpers--;
    this.#onHelperLost(helper.host.failure as string);
  }
}
