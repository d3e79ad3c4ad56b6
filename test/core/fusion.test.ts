import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuse } from '../../src/domain/fusion.ts';

const listOf = (signal, scores, cut = false) => ({
  signal,
  weight: 1,
  cut,
  candidates: Object.entries(scores)
    .map(([id, score]) => ({ id, score }))
    .sort((a, b) => b.score - a.score),
});
const scores = fc.dictionary(fc.constantFrom(...'abcdefgh'), fc.integer({ min: -20, max: 20 }));

test('each list gives weight × scaled score / (60 + rank)', () => {
  expect(fuse([listOf('KEYWORD', { a: 8, b: 4 }), { ...listOf('VECTOR', { b: 0.6, c: 0.3 }), weight: 2 }])).toEqual([
    {
      id: 'b',
      score: 0.5 / 62 + 2 / 61,
      signals: [
        { signal: 'KEYWORD', contribution: 0.5 / 62 },
        { signal: 'VECTOR', contribution: 2 / 61 },
      ],
    },
    { id: 'a', score: 1 / 61, signals: [{ signal: 'KEYWORD', contribution: 1 / 61 }] },
    { id: 'c', score: 1 / 62, signals: [{ signal: 'VECTOR', contribution: 1 / 62 }] },
  ]);
});

test('one strong match beats one that is faint in both lists', () => {
  const lists = [
    listOf('KEYWORD', { rare: 9, faint: 1.1, x: 1 }, true),
    listOf('VECTOR', { near: 0.9, faint: 0.21, y: 0.2 }, true),
  ];
  expect(fuse(lists).findIndex(({ id }) => id === 'faint')).toBe(2);
});

test("nothing is lost, contributions add up, and neither a list's units nor its order among ties matters", () => {
  const property = fc.property(scores, scores, fc.boolean(), (first, second, cut) => {
    const fused = fuse([listOf('KEYWORD', first, cut), listOf('VECTOR', second, cut)]);
    expect(fused.map(({ id }) => id).sort()).toEqual(Object.keys({ ...first, ...second }).sort());
    const rescaled = Object.fromEntries(
      Object.entries(first)
        .map(([id, score]) => [id, score * 4])
        .reverse(),
    );
    const again = fuse([listOf('KEYWORD', rescaled, cut), listOf('VECTOR', second, cut)]);
    for (const { id, score, signals } of fused) {
      expect(score).toBeGreaterThan(0);
      expect(signals.reduce((sum, { contribution }) => sum + contribution, 0)).toBe(score);
      expect(again.find((other) => other.id === id).score).toBe(score);
    }
  });
  fc.assert(property, { seed: 5 });
});
