import { once } from 'es-toolkit';
import type { Engine } from '../memory/engine.ts';
import { outdatedInHits } from '../memory/facts/outdated-derived.ts';
import { settleUntil } from '../memory/facts/timeline.ts';
import { gather } from './candidates/candidates.ts';
import { beginSearch, type Search } from './candidates/search.ts';
import type { Answer } from './hits/answer.ts';
import { withDerived } from './hits/derived.ts';
import { answers, recallFacts } from './hits/facts.ts';
import { confirmedHits, type Hit } from './hits/passages.ts';
import { withinCategories } from './question/categories.ts';
import type { Question, RecallInput } from './question/question.ts';
import { EVEN_ODDS } from './ranker/confidence.ts';
import { rank } from './ranker/rank.ts';

export type Wants = (field: 'facts' | 'context' | 'lowConfidence') => boolean;

/** The first hits, whose facts are offered too. */
const HITS_CITED = 5;

export async function answerIn(engine: Engine, read: Question, input: RecallInput, wants: Wants): Promise<Answer> {
  await settleUntil(engine, read.space, read.filter.knownAt);
  const narrowed = await withinCategories(engine.graph, read, input.filter?.categories);
  const search = await beginSearch(engine, narrowed);
  const { question, head } = search ?? { question: narrowed };
  const found = search ? await hitsOf(search, input.limit) : [];
  const hits = found.filter(({ confidence }) => confidence >= (input.minConfidence ?? 0));
  const weakHits = (found[0]?.confidence ?? 0) < EVEN_ODDS;
  const cited = weakHits ? [] : hits.slice(0, HITS_CITED).map(({ memory }) => memory.id);
  const needsFacts = wants('facts') || wants('context') || (weakHits && wants('lowConfidence'));
  const facts = needsFacts && head ? await recallFacts(engine.graph, question, head, cited) : [];
  return {
    question,
    hits,
    facts,
    outdated: once(() => outdatedInHits(engine.graph, question, hits, head)),
    lowConfidence: weakHits && !facts.some((fact) => answers(fact, question)),
    notices: search ? [...search.notices, ...search.meaning.notices] : [],
  };
}

async function hitsOf(search: Search, limit: number): Promise<Hit[]> {
  const ranking = await rank(search, await gather(search));
  return withDerived(ranking, await confirmedHits(ranking, limit), limit);
}
