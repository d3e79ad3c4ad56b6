import { Semaphore } from 'es-toolkit';
import { Outage, ReverieError } from '../../domain/errors.ts';
import { addScaled, toUnitLength } from '../../domain/vector.ts';
import { type Embedder, OLLAMA_PREFIX } from '../embedder.ts';
import { OllamaConnection, Overflow, type Refusal } from './connection.ts';

/** Long enough to load a large model from a slow disk. */
const TIMEOUT_MS = 120_000;
const SHORTEST_PART = 8;

export class OllamaEmbedder implements Embedder {
  readonly name: string;
  readonly #model: string;
  readonly #connection: OllamaConnection;
  /** More would only wait inside Ollama, ahead of questions and with their time running out. */
  readonly #batches = new Semaphore(2);

  constructor(host: string, model: string) {
    this.name = OLLAMA_PREFIX + model;
    this.#model = model;
    const late = (): Outage => new Outage(`Ollama gave no answer in ${TIMEOUT_MS / 1000} s. It may be overloaded.`);
    this.#connection = new OllamaConnection({ host, model, timeoutMs: TIMEOUT_MS, late });
  }

  async embed(texts: string[]): Promise<Float32Array[]> {
    await this.#batches.acquire();
    return this.#embedAll(texts).finally(() => this.#batches.release());
  }

  async #embedAll(texts: string[]): Promise<Float32Array[]> {
    try {
      return await this.#request(texts);
    } catch (error) {
      if (!(error instanceof Overflow)) throw error;
      const [only = ''] = texts;
      if (texts.length === 1 && only.length <= SHORTEST_PART) throw error;
      if (texts.length === 1) return [await this.#embedInHalves(only)];
      // Ollama doesn't say which text was too long.
      const middle = texts.length >> 1;
      return [...(await this.#embedAll(texts.slice(0, middle))), ...(await this.#embedAll(texts.slice(middle)))];
    }
  }

  async embedNow(text: string): Promise<Float32Array> {
    return (await this.#embedAll([text]))[0] as Float32Array;
  }

  async close(): Promise<void> {
    await this.#connection.close();
  }

  async #embedInHalves(text: string): Promise<Float32Array> {
    const characters = [...text];
    const middle = characters.length >> 1;
    const [first, second] = (await this.#embedAll([
      characters.slice(0, middle).join(''),
      characters.slice(middle).join(''),
    ])) as [Float32Array, Float32Array];
    addScaled(first, second, 1);
    return toUnitLength(first);
  }

  async #request(input: string[]): Promise<Float32Array[]> {
    // Without `truncate: false`, Ollama drops the end of a long text and says nothing.
    const { embeddings } = await this.#connection.call(
      (client) => client.embed({ model: this.#model, input, truncate: false }),
      (refusal) => this.#explain(refusal),
    );
    if (embeddings?.length !== input.length) {
      throw new ReverieError(
        'UNAVAILABLE',
        `Ollama gave ${embeddings?.length ?? 0} vectors for ${input.length} texts. Check that ${this.#model} is an embedding model.`,
      );
    }
    if (!embeddings.every((vector) => vector.length > 0 && vector.every(Number.isFinite))) {
      throw new ReverieError(
        'UNAVAILABLE',
        `Ollama's model ${this.#model} gave a vector that is empty or isn't all numbers.`,
      );
    }
    return embeddings.map((vector) => toUnitLength(Float32Array.from(vector)));
  }

  #explain({ status, reason, overflow, overloaded }: Refusal): ReverieError {
    const message = `Ollama couldn't embed with ${this.#model} (HTTP ${status}: ${reason}).`;
    if (overflow) return new Overflow('UNAVAILABLE', message);
    return overloaded ? new Outage(message) : new ReverieError('UNAVAILABLE', message);
  }
}
