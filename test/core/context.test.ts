import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { citationOf } from '../../src/domain/citation.ts';
import { LATEST, parseMoment } from '../../src/domain/moment.ts';
import { estimateTokens } from '../../src/domain/text/tokens.ts';
import { excerptOf } from '../../src/memory/extraction/excerpt.ts';
import { packContext } from '../../src/recall/context/pack.ts';

const idOf = (at) => `${String(at).padStart(8, '0')}-0000-4000-8000-000000000000`;
const cited = (at) => citationOf(idOf(at));
const in2021 = { ...parseMoment('date', '2021'), basis: 'STATED' };
const turn = (number, text, speaker = 'Sefa') => ({
  text,
  speaker,
  role: 'USER',
  documentId: 'chat',
  turn: number,
  position: String(number).padStart(9, '0'),
});
const factOf = (object) => ({
  id: idOf(900),
  subject: 'Sefa',
  predicate: 'lives_in',
  object,
  to: in2021,
  evidence: [{ memoryId: idOf(901) }],
});

/** A passage is a text, or some of a memory's fields. Its `was` lists homes that it names and Sefa has left. */
function materialOf(passages, more) {
  const memories = passages.map((passage, at) => ({
    ...{ ...in2021, id: idOf(at), kind: 'PASSAGE', documentId: `note ${at}`, position: 'a', turn: 0, headings: [] },
    ...(typeof passage === 'string' ? { text: passage } : passage),
  }));
  const ended = (home) => ({ reason: 'ENDED', fact: factOf(home), successors: [factOf('Lisbon')] });
  return {
    facts: [],
    hits: memories.map((memory) => ({ memory })),
    outdated: new Map(memories.map(({ id, was = [] }) => [id, was.map(ended)])),
    conflicts: [],
    following: new Map(),
    lowConfidence: false,
    knownAt: LATEST,
    ...more,
  };
}

const pack = (passages, budget = 100_000, more = {}) => packContext(materialOf(passages, more), budget);
const shown = (...input) => pack(...input).context.match(/(?<=^> ).*/gm) ?? [];

describe('repeats', () => {
  const KEY = 'The spare key is under the blue pot by the back door';

  test.each([
    ['The kiln is hot.', 'the  KILN is hot!'],
    ['The kiln is hot. Sefa lit it at 9.', 'The kiln is hot'],
    [`I think ${KEY.toLowerCase()}`, 'spare key is under the blue pot'],
    [KEY.replace('blue', 'big blue'), KEY],
    ['陶艺工作室周三开门。欢迎参观。', '陶艺工作室周三开门'],
  ])('"%s" stands for "%s"', (fuller, repeat) => {
    expect([shown([fuller, repeat]), shown([repeat, fuller]).length]).toEqual([[fuller], 1]);
    if (fuller.length > repeat.length + 2) expect(shown([repeat, fuller])).toEqual([fuller]);
  });

  test.each([
    [`${KEY} of flat 4`, `${KEY} of flat 5`],
    [`${KEY} at -5`, `${KEY} at 5`],
    [`${KEY} at 1.5`, `${KEY} at 15`],
    [`${KEY} for $40`, `${KEY} for €40`],
    [`${KEY} in Porto`, KEY],
    [`${KEY}, said anna`, `${KEY}, said hanna`],
    [KEY.replace('is', 'is not'), KEY],
    [KEY.replace('is', "isn't"), KEY],
    [`I don't think ${KEY.toLowerCase()}`, KEY],
    [KEY.replace('pot', 'pot two'), KEY],
    [KEY.replace('back', 'front'), KEY],
    [`${KEY}?`, KEY],
    ["I'd live by the sea", 'I live by the sea'],
    ['Sefa owes Priya', 'Priya owes Sefa'],
    ['if (!ready) stop()', 'if (ready) stop()'],
    ['陶艺工作室周三不开门', '陶艺工作室周三开门'],
    [turn(1, KEY), turn(5, KEY, 'Priya')],
    [KEY, { text: KEY, was: ['Porto'] }],
    [KEY, { text: KEY, expiredAt: 1 }],
  ])('%j is kept apart from %j', (one, other) => {
    expect(shown([one, other])).toHaveLength(2);
  });

  test('leave their room to other hits, and are cited if any is over', () => {
    const passages = [KEY, KEY, KEY, 'The kiln is hot.'];
    expect(shown(passages, 50)).toEqual([KEY, 'The kiln is hot.']);
    expect(pack(passages, 50).notice).toMatch(/4 of 4 hits, 2 of them only as repeats with no id or date/);
    const { context, notice } = pack(passages);
    expect([context.match(/is repeated above/g).length, notice]).toEqual([2, undefined]);
  });

  test('under another title are cited with it, or not counted', () => {
    const passages = ['Skiff', 'Wrenlight'].map((title) => ({ title, text: 'Berth nine.' }));
    expect(pack(passages).context).toContain(`${cited(1)} 2021 in "Wrenlight" is repeated above`);
    expect(pack(passages, 30).notice).toMatch(/holds 1 of 2 hits\./);
  });
});

