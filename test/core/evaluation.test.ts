import { describe, expect, test } from 'vitest';
import { meanDifference } from '../../eval/report/bootstrap.ts';
import { markdownOf } from '../../eval/report/markdown.ts';
import { summarise } from '../../eval/report/summary.ts';
import { pollUntilIndexed } from '../../eval/run/backlog.ts';
import { comparisonsOf } from '../../eval/run/configurations.ts';
import { loadSpaces } from '../../eval/run/load.ts';
import { ownOutcomes } from '../../eval/run/outcomes.ts';
import { Readiness } from '../../eval/run/readiness.ts';
import { score } from '../../eval/run/score.ts';
import { digestOf } from '../../eval/suite/format.ts';

const repeat = (count, item) => Array(count).fill(item);

describe('the bootstrap', () => {
  test("200 wins in 400 have the binomial's interval", () => {
    const { mean, interval } = meanDifference([...repeat(200, [1]), ...repeat(200, [0])], 1);
    expect(mean).toBe(0.5);
    expect(interval).toEqual([expect.closeTo(0.5 - 1.96 * 0.025, 2), expect.closeTo(0.5 + 1.96 * 0.025, 2)]);
  });

  test('copies within a cluster add no certainty, and one cluster gives no interval', () => {
    const gains = [1, 0, 0, 1, 1, -1];
    const inClustersOf = (size) =>
      meanDifference(
        gains.map((gain) => repeat(size, gain)),
        1,
      );
    expect(inClustersOf(50)).toEqual(inClustersOf(1));
    expect(meanDifference([[1, 0]], 1)).toEqual({ mean: 0.5 });
  });

  test('the seed settles the interval', () => {
    const gains = Array.from({ length: 30 }, (_, at) => [Math.sin(at)]);
    expect(meanDifference(gains, 1)).toEqual(meanDifference(gains, 1));
    expect(meanDifference(gains, 1)).not.toEqual(meanDifference(gains, 2));
  });
});

describe('scores', () => {
  const passage = (item, text = '') => ({ id: `id-${item}`, kind: 'PASSAGE', text, document: { key: digestOf(item) } });
  const answer = (memories, more) => ({ hits: memories.map((memory) => ({ memory })), lowConfidence: false, ...more });
  const hitsOn = (items, more) =>
    answer(
      [...items].map((item) => passage(item)),
      more,
    );

  test('candidates, ranks and context are counted apart', () => {
    const packed = hitsOn('abc', { context: '[id-a] 2024\n> see [id-b]' });
    expect(score({ gold: [...'abcd'] }, { ranked: hitsOn('xayzwb'), wide: hitsOn('abc'), packed })).toEqual({
      candidates: 0.75,
      first: 0,
      'recall@2': 0.25,
      'recall@5': 0.25,
      'recall@10': 0.5,
      context: 0.25,
      unsureOfAnswerable: 0,
    });
  });

  test("an item's passages share a place, and a memory that is no passage takes one", () => {
    expect(score({ gold: ['a'] }, { ranked: hitsOn('xxxa') })['recall@2']).toBe(1);
    const ranked = answer([{ ...passage('a'), kind: 'SUMMARY' }, passage('x'), passage('a')]);
    expect(score({ gold: ['a'] }, { ranked })['recall@2']).toBe(0);
  });

  test.for([
    ['xar', 1],
    ['xra', 0],
    ['x', 0],
  ])('in %s, being ahead of rivals scores %i', ([items, expected]) => {
    expect(score({ gold: ['a'], rivals: ['r'] }, { ranked: hitsOn(items) }).aheadOfRivals).toBe(expected);
  });

  test('forbidden text is seen in any hit, and in context alone', () => {
    const question = { gold: [], forbidden: ['Oslo'] };
    const ranked = hitsOn('x', { lowConfidence: true });
    expect(score(question, { ranked })).toEqual({ unsureOfUnanswerable: 1, leaked: 0 });
    expect(score(question, { ranked, wide: answer([passage('a', 'In OSLO.')]) }).leaked).toBe(1);
    expect(score(question, { ranked, packed: answer([], { context: '> Pell lives_in Oslo' }) }).leaked).toBe(1);
  });

  test('a forbidden number is not seen in an id', () => {
    const context = '[00044710] fact, from [44710000]';
    expect(score({ gold: [], forbidden: ['44710'] }, { ranked: answer([], { context }) }).leaked).toBe(0);
  });
});

test('a signal is left out of those that ran on the question, and one that did not run costs no call', async () => {
  const calls = [];
  const ask = async ({ effort, signals, limit }) => {
    if (limit === 20) calls.push([effort, ...(signals ?? [])].join(' '));
    return { signals: signals ?? ['KEYWORD', 'VECTOR', 'TIME'], hits: [], unavailable: [] };
  };
  const plan = { effort: 'FAST', ablation: true, compareEfforts: true };
  const configurations = [{ effort: 'FAST' }, ...comparisonsOf(plan, ['KEYWORD', 'VECTOR', 'PAGERANK', 'TIME'])];
  expect(await ownOutcomes(ask, { gold: ['a'] }, configurations)).toHaveLength(9);
  expect(calls).toEqual([
    'FAST',
    'BALANCED',
    'DEEP',
    'FAST KEYWORD VECTOR',
    'FAST KEYWORD',
    'FAST VECTOR TIME',
    'FAST KEYWORD TIME',
    'FAST KEYWORD VECTOR',
  ]);
});

