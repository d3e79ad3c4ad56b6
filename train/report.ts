import { groupBy, meanBy, sortBy } from 'es-toolkit';
import { table } from '../eval/report/markdown.ts';
import type { Measure, Scores } from '../eval/run/score.ts';
import type { ClassifierScores } from './classifiers.ts';
import type { Figures } from './ranking.ts';

const MEASURES: Measure[] = ['first', 'recall@5', 'recall@10', 'aheadOfRivals'];
const HEADINGS = ['Questions', 'First', 'Recall@5', 'Recall@10', 'Ahead of rivals'];

const meanOf = (values: number[]): string => (values.length > 0 ? meanBy(values, Number).toFixed(3) : '');

function cellsOf(scores: Scores[]): string[] {
  return [String(scores.length), ...MEASURES.map((measure) => meanOf(scores.flatMap((one) => one[measure] ?? [])))];
}

export function reportOf({ suites, rises }: Figures, classifiers: ClassifierScores): string[] {
  const overall = suites.map(({ name, scores, unsure }) => [
    name,
    ...cellsOf(scores),
    ...[true, false].map((has) => meanOf(unsure.flatMap((one) => (one.answerable === has ? Number(one.unsure) : [])))),
  ]);
  const families = suites.flatMap(({ name, scores }) =>
    Object.entries(groupBy(scores, ({ family }) => family)).map(([family, some]) => [name, family, ...cellsOf(some)]),
  );
  const features = sortBy(Object.entries(rises), [([, rise]) => -rise]).map(([name, rise]) => [name, rise.toFixed(4)]);
  const labels = Object.entries(classifiers).flatMap(([name, scores]) =>
    Object.entries(scores).map(([label, f1]) => [name, label, f1.toFixed(2)]),
  );
  return [
    table(
      'Each suite, left out of the fit',
      ['Suite', ...HEADINGS, 'Unsure with an answer', 'Unsure with none'],
      overall,
    ),
    table('By family', ['Suite', 'Family', ...HEADINGS], families),
    table('Features', ['Feature', 'Rise in left-out loss without it'], features),
    table('Classifiers, on held-out examples', ['Classifier', 'Label', 'F1'], labels),
  ].flat();
}
