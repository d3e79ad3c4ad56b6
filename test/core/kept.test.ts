import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { bytesOf, withDigests } from '../../src/domain/kept/core-block.ts';
import { readParts, writeParts } from '../../src/domain/kept/parts.ts';
import { hasSentencesOf, phrasingOf } from '../../src/language/repeats.ts';
import { amends, corrects } from '../../src/memory/kept/correction.ts';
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

const on = (text, date = '2030-01-01') => ({ text, date });

test.for([
  ['The meeting is on Tuesday.', 'The meeting moved to Wednesday.'],
  ['The API timeout is 30 seconds.', 'The API timeout is 60 seconds.'],
  ['The launch is on 9 May.', 'The launch is on 16 June.'],
  ['The build needs Node 20.', 'The build needs Node 22.'],
  ['Deploys need two approvals.', 'Deploys need three approvals.'],
  ['My favourite colour is blue.', 'My favourite colour is green.'],
  ['Ticket 12 is open.', 'Ticket 12 is closed.'],
  ['The default plan is Basic.', 'The default plan is now Pro.'],
  ['The rent is approx. 900 euros.', 'The rent is approx. 950 euros.'],
  ['The spare key is under the mat.', 'The spare key is now in the shed.'],
  ['The user likes coffee.', "The user doesn't like coffee."],
  ['The user prefers tabs over spaces.', 'The user prefers spaces over tabs.'],
  ['The project uses Jest.', 'The project switched from Jest to Vitest.'],
  ['We use npm.', 'We use pnpm instead of npm.'],
  ['We use npm.', 'We no longer use npm.'],
])('"%s" is corrected by "%s", unless that was said earlier', ([old, text]) => {
  expect(corrects(on(text), on(old))).toBe(true);
  expect(corrects(on(text, '2019-01-01'), on(old))).toBe(false);
});

test.for([
  ['Ticket 12 is open.', 'Ticket 13 is closed.'],
  ['Plan A costs 40 euros.', 'Plan B costs 50 euros.'],
  ['My sister is Ana.', 'My sister is Bea.'],
  ['The user likes coffee.', 'The user likes tea.'],
  ['The build is slow.', 'The build is flaky.'],
  ['The project uses Jest.', 'The project now uses React.'],
  ['The tool runs on Linux.', 'The tool runs on Windows.'],
  ['The meeting is on Tuesday.', 'The meeting might be on Wednesday.'],
  ['The meeting is on Tuesday. Bring the keys.', 'The meeting is on Wednesday.'],
  ['Sam lives in Oslo.', 'Sam plans to live in Bergen.'],
  ['Ran 5 km.', 'Ran 6 km.'],
  ['Mum takes Warfarin 5 mg.', 'Mum takes Lipitor 20 mg.'],
  ['The build needs Node 20.', 'The build needs Python 3.'],
  ['The shop opens at 9 on Monday.', 'The shop opens at 11 on Sunday.'],
  ['The wifi password is hunter2.', 'The wifi password is case sensitive.'],
  ['The project deadline is March 3.', 'The project deadline is strict.'],
  ['Her name is Ana.', 'Her name is hard to spell.'],
  ['The flight to Oslo is at 9:00.', 'The flight from Oslo is at 17:00.'],
  ['The user likes coffee.', 'The user does not like coffee after dinner.'],
  ['The user is allergic to peanuts.', 'Correction: the user is allergic to cats too.'],
])('"%s" stands beside "%s"', ([old, text]) => {
  expect([corrects(on(text), on(old)), amends(text, old)]).toEqual([false, false]);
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
