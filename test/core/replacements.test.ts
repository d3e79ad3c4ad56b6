import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Chains, orderOf } from '../../src/domain/replacement.ts';
import { sentencesAt, statementsIn } from '../../src/language/statements.ts';
import { conformalThreshold } from '../../train/fit/confidence.ts';

const SEEDED = { seed: 19, numRuns: 200 };
const quote = (at) => ({ memoryId: `m${at}`, from: 0, to: 10 });

const replacements = fc
  .uniqueArray(
    fc.tuple(fc.nat(8), fc.integer({ min: 1, max: 4 }), fc.constantFrom('POSSIBLE', 'LIKELY', 'CONFIRMED', 'REJECTED')),
    {
      selector: ([at, step]) => `${at} ${step}`,
    },
  )
  .map((rows) =>
    rows.map(([at, step, status]) => ({
      id: `${at} ${step}`,
      earlier: quote(at),
      later: quote(at + step),
      status,
      validFrom: at + step,
      recordedAt: 0,
    })),
  );

test('a replaced quote leads to one that stands, whatever the order of the replacements', () => {
  fc.assert(
    fc.property(replacements, fc.nat(8), (all, at) => {
      const chains = new Chains(all);
      const isReplaced = (id) =>
        all.some(({ earlier, status }) => earlier.memoryId === id && ['LIKELY', 'CONFIRMED'].includes(status));
      const latest = chains.latest(quote(at));
      expect(latest !== undefined).toBe(isReplaced(`m${at}`));
      expect(isReplaced(latest?.later.memoryId)).toBe(false);
      expect(chains.of(`m${at}`)).toHaveLength(Number(isReplaced(`m${at}`)));
      expect(new Chains(all.toReversed()).latest(quote(at))).toEqual(latest);
    }),
    SEEDED,
  );
});

test("a chain doesn't run on through another sentence of the same passage", () => {
  const link = (id, earlier, later) => ({ id, earlier, later, status: 'LIKELY', validFrom: Number(id), recordedAt: 0 });
  const chains = new Chains([link('1', quote(0), quote(1)), link('2', { ...quote(1), from: 10, to: 20 }, quote(2))]);
  expect(chains.latest(quote(0)).id).toBe('1');
  expect(chains.around(quote(2)).map(({ id }) => id)).toEqual(['2']);
});

const passage = fc.record({
  occurredAt: fc.nat(3).map((day) => day * 86_400_000),
  precision: fc.constantFrom('DAY', 'INSTANT'),
  utcOffsetMinutes: fc.constant(0),
  documentId: fc.constantFrom('a', 'b'),
  turn: fc.nat(2),
  recordedAt: fc.nat(2),
});

test('of two passages at most one is the later, and different days settle it whenever they arrived', () => {
  fc.assert(
    fc.property(passage, passage, (a, b) => {
      expect(orderOf(a, b) + orderOf(b, a)).toBe(0);
      if (a.occurredAt !== b.occurredAt) expect(orderOf(a, b)).toBe(Math.sign(a.occurredAt - b.occurredAt));
    }),
    SEEDED,
  );
});

test("statements and sentences are the text's own words, in order and apart", () => {
  const text = fc
    .array(fc.constantFrom('My rent is 900.', 'thanks!', ' ', '\r\n', '房租。', '🙂', 'the gate code is 4411 ', '...'))
    .map((parts) => parts.join(' '));
  fc.assert(
    fc.property(text, fc.constantFrom(statementsIn, sentencesAt), (words, cut) => {
      const found = cut(words);
      expect(found.map(({ from, to }) => words.slice(from, to))).toEqual(found.map((one) => one.text.trim()));
      expect(found.filter(({ from }, at) => from < (found[at - 1]?.to ?? 0))).toEqual([]);
    }),
    SEEDED,
  );
});

test('the conformal threshold doubts no more than its share of the questions with an answer, and no fewer than it must', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 999 }), { minLength: 1 }), (scores) => {
      const scored = scores.flatMap((score) =>
        [true, false].map((answerable) => ({ suite: 's', answerable, confidence: answerable ? score / 1000 : 0 })),
      );
      const threshold = conformalThreshold(scored, 0.25);
      const doubted = scores.filter((score) => score / 1000 < threshold).length;
      expect(doubted).toBeLessThanOrEqual(0.25 * scores.length);
      expect(doubted + 1).toBeGreaterThanOrEqual(0.25 * scores.length);
    }),
    SEEDED,
  );
});
