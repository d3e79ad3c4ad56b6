import { meanBy, omit, round, sumBy } from 'es-toolkit';
import { orderScores, type Scores } from '../eval/run/score.ts';
import { digestOf, type Suite } from '../eval/suite/format.ts';
import { type Weights, weights } from '../src/domain/weights.ts';
import { isTurn } from '../src/memory/corpus/entry.ts';
import type { Engine } from '../src/memory/engine.ts';
import { DEEP_FEATURES } from '../src/recall/features/deep.ts';
import { FEATURES, featuresFor } from '../src/recall/features/features.ts';
import { Ranker } from '../src/recall/ranker/ranker.ts';
import { rerank } from '../src/recall/ranker/rerank.ts';
import { calibrate, type Doubted } from './confidence.ts';
import { checkWhole, Dump, type Gathered, listOf } from './dump.ts';
import { fitRanker, foldOf, itemsInOrder, type List, shares, weightsByName } from './fit/ranker.ts';
import { foreignQuestions, ownQuestions, sampleOf } from './questions.ts';

/** All are measured with that suite left out of the fit. */
export interface Figures {
  suites: {
    name: string;
    scores: (Scores & { family: string })[];
    unsure: Doubted[];
  }[];
  /** By feature, how much the left-out suites' loss rises without it. */
  rises: Record<string, number>;
}

type Fitted = Pick<Weights, 'ranker' | 'confidence' | 'lowConfidenceBelow' | 'fall'>;

const DEFAULT_FEATURES = omit(FEATURES, Object.keys(DEEP_FEATURES));
/** Of the questions, the confidence without vectors is fitted on one in so many. */
const WITHOUT_VECTORS = 3;

/** Fits on suites that are stored and indexed. */
export async function trainRanking(
  engine: Engine,
  suites: Suite[],
  onStep: (step: string) => void,
): Promise<Figures & { fitted: Fitted }> {
  const dump = new Dump(engine);
  const [asked, foreign] = [suites.flatMap(ownQuestions), suites.flatMap(foreignQuestions)];
  onStep(`Gathering candidates for ${asked.length} questions`);
  const own = await dump.gather(asked, { effort: 'BALANCED' });
  const answerable = own.filter(({ question }) => question.gold.length > 0);
  onStep('Fitting the ranker');
  const lists = answerable.map((one) => listOf(one, DEFAULT_FEATURES));
  const fit = fitRanker(DEFAULT_FEATURES, lists);
  const ranker = weightsByName(DEFAULT_FEATURES, fit.fitted);
  const folds = new Map(suites.map(({ name }) => [name, foldOf(fit, name)]));

  onStep("Fitting DEEP's features");
  const deep: List[] = [];
  for (const one of await dump.gather(sampleOf(answerable), { effort: 'DEEP' }))
    deep.push(await deepListOf(one, ranker));

  onStep('Fitting the confidence');
  const byWords = await dump.gather(
    [...asked, ...foreign].filter((_, at) => at % WITHOUT_VECTORS === 0),
    { effort: 'BALANCED', signals: ['KEYWORD', 'CONTEXT', 'TIME', 'SELF', 'LINK'] },
  );
  const all = [...own, ...(await dump.gather(foreign, { effort: 'BALANCED' })), ...byWords];
  Object.assign(weights(), { ranker });
  const { doubted, ...calibration } = await calibrate(all);

  const shareOf = shares(lists.map(({ suite }) => suite));
  const riseOf = (place: number): number =>
    meanBy(lists, ({ suite }) => shareOf(suite) * (folds.get(suite)?.rises[place] as number));
  return {
    fitted: {
      ranker: { ...ranker, ...weightsByName(DEEP_FEATURES, fitRanker(DEEP_FEATURES, deep).fitted) },
      ...calibration,
      fall: fallIn(answerable, ranker),
    },
    rises: Object.fromEntries(Object.keys(DEFAULT_FEATURES).map((name, place) => [name, riseOf(place)])),
    suites: Array.from(folds, ([name, { fitted }]) => {
      const inSuite = ({ suite }: { suite: string }): boolean => suite === name;
      return {
        name,
        scores: lists
          .filter(inSuite)
          .map((list) => ({ family: list.question.family, ...orderScores(list.question, itemsInOrder(list, fitted)) })),
        unsure: doubted.get(name) ?? [],
      };
    }),
  };
}

function rankerOf({ retrieved }: Gathered, weights: Weights['ranker']): Ranker {
  const ranker = new Ranker();
  ranker.addFeatures(featuresFor(retrieved, DEFAULT_FEATURES), weights);
  ranker.admit(retrieved.candidates);
  return ranker;
}

/** DEEP's features add to the score that the others give. */
async function deepListOf(one: Gathered, weights: Weights['ranker']): Promise<List> {
  const ranker = rankerOf(one, weights);
  const reranked = await rerank(one.search, ranker.ranked());
  checkWhole(one);
  return listOf({ ...one, retrieved: { ...one.retrieved, reranked } }, DEEP_FEATURES, (entry) => ranker.scoreOf(entry));
}

/** The mean fall from the best score to that of the last evidence, which is the scale of an exponential distribution. */
function fallIn(answerable: Gathered[], weights: Weights['ranker']): Weights['fall'] {
  const falls = answerable.flatMap((one) => {
    const ranked = rankerOf(one, weights).ranked();
    const scores = one.question.gold.flatMap(
      (id) => ranked.find((hit) => one.keys.get(hit.id) === digestOf(id))?.score ?? [],
    );
    const [best] = ranked;
    return best && scores.length > 0 ? { turn: isTurn(best.entry), fall: best.score - Math.min(...scores) } : [];
  });
  const meanFor = (turn: boolean): number => {
    const some = falls.filter((one) => one.turn === turn);
    // One more fall of 1 keeps a few questions from giving a scale of 0.
    return round((1 + sumBy(some, ({ fall }) => fall)) / (1 + some.length), 2);
  };
  return [meanFor(true), meanFor(false)];
}
