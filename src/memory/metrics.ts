import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { JobQueue } from '../../jobs/queue/queue.ts';
import { Outage } from '../domain/errors.ts';
import type { Signal } from '../domain/ranking.ts';
import type { Usage } from '../models/ollama/language-model.ts';

type Cache = 'corpus' | 'projection' | 'keys';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

/** What Prometheus reads. No label names a space or a key, so the series are few, and tell of nobody. */
export class Metrics {
  readonly #registry = new Registry();
  readonly contentType: string = this.#registry.contentType;
  readonly #requests = new Histogram({
    ...this.#about('request_seconds', 'The time that a root field took, without the fields under it.'),
    labelNames: ['field', 'outcome'],
    buckets: SECONDS,
  });
  readonly #signals = new Histogram({
    ...this.#about('signal_seconds', 'The time that a signal took in one recall.'),
    labelNames: ['signal'],
    buckets: SECONDS,
  });
  readonly #lookups = new Counter({
    ...this.#about('cache_lookups_total', 'Whether what a request needed was in memory and up to date.'),
    labelNames: ['cache', 'result'],
  });
  readonly #attempts = new Counter({
    ...this.#about('job_attempts_total', "This server's attempts at jobs."),
    labelNames: ['kind', 'outcome'],
  });
  readonly #jobs = new Gauge({
    ...this.#about('jobs', 'The jobs in the queue that all servers share.'),
    labelNames: ['lane', 'state'],
  });
  readonly #tokens = new Counter({
    ...this.#about('model_tokens_total', 'What this server sent to the language model, and got back.'),
    labelNames: ['part'],
  });
  readonly #queue: JobQueue;
  readonly #usage?: Usage;

  constructor(queue: JobQueue, usage: Usage | undefined) {
    this.#queue = queue;
    this.#usage = usage;
  }

  /** Memory, processor time and the event loop's lag. Their probes can't be stopped, so only a real server starts them. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.#registry });
  }

  /** Returns the way to end it, which gives its seconds. */
  startRequest(field: string): (outcome: string) => number {
    const stop = this.#requests.startTimer({ field });
    return (outcome) => stop({ outcome });
  }

  timeSignal(signal: Signal, ms: number): void {
    this.#signals.observe({ signal }, ms / 1000);
  }

  countLookup(cache: Cache, hit: boolean): void {
    this.#lookups.inc({ cache, result: hit ? 'hit' : 'miss' });
  }

  countAttempt(kind: string, outcome: string): void {
    this.#attempts.inc({ kind, outcome });
  }

  async report(): Promise<string> {
    // The other figures matter most when Neo4j is down.
    const depths = await this.#queue.depths().catch((error) => (error instanceof Outage ? [] : Promise.reject(error)));
    this.#jobs.reset();
    for (const { count, ...labels } of depths) this.#jobs.set(labels, count);
    this.#tokens.reset();
    this.#tokens.inc({ part: 'prompt' }, this.#usage?.promptTokens ?? 0);
    this.#tokens.inc({ part: 'reply' }, this.#usage?.replyTokens ?? 0);
    return this.#registry.metrics();
  }

  #about(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `reverie_${name}`, help, registers: [this.#registry] };
  }
}
