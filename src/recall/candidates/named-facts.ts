import type { Period } from '../../domain/moment.ts';
import type { CorpusHead } from '../../graph/corpus.ts';
import type { Runner } from '../../graph/graph.ts';
import { type LinkedFact, namedFacts } from '../../graph/links.ts';
import { viewOf } from '../../memory/facts/as-of.ts';
import { cuesIn, isAboutAsker, namesIn } from '../question/leads.ts';
import type { Question } from '../question/question.ts';

/** The time at which facts should hold, if the caller or the query gives one. */
export function timeAsked({ validAt, times: [time] }: Question): Period | undefined {
  if (validAt || !time) return validAt;
  return { occurredAt: time.from, lastInstant: time.until - 1, precision: 'INSTANT', utcOffsetMinutes: 0 };
}

/** The facts that LINK follows. They depend on the question alone, so they are read while it is being embedded. */
export function factsNamedBy(graph: Runner, question: Question, head: CorpusHead): Promise<LinkedFact[]> {
  const { space, query, terms } = question;
  return namedFacts(graph, space, viewOf({ ...question, validAt: timeAsked(question) }, head.recordedAt), {
    names: namesIn(query),
    entityIds: isAboutAsker(query) ? [head.ownerId] : [],
    ...cuesIn(terms),
  });
}
