import { range } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf } from '../../eval/suite/format.ts';
import { weights } from '../../src/domain/weights.ts';
import { classify } from '../../src/language/classifier.ts';
import { FEATURES } from '../../src/recall/features/features.ts';
import { fitClassifier } from '../../train/fit/classifier.ts';
import { fitConfidence } from '../../train/fit/confidence.ts';
import { lossOf, quadraticAt, ridge } from '../../train/fit/listwise.ts';
import { fitRanker, foldOf, weightsByName } from '../../train/fit/ranker.ts';
import { digestsOf, withOwnSuites } from '../../train/suites.ts';
import { weightsText } from '../../train/weights-text.ts';

const rowOf = (values, columns = values.keys()) => ({
  columns: Uint16Array.from(columns),
  values: Float32Array.from(values),
  offset: 0,
});

test('the shipped weights are for these features, and were fitted on these cases', () => {
  expect(Object.keys(weights().ranker)).toEqual(Object.keys(FEATURES));
  expect(weights().suites).toMatchObject(digestsOf(withOwnSuites([])));
  expect(JSON.parse(weightsText(weights()))).toEqual(weights());
});

test("the gradient is the loss's slope", () => {
  const vector = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(vector, { minLength: 2, maxLength: 6 }), vector, ([right, ...wrong], at) => {
    const choices = [{ right: [{ row: rowOf(right), weight: 2 }], wrong: wrong.map((values) => rowOf(values)) }];
    const { gradient } = quadraticAt({ choices, penalty: ridge(3, 0) }, Float64Array.from(at));
    const lossAt = (column, step) => lossOf(choices, Float64Array.from(at).with(column, at[column] + step));
    for (const column of range(3))
      expect(gradient[column]).toBeCloseTo((lossAt(column, 1e-5) - lossAt(column, -1e-5)) / 2e-5, 5);
  });
  fc.assert(property, { seed: 18 });
});

test("a feature that marks the evidence gains weight, and a suite's own cue earns nothing when it is left out", () => {
  const features = { general: { level: true }, cue: { level: true }, misleading: { level: true, essential: true } };
  const listsOf = (suite, right) =>
    range(20).map(() => ({
      suite,
      question: { gold: ['right'] },
      rows: [
        { ...rowOf(right, [0, 2, 4]), item: digestOf('right') },
        { ...rowOf([0, 0, 1], [0, 2, 4]), item: 'wrong' },
      ],
    }));
  const fit = fitRanker(features, [...listsOf('a', [1, 0, 0]), ...listsOf('b', [1, 1, 0])]);
  const { general, misleading } = weightsByName(features, fit.fitted);
  expect([general[0] > 2, misleading]).toEqual([true, [0.25, 0.25]]);
  const { fitted, rises } = foldOf(fit, 'b');
  expect([fitted[2], rises[0] > 0.5, Math.abs(rises[1]) < 0.001]).toEqual([0, true, true]);
});

test('confidence assumes even odds, however few cases have no answer', () => {
  const casesOf = (count, answerable, covered) =>
    range(count).map(() => ({ suite: 'a', size: 5, answerable, features: { base: 1, covered } }));
  const { base, covered } = fitConfidence([
    ...[...casesOf(750, true, 1), ...casesOf(250, true, 0)],
    ...[...casesOf(10, false, 1), ...casesOf(30, false, 0)],
  ]);
  expect(base).toBeCloseTo(-Math.log(3), 1);
  expect(base + covered).toBeCloseTo(Math.log(3), 1);
});

test('a classifier learns from its examples, whatever their case and punctuation', () => {
  const examples = ['tea', 'jazz', 'rain'].flatMap((thing) => [
    { label: 'liking', text: `I love ${thing}.` },
    { label: 'other', text: `Is there any ${thing}?` },
  ]);
  const model = fitClassifier(['liking', 'other'], examples);
  expect(['i LOVE figs', 'is there any cake'].map((text) => classify(model, text).liking > 0.5)).toEqual([true, false]);
});
