import { mapValues, maxBy, round } from 'es-toolkit';
import { digestOf } from '../eval/suite/format.ts';
import type { Weights } from '../src/domain/weights.ts';
import { answerFeatures, hasVectors } from '../src/recall/features/answer.ts';
import { currentHits } from '../src/recall/hits/current.ts';
import { HITS_READ, isReadable, readingFor, readUntilAnswered } from '../src/recall/hits/reading.ts';
import { relevanceTo } from '../src/recall/hits/relevance.ts';
import { logistic, logOddsOf, type Reading, readingFeatures } from '../src/recall/ranker/confidence.ts';
import { type Ranking, rank } from '../src/recall/ranker/rank.ts';
import { checkWhole, type Gathered } from './dump.ts';
import { type Case, conformalThreshold, fitConfidence } from './fit/confidence.ts';

export interface Doubted {
  answerable: boolean;
  unsure: boolean;
}

export interface Calibration extends Pick<Weights, 'confidence' | 'lowConfidenceBelow'> {
  /** By suite, with that suite left out of the coefficients' fit. */
  doubted: Map<string, Doubted[]>;
}

interface Asked extends Case {
  one: Gathered;
  /** Of the hit that the reader is surest of, where a recall may ask it. */
  reading?: Reading;
}

/** The share of the questions with an answer that `lowConfidence` is to doubt. */
const DOUBTED_SHARE = 0.08;

/** It reads the ranker's weights, so those come first. */
export async function calibrate(gathered: Gathered[]): Promise<Calibration> {
  const all: Asked[] = [];
  for (const one of gathered) all.push(...(await caseOf(one)));
  const by = (vectors: boolean): Asked[] => all.filter(({ one }) => hasVectors(one.retrieved) === vectors);
  const cases = by(true);
  const first = mapValues({ withVectors: cases, withoutVectors: by(false) }, fitConfidence);

  const scored = [...new Set(cases.map(({ suite }) => suite))].flatMap((name) => {
    const others = cases.filter(({ suite }) => suite !== name);
    const before = fitConfidence(others);
    const after = fitConfidence(others.map((asked) => afterReading(asked, before)));
    return cases
      .filter(({ suite }) => suite === name)
      .map((asked) => afterReading(asked, before))
      .map((asked) => ({ ...asked, confidence: logistic((asked.offset ?? 0) + logOddsOf(asked.features, after)) }));
  });
  const lowConfidenceBelow = round(conformalThreshold(scored, DOUBTED_SHARE), 3);
  const doubted = new Map<string, Doubted[]>();
  for (const { suite, answerable, confidence } of scored)
    doubted.set(suite, [...(doubted.get(suite) ?? []), { answerable, unsure: confidence < lowConfidenceBelow }]);
  const confidence = {
    ...first,
    afterReading: fitConfidence(cases.map((asked) => afterReading(asked, first.withVectors))),
  };
  return { confidence, lowConfidenceBelow, doubted };
}

async function caseOf(one: Gathered): Promise<Asked[]> {
  const ranking = await rank(one.search, one.retrieved);
  const { ranked } = ranking;
  if (ranked.length === 0) return [];
  const gold = one.question.gold.map(digestOf);
  const answering = [...gold, ...(one.question.stale ?? []).map(digestOf)];
  const answerable = gold.length > 0;
  const missed =
    answerable && !ranked.slice(0, HITS_READ).some(({ id }) => answering.includes(one.keys.get(id) as string));
  return [
    {
      one,
      suite: one.suite,
      size: one.retrieved.view.size,
      answerable,
      missed,
      features: answerFeatures(one.retrieved, ranked),
      reading: hasVectors(one.retrieved) && isReadable(one.search) ? await read(one, ranking) : undefined,
    },
  ];
}

async function read(one: Gathered, ranking: Ranking): Promise<Reading | undefined> {
  const relevance = relevanceTo(one.search);
  const current = await currentHits(ranking, HITS_READ, relevance);
  const readings = await readUntilAnswered(readingFor(one.search, current, relevance), current.hits);
  checkWhole(one);
  return maxBy(readings, ({ probability }) => probability);
}

/** One that isn't read keeps its log odds. */
function afterReading(asked: Asked, coefficients: Record<string, number>): Case {
  const offset = logOddsOf(asked.features, coefficients);
  const features = readingFeatures(logistic(offset), asked.size, asked.reading ?? { probability: 0.5, share: 1 });
  return { ...asked, offset, features: asked.reading ? features : mapValues(features, () => 0) };
}