test('the strongest hit comes first and the second last', () => {
  expect(shown(['1', '2', '3', '4', '5'])).toEqual(['1', '3', '5', '4', '2']);
});

test('a reply stays after its question, even if it was also the reply to another', () => {
  const passages = [turn(2, 'Yes.'), 'Note', turn(8, 'Yes.'), turn(7, 'Sold?', 'Priya'), turn(1, 'Hot?', 'Priya')];
  expect(shown(passages)).toEqual(['Hot?', 'Yes.', 'Sold?', 'Yes.', 'Note']);
});

test('a context that is written back has no words of its own to take facts from', () => {
  const { context } = pack([{ text: 'I live in Porto.', was: ['Porto'] }], 1000, { lowConfidence: true });
  expect(context).toMatch(/^\[LOW CONFIDENCE\].*\n\[OUTDATED\]/s);
  expect(excerptOf({ memory: { ...in2021, text: context }, before: [] }).text.trim()).toBe('');
});

test('any context is within its budget, has only its own marks and all of those, and counts its hits truly', () => {
  const word = fc.constantFrom('kiln', 'hot', 'not', '7', '陶艺', '🔥', '\n', '\u2028', '"', '\n[OUTDATED] x', '. ');
  const text = fc.array(word, { minLength: 1, maxLength: 150, size: 'medium' }).map((words) => words.join(' '));
  const passage = fc.record(
    { text: fc.oneof(text, fc.constant('kiln kiln hot')), title: text, was: fc.array(text, { maxLength: 3 }) },
    { requiredKeys: ['text'] },
  );
  const inputs = [fc.array(passage), fc.array(text.map(factOf)), fc.boolean(), fc.integer({ min: 1, max: 900 })];
  const property = fc.property(...inputs, (passages, facts, lowConfidence, budget) => {
    const { context, notice = '' } = pack(passages, budget, { facts, lowConfidence });
    expect(Math.max(estimateTokens(context), context.length / 4)).toBeLessThanOrEqual(budget);
    if (context) expect(context.startsWith('[LOW CONFIDENCE]')).toBe(lowConfidence);
    for (const entry of context.split('\n\n')) {
      const source = passages.find((_, at) => entry.startsWith(cited(at)));
      expect(/^\[OUTDATED\]/m.test(entry)).toBe(source?.was?.length > 0);
    }
    const held = passages.filter((_, at) => context.includes(cited(at))).length;
    const uncited = Number(/(\d+) of them/.exec(notice)?.[1] ?? 0);
    expect(held + uncited).toBe(Number(/(\d+) of \d+ hits/.exec(notice)?.[1] ?? passages.length));
  });
  fc.assert(property, { seed: 23, numRuns: 400 });
});
