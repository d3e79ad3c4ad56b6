import { saidFit, toldFit } from '../../language/dates/fit.ts';
import { namesWrittenIn } from '../../language/names.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import { valueIn } from '../../memory/corpus/scores.ts';
import type { Retrieved } from '../candidates/candidates.ts';
import { goesByMeaning } from '../candidates/search.ts';

const HITS_CONSIDERED = 5;
const NEARBY = [-2, -1, 0, 1, 2];

export const hasVectors = (retrieved: Retrieved): boolean => goesByMeaning(retrieved) && retrieved.similar.size > 0;

/** From 1 for an empty space. Among few memories, a match is less likely to be one of chance. */
export const fewnessOf = (size: number): number => 1 / Math.log10(10 + size);

/** What shows whether the space holds an answer at all, given the candidates in their final order. */
export function answerFeatures(retrieved: Retrieved, ranked: { entry: Entry }[]): Record<string, number> {
  const { view, matches, question, speakers } = retrieved;
  const first = ranked.slice(0, HITS_CONSIDERED).map(({ entry }) => entry);
  const coveredNear = (entry: Entry): number =>
    matches.share(NEARBY.reduce((held, offset) => held | matches.heldBy(view.beside(entry, offset)), 0));
  const similar = hasVectors(retrieved) ? Math.max(0, ...first.map(valueIn(retrieved.similar))) : 0;
  const inPeriod = Math.max(
    ...first.flatMap(({ occurredAt, told }) => [saidFit(question.times, occurredAt), toldFit(question.times, told)]),
  );
  const few = fewnessOf(view.size);
  const unknown =
    speakers.size > 0 ? [] : namesWrittenIn(question.query).map((name) => view.rowsHolding(name, 0).length === 0);
  return {
    base: 1,
    covered: Math.max(...first.map(coveredNear)),
    similar,
    similarAmongFew: similar * few,
    few,
    speakerNamed: Number(speakers.size > 0),
    namesUnknown: Number(unknown.includes(true) && !unknown.includes(false)),
    strangerNamed: Number(unknown.includes(true) && view.speakers.size > 0),
    inPeriod,
    onlyPeriodAsked: matches.terms.every(({ weight }) => weight < 1) ? inPeriod : 0,
    coveredBySpeaker: Math.max(0, ...first.filter(({ speaker = '' }) => speakers.has(speaker)).map(coveredNear)),
    request: question.intent.request,
    titled: Math.max(...first.map(valueIn(retrieved.titled))),
  };
}
