import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { bytesOf, withDigests } from '../../src/domain/kept/core-block.ts';
import { readParts, writeParts } from '../../src/domain/kept/parts.ts';
import { hasSentencesOf, phrasingOf } from '../../src/language/repeats.ts';
import { writeProfile } from '../../src/memory/kept/profile-text.ts';

const SEEDED = { seed: 8, numRuns: 300 };
const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });

test('no words can pass for a label, so parts are read back as they were written', () => {
  const words = textOf('\n', '\r\n', ' ', '  ', 'Step 2: ', ': ', 'word', '語');
  const parts = fc.array(fc.tuple(fc.constantFrom('When', 'Step 1', 'Open error'), words));
  fc.assert(
    fc.property(parts, (given) => {
      expect(readParts(writeParts(given))).toEqual(given);
    }),
    SEEDED,
  );
});

test('digests never take the core blocks past 4,096 bytes, nor any of what was written', () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('é語 long'), minLength: 1, maxLength: 60, size: 'max' }));
  const blocks = fc.array(fc.tuple(fc.nat(800), lines), { maxLength: 5 });
  fc.assert(
    fc.property(blocks, (given) => {
      const written = given.map(([length], at) => ({ name: `${at}`, content: 'x'.repeat(length) }));
      const digests = new Map(given.map(([, found], at) => [`${at}`, { text: ['Title', ...found].join('\n') }]));
      const filled = withDigests(written, digests);
      expect(bytesOf(filled.map(({ content }) => content).join(''))).toBeLessThanOrEqual(4096);
      expect(filled.every(({ content }, at) => content.startsWith(written[at].content))).toBe(true);
    }),
    SEEDED,
  );
});

test('stored text adds no markup to a profile', () => {
  const markdown = new MarkdownIt({ html: true });
  const words = textOf(
    '\n',
    '# ',
    '- ',
    '1. ',
    '> ',
    '*',
    '_',
    '`',
    '~~',
    '[a](b)',
    '![',
    '<b>',
    '&lt;',
    '\\',
    '+ ',
    'x',
  );
  const tagsFor = (text) => {
    const traits = [{ text, passage: { id: 'id', occurredAt: 0 } }];
    const dossier = { name: `N${text}`, aliases: [text], facts: [], traits, notes: [], procedures: [], gaps: [] };
    return markdown.render(writeProfile(dossier, 0)).match(/<\w+/g);
  };
  fc.assert(
    fc.property(words, (text) => {
      expect(tagsFor(text)).toEqual(tagsFor('x'));
    }),
    SEEDED,
  );
});

test.for([
  ['The user prefers dark mode.', 'user really prefers dark mode', true],
  ['Deploys need approval. Ask Pell first.', 'Ask Pell first!', true],
  ['The user rarely eats red meat.', 'The user eats red meat.', false],
  ['It is unsafe to run migrations on production.', 'Run migrations on production.', false],
  ['The son of the user is allergic to peanuts.', 'The user is allergic to peanuts.', false],
])('whether the note "%s" has all of "%s": %s', ([whole, part, has]) => {
  expect(hasSentencesOf(phrasingOf(whole), phrasingOf(part))).toBe(has);
});
