import { Ollama } from 'ollama';
import { Agent, fetch } from 'undici';
import { Outage, ReverieError, rootCauseOf } from '../../domain/errors.ts';

/** The input is longer than the model's context, so the caller may try again with less. */
export class Overflow extends ReverieError {}

interface ConnectionOptions {
  host: string;
  model: string;
  timeoutMs: number;
  /** What a call that passes its deadline fails with. */
  late: () => ReverieError;
}

/** An error that Ollama sent. Its `reason` may repeat what the model read or wrote. */
export interface Refusal {
  status: number;
  reason: string;
  overflow: boolean;
  overloaded: boolean;
}

/** The way to one of Ollama's models. Every call has a deadline, and ends when the server stops. */
export class OllamaConnection {
  readonly #options: ConnectionOptions;
  readonly #client: Ollama;
  // By default, fetch gives up on the headers or the body after 300 s, whatever our own deadline is.
  readonly #dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  readonly #requests = new Set<AbortController>();
  #closed?: Outage;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#client = new Ollama({ host: options.host, fetch: (url, init) => this.#fetch(String(url), init) });
  }

  /** `explain` is given the refusals that mean different things for different kinds of call. */
  async call<Reply>(
    send: (client: Ollama) => Promise<Reply>,
    explain: (refusal: Refusal) => ReverieError,
  ): Promise<Reply> {
    try {
      return await send(this.#client);
    } catch (cause) {
      if (cause instanceof ReverieError) throw cause;
      // The parser's own message quotes the body.
      if (cause instanceof SyntaxError) throw new Outage("Ollama's answer isn't JSON. Check REVERIE_OLLAMA_URL.");
      const { model } = this.#options;
      const status = (cause as { status_code?: number }).status_code;
      const reason = rootCauseOf(cause);
      if (status === undefined)
        throw new Outage(`Ollama isn't answering (${reason}). Start it, or correct REVERIE_OLLAMA_URL.`, { cause });
      if (status === 404) throw new Outage(`Ollama has no model ${model}. Run "ollama pull ${model}".`);
      throw explain({
        status,
        reason,
        overflow: /context (?:length|size)|too (?:long|large)/i.test(reason),
        overloaded: [429, 502, 503, 504].includes(status),
      });
    }
  }

  async close(): Promise<void> {
    this.#closed = new Outage('The server is stopping.');
    for (const request of this.#requests) request.abort(this.#closed);
    await this.#dispatcher.destroy();
  }

  async #fetch(url: string, { method, headers, body }: RequestInit = {}): Promise<Response> {
    if (this.#closed) throw this.#closed;
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(this.#options.late()), this.#options.timeoutMs);
    this.#requests.add(request);
    try {
      const response = await fetch(url, {
        method,
        headers: headers as Record<string, string>,
        body: body as string,
        signal: request.signal,
        dispatcher: this.#dispatcher,
      });
      // Read here, under the deadline. Labelled JSON, as the client writes to standard output about anything else.
      const text = await response.text();
      const json = response.ok || response.headers.get('content-type')?.includes('json');
      return new Response(json ? text : JSON.stringify({ error: text }), {
        status: response.status,
        headers: { 'content-type': 'application/json' },
      });
    } finally {
      clearTimeout(timer);
      this.#requests.delete(request);
    }
  }
}
