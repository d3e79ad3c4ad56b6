import { within } from '../../../domain/clock.ts';
import { Outage, ReverieError } from '../../../domain/errors.ts';
import type { Engine } from '../../engine.ts';
import type { Question } from '../question.ts';
import type { Found, SignalSource } from './source.ts';

/** Past this, an answer from the other signals is worth more than waiting. */
const DEADLINE_MS = 5_000;

export const vector: SignalSource = {
  signal: 'VECTOR',
  // The broad optimum across conversations and articles; docs/benchmarks.md has the figures that it gives.
  weight: 0.8,
  async find(engine: Engine, question: Question): Promise<Found> {
    const late = (): Error =>
      new Outage(`The vector search took over ${DEADLINE_MS / 1000} s. A large space or a model may still be loading.`);
    const abandoned = new AbortController();
    try {
      return await within(engine.clock, DEADLINE_MS, search(engine, question, abandoned.signal), late);
    } catch (error) {
      abandoned.abort();
      if (!(error instanceof ReverieError)) throw error;
      return {
        candidates: [],
        notice: `VECTOR was unavailable, so the hits come from keywords alone. ${error.message}`,
      };
    }
  },
};

function search(
  { vectors }: Engine,
  { space, query, filter, depth }: Question,
  abandoned: AbortSignal,
): Promise<Found> {
  return vectors.use(async (record) => {
    const [embedded, { rebuilding }] = await Promise.all([
      vectors.embedder.embedNow(query),
      vectors.checkActive(record, space),
    ]);
    vectors.checkSize(record, embedded);
    return {
      candidates: await vectors.store.search({ collection: record.name, space }, embedded, filter, depth, abandoned),
      notice: rebuilding
        ? 'This space is being re-indexed, so VECTOR searched only part of it. KEYWORD covers all of it.'
        : undefined,
    };
  });
}
