import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestOf, reciprocalRanks, valueIn } from '../../src/memory/corpus/scores.ts';
import { Ranker } from '../../src/recall/ranker/ranker.ts';

const ENTRIES = Object.fromEntries([...'abcdefgh'].map((id) => [id, { id, role: id === 'h' ? 'USER' : undefined }]));
const scored = (scores) => Object.entries(scores).map(([id, score]) => [ENTRIES[id], score]);
const scores = fc.dictionary(fc.constantFrom(...'abcdefg'), fc.integer({ min: -20, max: 20 }));

function fused(lists, depth = 100) {
  const ranker = new Ranker();
  for (const [signal, list, weight = 1] of lists) {
    const ranks = reciprocalRanks(scored(list), depth);
    ranker.addFeatures([{ name: 'listed', signal, value: valueIn(ranks) }], { listed: [3, weight] });
    ranker.admit(ranks.keys());
  }
  return ranker.ranked().map(({ id, score, entry }) => ({ id, score, signals: ranker.contributionsTo(entry, String) }));
}

test('each list gives weight × scaled score × 61 / (60 + rank)', () => {
  const second = (0.5 * 61) / 62;
  expect(
    fused([
      ['KEYWORD', { a: 8, b: 4 }],
      ['VECTOR', { b: 0.6, c: 0.3 }, 2],
    ]),
  ).toEqual([
    {
      id: 'b',
      score: second + 2,
      signals: [
        { signal: 'KEYWORD', contribution: second },
        { signal: 'VECTOR', contribution: 2 },
      ],
    },
    { id: 'a', score: 1, signals: [{ signal: 'KEYWORD', contribution: 1 }] },
    { id: 'c', score: 2 * second, signals: [{ signal: 'VECTOR', contribution: 2 * second }] },
  ]);
});

test('one strong match beats one that is faint in both lists', () => {
  const lists = [
    ['KEYWORD', { a: 9, c: 1.1, d: 1 }],
    ['VECTOR', { b: 0.9, c: 0.21, e: 0.2 }],
  ];
  expect(fused(lists, 3).findIndex(({ id }) => id === 'c')).toBe(2);
});

test("a signal's features count for what later signals find, and a turn has weights of its own", () => {
  const ranker = new Ranker();
  ranker.addFeatures([{ name: 'always', signal: 'TIME', value: () => 1 }], { always: [5, 2] });
  ranker.admit([ENTRIES.a, ENTRIES.h]);
  expect(ranker.ranked().map(({ id, entry }) => [id, ranker.contributionsTo(entry, String)])).toEqual([
    ['h', [{ signal: 'TIME', contribution: 5 }]],
    ['a', [{ signal: 'TIME', contribution: 2 }]],
  ]);
});

test("nothing is lost, contributions add up, and neither a list's units nor its order among ties matters", () => {
  const property = fc.property(scores, scores, (first, second) => {
    const results = fused([
      ['KEYWORD', first],
      ['VECTOR', second],
    ]);
    expect(results.map(({ id }) => id).sort()).toEqual(Object.keys({ ...first, ...second }).sort());
    const rescaled = Object.fromEntries(
      Object.entries(first)
        .map(([id, score]) => [id, score * 4])
        .reverse(),
    );
    const again = fused([
      ['KEYWORD', rescaled],
      ['VECTOR', second],
    ]);
    for (const { id, score, signals } of results) {
      expect(score).toBeGreaterThan(0);
      expect(signals.reduce((sum, { contribution }) => sum + contribution, 0)).toBe(score);
      expect(again.find((other) => other.id === id).score).toBe(score);
    }
  });
  fc.assert(property, { seed: 5 });
});

test('the best few are the head of a full sort', () => {
  const property = fc.property(scores, fc.integer({ min: 1, max: 9 }), (list, count) => {
    expect([...bestOf(scored(list), count)]).toEqual(
      scored(list)
        .sort(([, a], [, b]) => b - a)
        .slice(0, count),
    );
  });
  fc.assert(property, { seed: 6 });
});
