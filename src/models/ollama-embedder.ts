import { Ollama } from 'ollama';
import { Outage, ReverieError, rootCauseOf } from '../domain/errors.ts';
import { addScaled, toUnitLength } from '../domain/vector.ts';
import type { Embedder } from './embedder.ts';

export const OLLAMA_PREFIX = 'ollama:';

/** Long enough to load a large model from a slow disk. */
const TIMEOUT_MS = 120_000;
const SHORTEST_PART = 8;

class Overflow extends ReverieError {}

export class OllamaEmbedder implements Embedder {
  readonly name: string;
  readonly #model: string;
  readonly #client: Ollama;
  readonly #requests = new Set<AbortController>();
  #closed?: Outage;

  constructor(host: string, model: string) {
    this.name = OLLAMA_PREFIX + model;
    this.#model = model;
    this.#client = new Ollama({ host, fetch: (url, init) => this.#fetch(url, init) });
  }

  async embed(texts: string[]): Promise<Float32Array[]> {
    try {
      return await this.#request(texts);
    } catch (error) {
      if (!(error instanceof Overflow)) throw error;
      const [only = ''] = texts;
      if (texts.length === 1 && only.length <= SHORTEST_PART) throw error;
      if (texts.length === 1) return [await this.#embedInHalves(only)];
      // Ollama doesn't say which text was too long.
      const middle = texts.length >> 1;
      return [...(await this.embed(texts.slice(0, middle))), ...(await this.embed(texts.slice(middle)))];
    }
  }

  async embedNow(text: string): Promise<Float32Array> {
    return (await this.embed([text]))[0] as Float32Array;
  }

  async close(): Promise<void> {
    this.#closed = new Outage('The server is stopping.');
    for (const request of this.#requests) request.abort(this.#closed);
  }

  async #fetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
    if (this.#closed) throw this.#closed;
    const request = new AbortController();
    const late = (): Outage => new Outage(`Ollama gave no answer in ${TIMEOUT_MS / 1000} s. It may be overloaded.`);
    const timer = setTimeout(() => request.abort(late()), TIMEOUT_MS);
    this.#requests.add(request);
    try {
      const response = await fetch(url, { ...init, signal: request.signal });
      // Read here, under the deadline. Labelled JSON, as the client writes to standard output about anything else.
      const body = await response.text();
      const json = response.ok || response.headers.get('content-type')?.includes('json');
      return new Response(json ? body : JSON.stringify({ error: body }), {
        status: response.status,
        headers: { 'content-type': 'application/json' },
      });
    } finally {
      clearTimeout(timer);
      this.#requests.delete(request);
    }
  }

  async #embedInHalves(text: string): Promise<Float32Array> {
    const characters = [...text];
    const middle = characters.length >> 1;
    const [first, second] = (await this.embed([
      characters.slice(0, middle).join(''),
      characters.slice(middle).join(''),
    ])) as [Float32Array, Float32Array];
    addScaled(first, second, 1);
    return toUnitLength(first);
  }

  async #request(input: string[]): Promise<Float32Array[]> {
    // Without `truncate: false`, Ollama drops the end of a long text and says nothing.
    const { embeddings } = await this.#client
      .embed({ model: this.#model, input, truncate: false })
      .catch((error: unknown) => {
        throw this.#explain(error);
      });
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

  #explain(cause: unknown): ReverieError {
    if (cause instanceof Outage) return cause;
    const status = (cause as { status_code?: number }).status_code;
    const reason = rootCauseOf(cause);
    if (status === undefined)
      return new Outage(`Ollama isn't answering (${reason}). Start it, or correct REVERIE_OLLAMA_URL.`, { cause });
    if (status === 404)
      return new Outage(`Ollama has no model ${this.#model}. Run "ollama pull ${this.#model}".`, { cause });
    const message = `Ollama couldn't embed with ${this.#model} (HTTP ${status}: ${reason}).`;
    if (/context length|too (?:long|large)/i.test(reason)) return new Overflow('UNAVAILABLE', message, { cause });
    return [429, 502, 503, 504].includes(status)
      ? new Outage(message, { cause })
      : new ReverieError('UNAVAILABLE', message, { cause });
  }
}
