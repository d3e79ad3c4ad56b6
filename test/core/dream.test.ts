import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arrange } from '../../src/domain/dream/communities.ts';
import { allowanceOf, passesOf, progressOf, withPass } from '../../src/domain/dream/dream.ts';
import { hasFaded, heatOf, retentionOf, SOONEST_FADE_MS, vitalityOf } from '../../src/domain/dream/vitality.ts';
import { topicsIn } from '../../src/language/grammar/topics.ts';
import { subjectOf } from '../../src/language/overview.ts';
import { intentOf } from '../../src/language/question.ts';
import { Traffic } from '../../src/memory/dreams/traffic.ts';
import { importanceOf, LASTING } from '../../src/memory/summaries/importance.ts';
import { sampleOf } from '../../src/memory/summaries/sample.ts';
import { ManualClock } from '../support/clock.ts';

const DAY = 86_400_000;
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });

describe('vitality', () => {
  const fresh = { recordedAt: 0, uses: 0, links: 0, usedNeighbours: 0, bridge: false };
  const lives = fc.record({
    recordedAt: fc.constant(0),
    uses: fc.nat(50),
    links: fc.nat(50),
    usedNeighbours: fc.nat(5),
    bridge: fc.boolean(),
    form: fc.constantFrom(undefined, 'DAY', 'THEME', 'PORTRAIT'),
  });

  test('the formulas give their published values', () => {
    expect(vitalityOf(fresh, false, 4 * DAY)).toBeCloseTo(0.5);
    expect(vitalityOf(fresh, true, 40 * DAY)).toBeCloseTo(0.5);
    expect(vitalityOf({ ...fresh, form: 'DAY' }, false, (4 / 3) * DAY)).toBeCloseTo(0.5);
    expect(retentionOf({ ...fresh, uses: 2, usedAt: DAY }, 4 * DAY)).toBeCloseTo(Math.exp(-1));
    expect(heatOf(2, 0, 0, 30 * DAY)).toBeCloseTo(2 + Math.exp(-1));
  });

  test('it stays from 0 to 1, falls with time, and rises with use', () =>
    check(lives, fc.nat(5_000), (life, days) => {
      const now = vitalityOf(life, false, days * DAY);
      expect(now >= (life.bridge ? 0.5 : 0) && now <= 1).toBe(true);
      expect(vitalityOf(life, false, (days + 1) * DAY)).toBeLessThanOrEqual(now);
      expect(vitalityOf({ ...life, uses: life.uses + 1 }, false, days * DAY)).toBeGreaterThanOrEqual(now);
    }));

  test('nothing fades before the decay pass looks at it, and nothing lasting ever does', () =>
    check(lives, (life) => {
      expect([hasFaded(life, 1, SOONEST_FADE_MS - 1), hasFaded(life, LASTING, 1e6 * DAY)]).toEqual([false, false]);
    }));

  test.for([
    ['We chose oak over pine for the mast.', true],
    ['I never eat shellfish.', true],
    ['I painted the skiff green.', false],
    ['Is it raining?', false],
  ])('%s lasts: %s', ([text, lasts]) => expect(importanceOf(text) >= LASTING).toBe(lasts));
});

test('communities cover each tied entity once, and keep their ids when Leiden only renumbers them', () =>
  check(fc.array(fc.tuple(fc.nat(3), fc.nat(5)), { maxLength: 80, size: 'max' }), (labels) => {
    let made = 0;
    const placings = labels.map(([coarse, fine], at) => ({ id: `e${at}`, coarse, fine }));
    const found = arrange(placings, [], () => `c${made++}`);
    const tied = placings.filter((one) => placings.some((other) => other !== one && other.coarse === one.coarse));
    const membersOf = (some) => some.flatMap(({ memberIds }) => memberIds).sort();
    expect(membersOf(found.filter(({ level }) => level === 0))).toEqual(tied.map(({ id }) => id).sort());
    for (const { id, memberIds } of found.filter(({ level }) => level === 1))
      expect(membersOf(found.filter(({ parentId }) => parentId === id))).toEqual(memberIds);
    const renumbered = placings.map((one) => ({ ...one, coarse: 9 - one.coarse }));
    expect(arrange(renumbered, found, () => 'new')).toEqual(expect.arrayContaining(found));
  }));

test("passes that keep to their allowances keep to the dream's budget, and its progress only rises", () =>
  check(fc.infiniteStream(fc.double({ min: 0, max: 1, noNaN: true })), (shares) => {
    let dream = { state: 'RUNNING', budget: { seconds: 100, tokens: 0 }, passes: passesOf(['NREM', 'REM']) };
    for (const pass of dream.passes) {
      const [before, seconds] = [progressOf(dream), shares.next().value * allowanceOf(dream, pass).seconds];
      dream = withPass(dream, { ...pass, state: 'SUCCEEDED', progress: 1, seconds }, 0);
      expect(progressOf(dream)).toBeGreaterThan(before);
    }
    expect(dream.passes.reduce((sum, { seconds }) => sum + seconds, 0)).toBeLessThanOrEqual(100 + 1e-9);
    expect([dream.state, progressOf(dream)]).toEqual(['SUCCEEDED', 1]);
  }));

test('a sample is bounded, and one more passage changes at most one of it', () =>
  check(fc.array(fc.nat(20), { minLength: 33, maxLength: 63 }), (lengths) => {
    const traits = { asking: 0, names: 0 };
    const entries = [...lengths, 5].map((length, occurredAt) => ({ length, occurredAt, traits }));
    const [before, after] = [sampleOf(entries.slice(0, -1), 16), sampleOf(entries, 16)];
    expect(after.length).toBeLessThanOrEqual(16);
    expect(after.filter((entry) => !before.includes(entry)).length).toBeLessThanOrEqual(1);
  }));

test.for([
  ['What has been going on with the launch?', ['launch']],
  ['Catch me up on Priya', ['priya']],
  ['How’s the kitchen coming along?', ['kitchen']],
  ['What do you know about me?', []],
  ['When is the launch?', false],
  ['What happened to the spare key?', false],
  ['How did Priya go to work?', false],
])('%s wants an overview of %s', ([query, subject]) =>
  expect(intentOf(query).broad > 0.5 && subjectOf(query, [])).toEqual(subject),
);

test('topics are names, telling nouns and their compounds', () => {
  expect(topicsIn('Oriel Vane had a great time at the support group, and talked about mental health.')).toEqual([
    'Oriel Vane',
    'health',
    'mental health',
  ]);
});

test('a dream waits for a lull in the requests, but not for ever', async () => {
  const clock = new ManualClock();
  const traffic = new Traffic(clock);
  async function waitedMs(workedMs) {
    const start = clock.now();
    let done = false;
    void traffic.giveWay(workedMs, new AbortController().signal).then(() => (done = true));
    for (await setImmediate(); !done; await setImmediate()) clock.advance(100);
    return clock.now() - start;
  }
  expect(await waitedMs(100)).toBe(0);
  await traffic.serve('write', 'a', async () => {});
  expect(await waitedMs(100)).toBe(500);
  await traffic.serve('read', 'a', async () => {});
  expect(await waitedMs(1_000)).toBe(5_000);
  void traffic.serve('read', 'a', () => new Promise(() => {}));
  expect([await waitedMs(100), await waitedMs(60_000)]).toEqual([3_000, 20_000]);
});
