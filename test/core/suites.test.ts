import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { countBy, groupBy, intersection, uniq } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { generateScenarios } from '../../eval/scenarios/generate.ts';
import { digestOf } from '../../eval/suite/format.ts';
import { parseSuite, readSuite } from '../../eval/suite/read.ts';
import { temporaryFolder } from '../support/command.ts';

describe('the reader', () => {
  const note = { id: 'n', title: 'Café', text: 'Berth nine.' };
  const chat = { id: 'c', at: '2024-03', turns: [{ id: 't', speaker: 'Pell', text: 'Ahoy.' }] };
  const question = { text: 'Which berth?', family: 'boats', gold: ['n', 't'] };
  const space = { space: 'one', documents: [note, chat], questions: [question] };
  const lines = [space, { ...space, space: 'two' }].map((some) => JSON.stringify(some));
  const read = (name, content) => {
    const path = join(temporaryFolder(), name);
    writeFileSync(path, content);
    return readSuite(path);
  };

  test.for([
    ['as it is', 'boats.jsonl', lines.join('\n')],
    ['zipped', 'boats.jsonl.gz', gzipSync(`${lines.join('\n')}\n`)],
    ['with a BOM and CRLF', 'boats.jsonl', `\uFEFF${lines.join('\r\n')}\r\n`],
    ['with blank lines and padding', 'boats.jsonl', `\n${lines.join(' \n\t\n')}\n\n`],
  ])('a suite %s has the same spaces and digests', ([, name, content]) => {
    const spaces = lines.map((line) => ({ ...JSON.parse(line), digest: digestOf(line) }));
    expect(read(name, content)).toEqual({ name: 'boats', spaces });
  });

  test('null is a field left out', () => {
    const line = JSON.stringify({ ...space, steps: null, documents: [{ ...note, turns: null }, chat] });
    expect(parseSuite('boats.jsonl', line).spaces).toEqual([{ ...space, digest: digestOf(line) }]);
  });

  const asking = (more) => ({ questions: [{ ...question, ...more }] });
  test.for([
    [asking({ gold: 'n' }), /questions\[0\]\.gold: .*expected array/],
    [asking({ glod: [] }), /questions\[0\]: .*"glod"/],
    [asking({ at: '03/04/2024' }), /questions\[0\]\.at: .*no ISO 8601 date/],
    [asking({ timeZone: 'Mars' }), /questions\[0\]\.timeZone: give an IANA name/],
    [asking({ gold: ['c'] }), /questions\[0\]\.gold: "c" is no text or turn/],
    [asking({ rivals: ['x'] }), /questions\[0\]\.rivals: "x" is no text or turn/],
    [{ documents: [{ ...chat, text: 'Both.' }] }, /documents\[0\]: give either "text" or "turns"/],
    [{ documents: [note, chat, note] }, /documents\[2\]: the id "n" is used twice/],
    [{ steps: [{}] }, /steps\[0\]: give either "remember" or "erase"/],
    [{ steps: [{ erase: ['x'] }] }, /steps\[0\]\.erase: "x" is no document or turn/],
    [{ steps: [{ erase: ['c'] }] }, /questions\[0\]\.gold: "t" is no text or turn/],
  ])('a fault is named with its line and field: %j', ([change, message]) => {
    const parse = () => parseSuite('boats.jsonl', `${lines[0]}\n\n${JSON.stringify({ ...space, ...change })}`);
    expect(parse).toThrow(/^boats\.jsonl, line 3, /);
    expect(parse).toThrow(message);
  });

  test('a file that is no suite is named, with the cause', () => {
    expect(() => readSuite('absent.jsonl')).toThrow(/absent\.jsonl can't be read: ENOENT/);
    expect(() => read('a.jsonl', '\n')).toThrow(/a\.jsonl is empty/);
    expect(() => read('a.jsonl', JSON.stringify(space, null, 2))).toThrow(/line 1 isn't a whole JSON object/);
    expect(() => read('a.jsonl', Buffer.from(lines[0], 'latin1'))).toThrow(/a\.jsonl isn't UTF-8/);
    expect(() => read('a.jsonl.gz', lines[0])).toThrow(/a\.jsonl\.gz can't be unzipped/);
  });
});

describe('the scenarios', () => {
  const [scored, tuning] = ['scored', 'tuning'].map((split) => generateScenarios({ seed: 1, split }).spaces);
  const all = [...scored, ...tuning];
  const templateOf = ({ questions }) => questions[0].template;
  const familyOf = ({ questions }) => questions[0].family;
  const itemsOf = (documents) => documents.flatMap((document) => document.turns ?? document);

  test('a seed always gives the same ones, and another seed shares none', () => {
    const digests = (seed) =>
      generateScenarios({ seed, split: 'scored', spaces: 48 }).spaces.map(({ digest }) => digest);
    expect(digests(1)).toEqual(scored.slice(0, 48).map(({ digest }) => digest));
    expect(uniq([...digests(1), ...digests(2)])).toHaveLength(96);
  });

  test.for([
    ['scored', scored, 6],
    ['tuning', tuning, 3],
  ])('the %s split has 54 in each of nine families, from several templates', ([, split, templates]) => {
    expect(Object.values(countBy(split, familyOf))).toEqual(Array(9).fill(54));
    for (const family of Object.values(groupBy(split, familyOf)))
      expect(uniq(family.map(templateOf)).length).toBeGreaterThanOrEqual(templates);
  });

  test('the scored ones ask at least 400 different questions', () => {
    expect(uniq(scored.map(({ questions }) => questions[0].text)).length).toBeGreaterThanOrEqual(400);
  });

  test('the splits share no template, and no wording of an answer', () => {
    const answers = ({ documents, questions }) =>
      itemsOf(documents).flatMap(({ id, text }) => (questions[0].gold.includes(id) ? text : []));
    expect(intersection(scored.map(templateOf), tuning.map(templateOf))).toEqual([]);
    expect(intersection(scored.flatMap(answers), tuning.flatMap(answers))).toEqual([]);
  });

  test('each has 30 to 50 passages, all from before its question, with no slot left unfilled', () => {
    const faulty = all.filter(({ documents, questions }) => {
      const { length } = itemsOf(documents);
      const late = documents.some(({ at }) => !(Date.parse(at) < Date.parse(questions[0].at)));
      return length < 30 || length > 50 || late || /undefined|#|\$\{/.test(JSON.stringify([documents, questions]));
    });
    expect(faulty.map(({ space }) => space)).toEqual([]);
  });

  test('gold is stored, is no rival, and is not later than validAt', () => {
    for (const { space, documents, questions } of all) {
      const [{ gold, rivals = [], validAt = '9999' }] = questions;
      const inTime = itemsOf(documents.filter(({ at }) => at < validAt)).map(({ id }) => id);
      expect(
        gold.filter((id) => !inTime.includes(id) || rivals.includes(id)),
        space,
      ).toEqual([]);
    }
  });

  test('expected text is in a gold item, and in nothing else', () => {
    for (const { space, documents, questions } of all.filter((some) => familyOf(some) === 'broad')) {
      const [{ gold, expected }] = questions;
      const holders = expected.flatMap((gist) => itemsOf(documents).filter(({ text }) => text.includes(gist)));
      expect(
        holders.map(({ id }) => id),
        space,
      ).toEqual(gold);
    }
  });

  test('forbidden text is stored at some time, and is in nothing that outlasts the steps', () => {
    for (const { space, documents, steps, questions } of all.filter(
      (some) => familyOf(some) === 'replaced-or-erased',
    )) {
      const versions = itemsOf([...documents, ...steps.flatMap(({ remember = [] }) => remember)]);
      const erased = steps.flatMap(({ erase = [] }) => erase);
      const left = [...new Map(versions.map(({ id, text }) => [id, text]))].filter(
        ([id]) => !erased.includes(id) && !erased.includes(id.split(':')[0]),
      );
      for (const text of questions[0].forbidden) {
        expect(JSON.stringify(versions), space).toContain(text);
        expect(JSON.stringify(left), space).not.toContain(text);
      }
    }
  });
});
