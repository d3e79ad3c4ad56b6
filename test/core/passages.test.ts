import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assemble } from '../../src/domain/passages/assemble.ts';
import { revise } from '../../src/domain/passages/revise.ts';
import { estimateTokens } from '../../src/domain/text/tokens.ts';
import { cutText, cutTurn } from '../../src/language/cutting/cut.ts';
import { PASSAGE_TOKENS } from '../../src/language/cutting/split.ts';

const fragment = fc.oneof(
  fc.constantFrom(
    '\n',
    '\n\n',
    '\r\n',
    '\r',
    ' ',
    '\t',
    '\ufeff',
    '\u00a0',
    '# ',
    '\n## ',
    '\n```\n',
    '\n---\n',
    '\n- ',
    '. ',
    '。',
    '😀',
    '{',
    ';\n',
  ),
  fc.lorem({ maxCount: 60, mode: 'sentences' }),
  fc.string({ unit: 'grapheme' }),
  fc.nat(1500).map((length) => '潮'.repeat(length)),
  fc.nat(3000).map((length) => 'x'.repeat(length)),
);
const anyText = fc
  .array(fragment, { maxLength: 25 })
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '');
const outline = (text, name) => cutText(text, name).map(({ headings, text }) => [headings.join(' > '), text]);

describe('cutting', () => {
  test('passages fit, hold whole characters, and add up to the source', () => {
    const property = fc.property(
      anyText,
      fc.constantFrom(cutText, cutTurn, (text) => cutText(text, 'a.py')),
      (text, cut) => {
        const passages = cut(text).map((passage, at) => ({ ...passage, id: String(at), turn: 0 }));
        const source = assemble(passages);
        expect(source.text).toBe(text);
        for (const passage of passages) {
          const { from, to } = source.spans.get(passage.id);
          expect(text.slice(from, to)).toBe(passage.text);
          expect(passage.text.trim() !== '' && passage.text.isWellFormed()).toBe(true);
          expect((passage.leading + passage.trailing).trim()).toBe('');
          expect(estimateTokens(passage.text)).toBeLessThanOrEqual(PASSAGE_TOKENS);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  const page = [
    '---',
    'kind: boat',
    '---',
    '# Skiff',
    '## Hull',
    'Larch.',
    '',
    '```sh',
    '# oil it',
    '```',
    '',
    'Sails',
    '-----',
    'Two.',
    '# Crew',
    'Pell.',
    '',
  ].join('\n');

  test('Markdown is cut at its headings, and not at look-alikes', () => {
    expect(outline(page)).toEqual([
      ['Skiff > Hull', '---\nkind: boat\n---\n# Skiff\n## Hull\nLarch.\n\n```sh\n# oil it\n```'],
      ['Skiff > Sails', 'Sails\n-----\nTwo.'],
      ['Crew', '# Crew\nPell.'],
    ]);
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['no last line break', (text) => text.trimEnd()],
  ])('%s changes no cut', (_, save) => {
    for (const text of [page, page.slice(page.indexOf('#'))]) {
      expect(outline(save(text)).map(([path, words]) => [path, words.replaceAll('\r', '')])).toEqual(outline(text));
    }
  });

  test('long prose is cut between sentences', () => {
    const passages = cutText('The ferry left at dawn, e.g. on weekdays. '.repeat(100));
    expect(passages.length).toBeGreaterThan(3);
    for (const { text } of passages) expect(text).toMatch(/^The ferry.*weekdays\.$/);
  });

  test.each(['tides.py', undefined])(
    'source code named %s is cut between definitions, and comments are no headings',
    (name) => {
      const definition = (n) =>
        `# Step ${n}\ndef step_${n}(level):\n${'    level = level + rise(level)\n\n'.repeat(8)}    return level\n`;
      const passages = cutText([1, 2, 3, 4, 5, 6].map(definition).join('\n'), name);
      expect(passages.length).toBeGreaterThan(1);
      for (const { text, headings } of passages)
        expect([headings, text]).toEqual([[], expect.stringMatching(/^# Step \d\ndef .*return level$/s)]);
    },
  );

  test.each(['Notes on Node.js', 'https://docs.rs'])('the name %s is no sign of code', (name) => {
    expect(outline('# Streams\nThey flow.', name)).toEqual([['Streams', '# Streams\nThey flow.']]);
  });
});

describe('revising', () => {
  const passage = (text) => ({ text, leading: '', trailing: '', headings: [], turn: 0 });
  const apply = (held, words) => {
    const { added, expired } = revise(held, [...words].map(passage));
    return [...held.filter((one) => !expired.includes(one)), ...added].sort((a, b) =>
      a.position < b.position ? -1 : 1,
    );
  };

  test('after any series of edits, positions give the wanted order, and a repeat changes nothing', () => {
    const property = fc.property(fc.array(fc.array(fc.constantFrom(...'abcdefg')), { minLength: 1 }), (edits) => {
      let held = [];
      for (const words of edits) {
        held = apply(held, words);
        expect(held.map(({ text }) => text)).toEqual(words);
        expect(new Set(held.map(({ position }) => position)).size).toBe(words.length);
        expect(revise(held, words.map(passage))).toEqual({ added: [], expired: [] });
      }
    });
    fc.assert(property, { seed: 2 });
  });

  test('moving one passage renews only that one', () => {
    const { added, expired } = revise(apply([], 'abcde'), [...'eabcd'].map(passage));
    expect([added, expired].map((list) => list.map(({ text }) => text))).toEqual([['e'], ['e']]);
  });
});
