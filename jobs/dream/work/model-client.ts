import { Outage, ReverieError } from '../../../src/domain/errors.ts';
import type { Memory } from '../../../src/domain/memory.ts';
import { whoSaid } from '../../../src/domain/passages/assemble.ts';
import type { Shown } from '../../../src/language/faithfulness/shown.ts';
import { dayOf } from '../../../src/memory/summaries/material.ts';
import type { Asker, LanguageModel, Usage } from '../../../src/models/ollama/language-model.ts';
import { Stop } from './endings.ts';

const FAILURES_IN_A_ROW = 3;

/** One pass's use of the language model. Whatever the model doesn't do, the pass does by its rules. */
export class ModelClient {
  /** Why the model was given up on. */
  failure?: string;
  /** Calls that failed. A later dream makes them again. */
  faults = 0;
  /** A budget kept it from the model. */
  denied = false;
  #lastFault = '';
  #rejected = 0;
  #inARow = 0;
  readonly #usage: Usage = { calls: 0, promptTokens: 0, replyTokens: 0 };
  readonly #model?: LanguageModel;
  readonly #mayAsk: () => boolean;
  readonly #stopping: AbortSignal;

  constructor(model: LanguageModel | undefined, mayAsk: () => boolean, stopping: AbortSignal) {
    this.#model = model;
    this.#mayAsk = mayAsk;
    this.#stopping = stopping;
  }

  get tokens(): number {
    return this.#usage.promptTokens + this.#usage.replyTokens;
  }

  /** The model's name, if it may be asked now. Call it only with work in hand that wants the model. */
  author(): string | undefined {
    if (!this.#model || this.failure) return undefined;
    this.denied ||= !this.#mayAsk();
    return this.denied ? undefined : this.#model.name;
  }

  /** Call it before a piece of work. Afterwards, its result gives the model's name, unless a failure or a budget left some to the rules. */
  watch(): () => string | undefined {
    const { faults } = this;
    return () => (this.faults > faults || this.denied || this.failure ? undefined : this.#model?.name);
  }

  /** What a person should know of how it went. */
  get remarks(): string[] {
    return [
      this.failure && `${this.failure} The rest was done without it.`,
      !this.failure && this.faults > 0 && `Calls that failed: ${this.faults}. ${this.#lastFault}`,
      this.#rejected > 0 && `Replies that the checks refused: ${this.#rejected}.`,
      this.denied && "The model's share of the budget ran out, and the rest was done without it.",
    ].filter((remark) => typeof remark === 'string');
  }

  /** Undefined if there is no model to ask, the call fails, or the checks refuse the reply. */
  async ask<Reply>(question: (model: Asker) => Promise<Reply | undefined>): Promise<Reply | undefined> {
    return this.author() ? await this.followUp(question) : undefined;
  }

  /** For the later calls of a step, which no budget cuts short, as the earlier ones would be paid for in vain. */
  async followUp<Reply>(question: (model: Asker) => Promise<Reply | undefined>): Promise<Reply | undefined> {
    const model = this.#model;
    if (!model || this.failure) return undefined;
    try {
      const reply = await question({
        room: model.room,
        ask: (messages, schema) => model.ask(messages, schema, this.#usage),
      });
      this.#inARow = 0;
      if (reply === undefined) this.#rejected++;
      return reply;
    } catch (error) {
      if (this.#stopping.aborted) throw new Stop();
      if (!(error instanceof ReverieError)) throw error;
      this.faults++;
      this.#lastFault = error.message;
      if (error instanceof Outage || ++this.#inARow === FAILURES_IN_A_ROW) this.failure = error.message;
      return undefined;
    }
  }
}

export function shown(memory: Memory): Shown {
  return { text: memory.text, speaker: whoSaid(memory), date: dayOf(memory) };
}
