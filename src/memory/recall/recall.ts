import { randomUUID } from 'node:crypto';
import { compact } from 'es-toolkit';
import { fuse } from '../../domain/fusion.ts';
import type { Engine } from '../engine.ts';
import { isLowConfidence } from './confidence.ts';
import { packContext } from './context.ts';
import { confirmedHits, type Hit } from './hits.ts';
import { type RecallInput, readQuestion } from './question.ts';
import { SIGNALS } from './signals/signals.ts';

export interface Recall {
  id: string;
  knownAt: number;
  hits: Hit[];
  lowConfidence: boolean;
  context: string;
  notices: string[];
}

/** `wantsContext` saves packing, and its notices, for a caller who won't read it. */
export async function recall(
  engine: Engine,
  space: string,
  input: RecallInput,
  wantsContext: boolean,
): Promise<Recall> {
  const question = readQuestion(space, input, engine.clock.now());
  const { knownAt } = question.filter;
  const lists = await Promise.all(
    SIGNALS.filter(({ signal }) => input.signals?.includes(signal) ?? true).map(async ({ signal, weight, find }) => {
      const found = await find(engine, question);
      return { ...found, signal, weight, cut: found.candidates.length === question.depth };
    }),
  );
  const hits = await confirmedHits(engine.graph, question, fuse(lists), input.limit);
  const { context, notice } = packContext(wantsContext ? hits : [], input.tokenBudget, knownAt);
  return {
    id: randomUUID(),
    knownAt,
    hits,
    lowConfidence: isLowConfidence(question.terms, hits, lists),
    context,
    notices: compact([
      ...lists.map((list) => list.notice),
      notice,
      input.track && "track had no effect: this server doesn't record use.",
    ]),
  };
}
