import { once, uniq } from 'es-toolkit';
import type { Evidence } from '../graph/assertions.ts';
import type { Engine } from '../memory/engine.ts';
import { outdatedInHits } from '../memory/facts/outdated-derived.ts';
import { settleUntil } from '../memory/facts/timeline.ts';
import { conflictsIn } from '../memory/replacements/marks.ts';
import { gather } from './candidates/candidates.ts';
import { beginSearch } from './candidates/search.ts';
import type { Answer } from './hits/answer.ts';
import { answers, recallFacts } from './hits/facts.ts';
import { hitsOf } from './hits/hits.ts';
import { bearing } from './hits/passages.ts';
import { withinCategories } from './question/categories.ts';
import type { Question, RecallInput } from './question/question.ts';
import { isLow } from './ranker/confidence.ts';
import { rank } from './ranker/rank.ts';

export type Wants = (field: 'facts' | 'context' | 'lowConfidence') => boolean;

/** The first hits, whose facts are offered too. */
const HITS_CITED = 5;

export async function answerIn(engine: Engine, read: Question, input: RecallInput, wants: Wants): Promise<Answer> {
  await settleUntil(engine, read.space, read.filter.knownAt);
  const narrowed = await withinCategories(engine.graph, read, input.filter?.categories);
  const search = await beginSearch(engine, narrowed);
  const { question, head } = search ?? { question: narrowed };
  const ranked = search && (await hitsOf(await rank(search, await gather(search)), input.limit));
  const found = ranked?.hits ?? [];
  const hits = found.filter(({ confidence }) => confidence >= (input.minConfidence ?? 0));
  const weakHits = isLow(found[0]?.confidence ?? 0);
  const cited = weakHits
    ? []
    : bearing(hits)
        .slice(0, HITS_CITED)
        .map(({ memory }) => memory);
  const isInAnswer = (evidence: Evidence): boolean => {
    const memory = cited.find(({ id }) => id === evidence.memoryId);
    if (!memory || !ranked?.relevance.isAsked(memory, evidence)) return false;
    return memory === cited[0] || ranked.relevance.coverage(memory.text.slice(evidence.from, evidence.to)) > 0;
  };
  const needsFacts = wants('facts') || wants('context') || (weakHits && wants('lowConfidence'));
  const facts =
    needsFacts && head
      ? await recallFacts(
          engine.graph,
          question,
          head,
          cited.map(({ id }) => id),
          isInAnswer,
        )
      : [];
  return {
    question,
    hits,
    facts,
    outdated: once(() => outdatedInHits(engine.graph, question, hits, head, ranked)),
    conflicts: once(() => conflictsIn(engine.graph, question, ranked)),
    lowConfidence: weakHits && !facts.some((fact) => answers(fact, question)),
    notices: search ? uniq([...search.notices, ...search.meaning.notices]) : [],
  };
}