describe('the report', () => {
  const trial = (configuration, values, more = () => ({})) => ({
    configuration,
    outcomes: values.map((value, at) => ({
      family: at % 2 ? 'odd' : 'even',
      scores: { 'recall@5': value },
      ran: at === 0 ? ['KEYWORD', 'TIME'] : ['KEYWORD'],
      unavailable: [],
      ...more(at),
    })),
  });
  const summaryOf = (...trials) => summarise({ suite: 'tiny', spaces: 1, trials }, 1);

  test('questions are paired within each family, and answers that lacked a signal are counted', () => {
    const summary = summaryOf(
      trial({ name: 'DEEP' }, [1, 1, 0.5, 0], () => ({ unavailable: ['RERANK'] })),
      trial({ name: 'control' }, [0.5, 1, 0, 0]),
    );
    expect(markdownOf(summary).map((line) => line.replace(/ +/g, ' '))).toEqual(
      expect.arrayContaining([
        'Spaces: 1. Questions: 4. DEEP ran KEYWORD, TIME (on 1).',
        '| DEEP | 0.625 |',
        '| even | 2 | control | 0.250 |',
        '| control | -0.500 [-0.500, -0.500] * | +0.000 [+0.000, +0.000] |',
        '| DEEP | RERANK | 4 |',
      ]),
    );
  });

  test('a signal that never ran has no row', () => {
    const ablations = ['TIME', 'LINK'].map((without) => trial({ name: without, without }, [0]));
    expect(summaryOf(trial({ name: 'FAST' }, [1]), ...ablations).rows.map(({ name }) => name)).toEqual([
      'FAST',
      'TIME',
    ]);
  });

  test('a gain that comes from one template of two is not told from noise', () => {
    const values = [...repeat(20, 1), ...repeat(20, 0)];
    const lowEndWith = (more) =>
      summaryOf(trial({}, repeat(40, 0), more), trial({}, values, more)).rows[1].overall['recall@5'].difference
        .interval[0];
    expect(lowEndWith()).toBeGreaterThan(0.3);
    expect(lowEndWith((at) => ({ template: at < 20 ? 'first' : 'second' }))).toBe(0);
  });
});

test('all spaces are written before any is waited for, oldest first and under hashed keys, and steps come after', async () => {
  const events = [];
  const requestIn = (name) =>
    Object.assign(async (_, { documents, documentKeys }) => events.push([name, documents ?? documentKeys]), {
      label: name,
    });
  const turns = [
    { id: 'u', speaker: 'Assistant', text: 'Hello.' },
    { id: 'v', speaker: 'user', text: ' ' },
    { id: 'w', speaker: 'Pell', text: 'Hi.' },
  ];
  const note = { id: 'a', at: '2024', text: 'Later.' };
  const spaces = [
    { request: requestIn('one'), documents: [note, { id: 'b', at: '2023', turns }], steps: [{ erase: ['a'] }] },
    { request: requestIn('two'), documents: [note] },
  ];
  await loadSpaces(
    spaces,
    async ({ label }) => events.push(`wait for ${label}`),
    () => {},
  );
  const storedNote = { key: 'ca978112ca1bbdca', occurredAt: '2024', text: 'Later.' };
  const storedTurns = [
    { key: digestOf('u'), role: 'ASSISTANT', text: 'Hello.' },
    { key: digestOf('w'), speaker: 'Pell', text: 'Hi.' },
  ];
  expect(events).toEqual([
    ['one', [{ key: digestOf('b'), occurredAt: '2023', turns: storedTurns }, storedNote]],
    ['two', [storedNote]],
    'wait for one',
    'wait for two',
    ['one', [storedNote.key]],
    'wait for one',
  ]);
});

test('a failed job ends the run with its reason', async () => {
  const request = async () => ({ status: { pendingJobs: 0, failedJobs: 2, problems: ['The disk is full.'] } });
  await expect(pollUntilIndexed(request, () => {})).rejects.toThrow(/2 of the server's jobs failed.*disk is full/);
});

test('a signal that is loading is waited for, and one that never comes is waited for only once', async () => {
  const readiness = new Readiness(['KEYWORD', 'PAGERANK'], async () => {});
  const ifReadyAfter = async (loading) => {
    let tries = 0;
    const ask = async () => ({
      notices: ['KEYWORD cut the query.', ...(tries++ < loading ? ['PAGERANK is loading.'] : [])],
    });
    const { unavailable } = await readiness.answerTo(ask);
    return { tries, unavailable };
  };
  expect(await ifReadyAfter(3)).toEqual({ tries: 4, unavailable: [] });
  expect(await ifReadyAfter(Infinity)).toEqual({ tries: 71, unavailable: ['PAGERANK'] });
  expect(await ifReadyAfter(Infinity)).toEqual({ tries: 1, unavailable: ['PAGERANK'] });
});
