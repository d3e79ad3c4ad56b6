import { compact } from 'es-toolkit';
import type { ChatRequest, ChatResponse } from 'ollama';
import { type ZodType, z } from 'zod';
import { Outage, ReverieError } from '../../domain/errors.ts';
import { OllamaConnection, Overflow, type Refusal } from './connection.ts';
import { readReply } from './reply.ts';

interface LanguageModelOptions {
  host: string;
  model: string;
  contextTokens: number;
  /** For each call, with the time that it waits in Ollama's queue. */
  timeoutMs: number;
}

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface Usage {
  calls: number;
  promptTokens: number;
  replyTokens: number;
}

/** One for each attempt. At zero, a second attempt would only repeat the first. */
const TEMPERATURES = [0, 0.3, 0.6];
const MOST_REPLY_TOKENS = 2048;
const REPLY_SHARE = 3 / 8;
/** `estimateTokens` counts too few for names and JSON, and knows nothing of the model's chat template. */
const ESTIMATE_MARGIN = 1.25;

/** The one gateway to the language model. Its errors reach logs, so they never repeat a prompt or a reply. */
export class LanguageModel {
  readonly name: string;
  /** Totals since the start. A call that fails counts too. */
  readonly usage: Usage = { calls: 0, promptTokens: 0, replyTokens: 0 };
  /** How long a prompt may be, by `estimateTokens`, and how long a reply. */
  readonly room: { prompt: number; reply: number };
  readonly #contextTokens: number;
  readonly #connection: OllamaConnection;

  constructor({ host, model, contextTokens, timeoutMs }: LanguageModelOptions) {
    this.name = model;
    this.#contextTokens = contextTokens;
    const reply = Math.min(MOST_REPLY_TOKENS, Math.floor(contextTokens * REPLY_SHARE));
    this.room = { prompt: Math.floor((contextTokens - reply) / ESTIMATE_MARGIN), reply };
    const late = (): ReverieError =>
      this.#failure(`timed out after ${timeoutMs / 1000} s. Allow it more time, or choose a faster model.`);
    this.#connection = new OllamaConnection({ host, model, timeoutMs, late });
  }

  /** Every attempt is added to `usage`, even if the call fails. A prompt that is too long fails with `Overflow`. */
  async ask<Reply>(messages: Message[], schema: ZodType<Reply>, usage?: Usage): Promise<Reply> {
    const format = z.toJSONSchema(schema, { io: 'input' });
    let fault = '';
    for (const temperature of TEMPERATURES) {
      const response = await this.#chat(messages, format, temperature, compact([usage, this.usage]));
      if (response?.done_reason === 'length')
        throw this.#failure(`was cut off before it finished its reply, which may have ${this.room.reply} tokens.`);
      const read = readReply(response?.message?.content, schema);
      if ('reply' in read) return read.reply;
      fault = read.fault;
    }
    throw this.#failure(`gave no usable reply in ${TEMPERATURES.length} attempts: ${fault}. Try a stronger model.`);
  }

  /** Fails if Ollama is down or lacks the model. It loads nothing. */
  async ping(): Promise<void> {
    await this.#connection.call(
      (client) => client.show({ model: this.name }),
      (refusal) => this.#explain(refusal),
    );
  }

  async close(): Promise<void> {
    await this.#connection.close();
  }

  async #chat(
    messages: Message[],
    format: object,
    temperature: number,
    tallies: Usage[],
  ): Promise<Partial<ChatResponse> | null> {
    const request: ChatRequest & { stream: false; truncate: boolean; shift: boolean } = {
      model: this.name,
      messages,
      format,
      stream: false,
      think: false,
      // Otherwise Ollama silently drops the start of a prompt that is too long, or that the reply pushes out.
      truncate: false,
      shift: false,
      options: { num_ctx: this.#contextTokens, num_predict: this.room.reply, temperature },
    };
    for (const tally of tallies) tally.calls++;
    const response = await this.#connection.call<Partial<ChatResponse> | null>(
      (client) => client.chat(request),
      (refusal) => this.#explain(refusal),
    );
    for (const tally of tallies) {
      tally.promptTokens += response?.prompt_eval_count ?? 0;
      tally.replyTokens += response?.eval_count ?? 0;
    }
    return response;
  }

  #explain({ status, reason, overflow, overloaded }: Refusal): ReverieError {
    // A proxy that loses patience may do so with this prompt every time, and an outage is waited out for ever.
    if (status === 504) return this.#failure('timed out at a proxy (HTTP 504). Allow it more time there.');
    if (overloaded) return new Outage(`Ollama is overloaded or out of reach (HTTP ${status}).`);
    if (/does not support (?:chat|generate)/i.test(reason))
      return new Outage(`Ollama's model ${this.name} can't chat. Correct REVERIE_LANGUAGE_MODEL.`);
    if (/requires more system memory|unable to load model/i.test(reason))
      return new Outage(`Ollama can't load ${this.name}. It may lack the memory: see its log.`);
    if (overflow) return new Overflow('UNAVAILABLE', `The prompt is too long for the context of ${this.name}.`);
    return this.#failure(`failed with HTTP ${status}. Ollama's log has the reason.`);
  }

  #failure(what: string): ReverieError {
    return new ReverieError('UNAVAILABLE', `The language model ${this.name} ${what}`);
  }
}

export type Asker = Pick<LanguageModel, 'ask' | 'room'>;
