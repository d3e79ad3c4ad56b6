import { type Clock, within } from '../../domain/clock.ts';
import { messageOf, Outage, type ReverieError } from '../../domain/errors.ts';
import { checkAtMost } from '../../domain/limits.ts';
import type { Log } from '../../domain/log.ts';
import type { OnProgress } from '../../downloads/download.ts';
import type { Reranker } from '../reranker.ts';
import { ModelCalls } from './model-calls.ts';
import { locateModel, type ModelFiles, RERANKER, unusable } from './model-files.ts';

export interface RerankerParts {
  /** As in REVERIE_RERANKER. */
  name: string;
  cache: string;
  onProgress: OnProgress;
  clock: Clock;
  log: Log;
}

/** Counted from the start of loading, so that a slow download holds up only the first callers. */
const PATIENCE_MS = 3_000;
const RETRY_MINUTES = 5;
const PAIRS_PER_CALL = 100;
/** Pairs go ahead of imports, so a queue without a bound would starve those, and hold up a stop. */
const PAIRS_IN_HAND = 300;

type Loaded = { model: ModelFiles } | { failure: ReverieError; retryAt: number };

interface Attempt {
  startedAt: number;
  ending: Promise<Loaded>;
  outcome?: Loaded;
}

/** Downloads and loads its model on first use, so that a server which never reranks pays nothing for it. */
export class OnnxReranker implements Reranker {
  readonly #parts: RerankerParts;
  readonly #calls: ModelCalls;
  readonly #stopping = new AbortController();
  #attempt?: Attempt;

  constructor(parts: RerankerParts) {
    this.#parts = parts;
    this.#calls = new ModelCalls(`The reranker ${parts.name}`);
  }

  async score(query: string, texts: string[]): Promise<number[]> {
    checkAtMost('The list to rerank', texts.length, PAIRS_PER_CALL, 'texts', 'Rerank fewer.');
    if (texts.length === 0) return [];
    const model = await this.#model();
    if (this.#calls.inHand + texts.length > PAIRS_IN_HAND)
      throw new Outage('The reranker is busy with other questions. Try again in a moment.');
    // All at once, or an import's texts would take turns with them.
    return Promise.all(texts.map((text) => this.#calls.run({ task: 'score', model, query, text })));
  }

  async close(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([this.#calls.close(), this.#attempt?.ending]);
  }

  async #model(): Promise<ModelFiles> {
    if (this.#stopping.signal.aborted) throw new Outage('The server is stopping.');
    const { name, clock } = this.#parts;
    const { startedAt, ending, outcome } = this.#currentAttempt();
    const late = (): Error => new Outage(`The reranker ${name} is still being downloaded or loaded. Try again soon.`);
    const patienceMs = startedAt + PATIENCE_MS - clock.now();
    if (!outcome && patienceMs <= 0) throw late();
    const loaded = outcome ?? (await within(clock, patienceMs, ending, late));
    if ('failure' in loaded) throw loaded.failure;
    return loaded.model;
  }

  #currentAttempt(): Attempt {
    const now = this.#parts.clock.now();
    const outcome = this.#attempt?.outcome;
    const retryIsDue = outcome && 'retryAt' in outcome && outcome.retryAt <= now;
    if (this.#attempt && !retryIsDue) return this.#attempt;
    const attempt: Attempt = {
      startedAt: now,
      ending: this.#load().then((loaded) => {
        attempt.outcome = loaded;
        return loaded;
      }),
    };
    this.#attempt = attempt;
    return attempt;
  }

  async #load(): Promise<Loaded> {
    const { name, cache, onProgress, clock, log } = this.#parts;
    const { signal } = this.#stopping;
    try {
      const model = await locateModel(name, RERANKER, { cache, onProgress, signal });
      await this.#calls.run({ task: 'score', model, query: 'ready', text: 'ready' }).catch((cause: unknown) => {
        throw unusable(model, RERANKER, cause);
      });
      return { model };
    } catch (cause) {
      if (signal.aborted) return { failure: new Outage('The server is stopping.', { cause }), retryAt: Infinity };
      const problem = messageOf(cause);
      log.warn({ problem }, 'The reranker is unavailable.');
      const message = `The reranker is unavailable, and is tried again after ${RETRY_MINUTES} minutes. ${problem}`;
      return { failure: new Outage(message, { cause }), retryAt: clock.now() + RETRY_MINUTES * 60_000 };
    }
  }
}
