import { randomUUID } from 'node:crypto';
import { compact, once } from 'es-toolkit';
import { fuse } from '../../domain/fusion.ts';
import type { Engine } from '../engine.ts';
import { settleUntil } from '../facts/timeline.ts';
import { isLowConfidence } from './confidence.ts';
import { contextOf } from './context/context.ts';
import { isAskedFor, type RecalledFact, recallFacts } from './facts.ts';
import { confirmedHits, type Hit } from './hits.ts';
import { findOutdated, type OutdatedIn } from './outdated.ts';
import { type RecallInput, readQuestion } from './question.ts';
import { SIGNALS } from './signals/signals.ts';

export interface Recall {
  id: string;
  knownAt: number;
  hits: Hit[];
  facts: RecalledFact[];
  /** Read at the first call, if there is one. */
  outdated(): Promise<OutdatedIn>;
  lowConfidence: boolean;
  context: string;
  notices: string[];
}

/** The first hits, whose facts are offered too. */
const HITS_CITED = 5;

/** `wants` saves the work, and the notices, of fields that the caller won't read. */
export async function recall(
  engine: Engine,
  space: string,
  input: RecallInput,
  wants: (field: keyof Recall) => boolean,
): Promise<Recall> {
  const question = readQuestion(space, input, engine.clock.now());
  const { knownAt } = question.filter;
  await settleUntil(engine, space, knownAt);
  const lists = await Promise.all(
    SIGNALS.filter(({ signal }) => input.signals?.includes(signal) ?? true).map(async ({ signal, weight, find }) => {
      const found = await find(engine, question);
      return { ...found, signal, weight, cut: found.candidates.length === question.depth };
    }),
  );
  const hits = await confirmedHits(engine.graph, question, fuse(lists), input.limit);
  const weakHits = isLowConfidence(question.terms, hits, lists);
  const cited = weakHits ? [] : hits.slice(0, HITS_CITED).map(({ memory }) => memory.id);
  const needsFacts = wants('facts') || wants('context') || (weakHits && wants('lowConfidence'));
  const facts = needsFacts ? await recallFacts(engine.graph, question, cited) : [];
  const outdated = once(() => findOutdated(engine.graph, question, hits));
  const answer = { hits, facts, outdated, lowConfidence: weakHits && !facts.some(isAskedFor) };
  const { context, notice } = wants('context')
    ? await contextOf(engine.graph, question, answer, input.tokenBudget)
    : { context: '' };
  return {
    id: randomUUID(),
    knownAt,
    ...answer,
    context,
    notices: compact([
      ...lists.map((list) => list.notice),
      notice,
      input.track && "track had no effect: this server doesn't record use.",
    ]),
  };
}
