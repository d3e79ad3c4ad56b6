import type { Embedder } from '../embedder.ts';
import { ModelCalls } from './model-calls.ts';
import { EMBEDDER, type ModelFiles, unusable } from './model-files.ts';

export class OnnxEmbedder implements Embedder {
  readonly name: string;
  readonly #model: ModelFiles;
  readonly #calls: ModelCalls;

  private constructor(name: string, model: ModelFiles) {
    this.name = name;
    this.#model = model;
    this.#calls = new ModelCalls(`The embedder ${name}`);
  }

  static async load(name: string, model: ModelFiles): Promise<OnnxEmbedder> {
    const embedder = new OnnxEmbedder(name, model);
    await embedder.embedNow('ready').catch((cause: unknown) => {
      throw unusable(model, EMBEDDER, cause);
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

  close(): Promise<void> {
    return this.#calls.close();
  }

  #embedOne(text: string, urgent: boolean): Promise<Float32Array> {
    return this.#calls.run({ task: 'embed', model: this.#model, text, urgent });
  }
}
