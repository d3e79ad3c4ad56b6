import type { Log } from '../../domain/log.ts';
import type { Embedder } from '../embedder.ts';
import { Backlog } from './backlog.ts';
import { ModelCalls } from './model-calls.ts';
import { EMBEDDER, type ModelFiles, unusable } from './model-files.ts';

/** A helper takes most of a second to start, and about 150 MB. */
const TEXTS_WORTH_A_HELPER = 64;

export class OnnxEmbedder implements Embedder {
  readonly name: string;
  readonly #model: ModelFiles;
  readonly #calls: ModelCalls;
  readonly #backlog: Backlog<string, Float32Array>;

  private constructor(name: string, model: ModelFiles, log: Pick<Log, 'warn'>) {
    this.name = name;
    this.#model = model;
    this.#calls = new ModelCalls(`The embedder ${name}`);
    this.#backlog = new Backlog(
      (text, host) => this.#calls.run({ task: 'embed', model, text, urgent: false }, host),
      TEXTS_WORTH_A_HELPER,
      (reason) => log.warn({ reason }, 'The embedder has lost a helper, so imports are slower until a restart.'),
    );
  }

  static async load(name: string, model: ModelFiles, log: Pick<Log, 'warn'> = console): Promise<OnnxEmbedder> {
    const embedder = new OnnxEmbedder(name, model, log);
    await embedder.embedNow('ready').catch((cause: unknown) => {
      throw unusable(model, EMBEDDER, cause);
    });
    return embedder;
  }

  embed(texts: string[]): Promise<Float32Array[]> {
    return this.#backlog.run(texts);
  }

  embedNow(text: string): Promise<Float32Array> {
    return this.#calls.run({ task: 'embed', model: this.#model, text, urgent: true });
  }

  async close(): Promise<void> {
    await this.#calls.close();
    this.#backlog.close();
  }
}
