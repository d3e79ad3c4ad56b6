import { randomUUID } from 'node:crypto';
import { compact, once } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import type { Signal } from '../../domain/fusion.ts';
import { recordUse } from '../../graph/liveliness.ts';
import { beginUpkeep } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { settleUntil } from '../facts/timeline.ts';
import { withinCategories } from './categories.ts';
import { contextOf } from './context/context.ts';
import { withDerived } from './derived/hits.ts';
import { outdatedInHits } from './derived/outdated.ts';
import { answers, type RecalledFact, recallFacts } from './facts.ts';
import { confirmedHits, type Hit } from './hits.ts';
import type { OutdatedIn } from './outdated.ts';
import { type RecallInput, readQuestion } from './question.ts';
import { EVEN_ODDS } from './ranking/confidence.ts';
import { rank } from './ranking/rank.ts';

export interface Recall {
  id: string;
  knownAt: number;
  signals: Signal[];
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
  author: Author,
  input: RecallInput,
  wants: (field: keyof Recall) => boolean,
): Promise<Recall> {
  const { space } = author;
  const read = readQuestion(space, input, engine.clock.now());
  const { knownAt } = read.filter;
  await settleUntil(engine, space, knownAt);
  const question = await withinCategories(engine.graph, read, input.filter?.categories);
  const ranking = await rank(engine, question, input.signals ?? undefined);
  const passages = await confirmedHits(engine.graph, question, ranking, input.limit);
  const found = await withDerived(engine.graph, question, ranking, passages, input.limit);
  const hits = found.filter(({ confidence }) => confidence >= (input.minConfidence ?? 0));
  const weakHits = (found[0]?.confidence ?? 0) < EVEN_ODDS;
  const cited = weakHits ? [] : hits.slice(0, HITS_CITED).map(({ memory }) => memory.id);
  const needsFacts = wants('facts') || wants('context') || (weakHits && wants('lowConfidence'));
  const facts = needsFacts ? await recallFacts(engine.graph, question, cited) : [];
  const outdated = once(() => outdatedInHits(engine.graph, question, hits));
  const answer = { hits, facts, outdated, lowConfidence: weakHits && !facts.some((fact) => answers(fact, question)) };
  const { context, notice } = wants('context')
    ? await contextOf(engine.graph, question, answer, input.tokenBudget)
    : { context: '' };
  if (input.track && hits.length > 0) await track(engine, author, hits);
  return {
    id: randomUUID(),
    knownAt,
    signals: ranking.signals,
    ...answer,
    context,
    notices: compact([...ranking.notices, ...(ranking.meaning?.notices ?? []), notice]),
  };
}

function track({ graph, clock }: Engine, author: Author, hits: Hit[]): Promise<void> {
  const ids = hits.map(({ memory }) => memory.id);
  return graph.transaction(async (tx) => recordUse(await beginUpkeep(tx, author, 'RECALL', clock.now()), ids));
}
