import { difference, uniq } from 'es-toolkit';
import type { Fact } from '../../domain/facts/fact.ts';
import type { Filter } from '../../domain/filter.ts';
import { type Evidence, evidenceOf } from '../../graph/assertions.ts';
import type { CorpusHead } from '../../graph/corpus.ts';
import { lookUpEntities } from '../../graph/entities.ts';
import type { Runner } from '../../graph/graph.ts';
import { type BearingFact, bearingFacts } from '../../graph/timelines.ts';
import { isLikely } from '../../language/classifier.ts';
import { subjectOf } from '../../language/overview.ts';
import { builtIn } from '../../language/predicates/built-in.ts';
import { indexTerms } from '../../language/terms.ts';
import { rootsAt } from '../../memory/entities/find.ts';
import { preferring } from '../../memory/entities/link.ts';
import { viewOf } from '../../memory/facts/as-of.ts';
import { evidenceTest } from '../../memory/facts/visible-evidence.ts';
import { cuesIn, isAboutAsker, isPlain, namesIn } from '../question/leads.ts';
import type { Question } from '../question/question.ts';

/** A fact, with that of its evidence which passes the question's filter. */
export type RecalledFact = Fact & Omit<BearingFact, 'fact'> & { knownAt: number; evidence: Evidence[] };

export const MOST_FACTS = 20;
const CANDIDATES_AT_ONCE = 40;

/** The facts of the entities that the question names, and those that its best hits state. */
export async function recallFacts(
  graph: Runner,
  question: Question,
  head: CorpusHead,
  memoryIds: string[],
  isInAnswer: (evidence: Evidence) => boolean,
): Promise<RecalledFact[]> {
  const { space, query, terms, factFilter: filter } = question;
  const found = await lookUpEntities(graph, space, {
    names: namesIn(query),
    ids: isAboutAsker(query) ? [head.ownerId] : [],
  });
  const entities = found.filter(({ isMatch }) => isMatch).map(({ entity }) => entity);
  const leads = {
    entityIds: uniq(entities.map(await rootsAt(graph, space, entities, filter.knownAt))),
    memoryIds,
    ...cuesIn(terms),
  };
  if (leads.entityIds.length + memoryIds.length === 0) return [];
  const view = viewOf(question, head.recordedAt);

  const bears = ({ fact, ...match }: BearingFact): boolean =>
    leads.predicates.length === 0 || mayBeAskedFor({ ...match, predicate: fact.predicate });
  const isAboutThemAlone =
    difference(
      subjectOf(
        query,
        question.times.map(({ words }) => words),
      ),
      entities.flatMap(({ name }) => indexTerms(name)),
    ).length === 0;
  const isOpen = isAboutThemAlone || isLikely(question.intent.request + question.intent.broad);
  // Being named, or stated beside the answer, doesn't make a fact part of that answer.
  const isWanted = (fact: RecalledFact): boolean => isOpen || mayBeAskedFor(fact) || fact.evidence.some(isInAnswer);
  const facts: RecalledFact[] = [];
  for (let skip = 0; facts.length < MOST_FACTS; skip += CANDIDATES_AT_ONCE) {
    const candidates = await bearingFacts(graph, space, view, leads, { skip, limit: CANDIDATES_AT_ONCE });
    const relevant = candidates.filter(bears);
    facts.push(...(await passing(graph, space, filter, relevant)).filter(isWanted));
    // Those that are asked for come first, so a page with none of use is the last.
    if (candidates.length < CANDIDATES_AT_ONCE || relevant.length === 0) break;
  }
  return preferring(preferring(facts, isAskedFor), ({ named }) => named > 0).slice(0, MOST_FACTS);
}

/** The hits speak for a fact that has evidence, unless the question asks for that fact and for little else. */
export function answers(fact: RecalledFact, question: Question): boolean {
  return isAskedFor(fact) && (isPlain(question) || fact.evidence.some(({ memoryId }) => !memoryId));
}

function isAskedFor({ named, asked }: RecalledFact): boolean {
  return named > 1 || (named > 0 && asked);
}

/** A predicate of the space's own may answer a question that doesn't use its words. */
function mayBeAskedFor({ predicate, named, asked }: Pick<RecalledFact, 'predicate' | 'named' | 'asked'>): boolean {
  return asked || named > 1 || (named > 0 && !builtIn(predicate));
}

async function passing(
  graph: Runner,
  space: string,
  filter: Filter,
  candidates: BearingFact[],
): Promise<RecalledFact[]> {
  if (candidates.length === 0) return [];
  const facts = candidates.map(({ fact, named, asked }) => ({ ...fact, named, asked, knownAt: filter.knownAt }));
  const evidence = await evidenceOf(graph, space, facts, { first: Number.MAX_SAFE_INTEGER, withAsserted: true });
  const counts = await evidenceTest(graph, space, filter, evidence.flat());
  return facts
    .map((fact, at) => ({ ...fact, evidence: evidence[at]?.filter(counts) ?? [] }))
    .filter((fact) => fact.evidence.length > 0);
}
