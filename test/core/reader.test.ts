import { readdirSync, statSync } from 'node:fs';
import { sumBy } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { isLikelyReplaced } from '../../src/memory/replacements/judge.ts';
import { OnnxReader } from '../../src/models/onnx/onnx-reader.ts';

const reader = new OnnxReader(console);
afterAll(() => reader.close());

const replaces = async (later, earlier) =>
  isLikelyReplaced({ probability: await reader.replaces(later, earlier, true) });

test.for([
  ['The meeting is on Tuesday.', 'The meeting moved to Wednesday.'],
  ['The API timeout is 30 seconds.', 'The API timeout is 60 seconds.'],
  ['The launch is on 9 May.', 'The launch is on 16 June.'],
  ['The build needs Node 20.', 'The build needs Node 22.'],
  ['Deploys need two approvals.', 'Deploys need three approvals.'],
  ['My favourite colour is blue.', 'My favourite colour is green.'],
  ['Ticket 12 is open.', 'Ticket 12 is closed.'],
  ['The default plan is Basic.', 'The default plan is now Pro.'],
  ['The spare key is under the mat.', 'The spare key is now in the shed.'],
  ['The user likes coffee.', "The user doesn't like coffee."],
  ['The user prefers tabs over spaces.', 'The user prefers spaces over tabs.'],
  ['The project uses Jest.', 'The project switched from Jest to Vitest.'],
  ['The meeting is on Tuesday. Bring the keys.', 'The meeting is on Wednesday.'],
  ['We use npm.', 'We use pnpm instead of npm.'],
  ['We use npm.', 'We no longer use npm.'],
  ['The rent is approx. 900 euros.', 'The rent is approx. 950 euros.'],
  ['The user drives a Volvo.', 'Correction: the user drives a Saab.'],
  ['I drive a Volvo.', 'I drive a Toyota.'],
])('"%s" is replaced by "%s"', async ([earlier, later]) => {
  expect(await replaces(later, earlier)).toBe(true);
});

test.for([
  ['Ticket 12 is open.', 'Ticket 13 is closed.'],
  ['Plan A costs 40 euros.', 'Plan B costs 50 euros.'],
  ['The user likes coffee.', 'The user likes tea.'],
  ['The build is slow.', 'The build is flaky.'],
  ['The project uses Jest.', 'The project now uses React.'],
  ['The meeting is on Tuesday.', 'The meeting might be on Wednesday.'],
  ['Sam lives in Oslo.', 'Sam plans to live in Bergen.'],
  ['Mum takes Warfarin 5 mg.', 'Mum takes Lipitor 20 mg.'],
  ['The build needs Node 20.', 'The build needs Python 3.'],
  ['The shop opens at 9 on Monday.', 'The shop opens at 11 on Sunday.'],
  ['The project deadline is March 3.', 'The project deadline is strict.'],
  ['Her name is Ana.', 'Her name is hard to spell.'],
  ['The flight to Oslo is at 9:00.', 'The flight from Oslo is at 17:00.'],
  ['The user likes coffee.', 'The user does not like coffee after dinner.'],
  ['The user is allergic to peanuts.', 'Correction: the user is allergic to cats too.'],
])('"%s" stands beside "%s"', async ([earlier, later]) => {
  expect(await replaces(later, earlier)).toBe(false);
});

// The shipped weights get these wrong. One that begins to pass fails here, and moves up.
test.fails.for([
  ['The wifi password is hunter2.', 'The wifi password is case sensitive.', false],
  ['Ran 5 km.', 'Ran 6 km.', false],
  ['The project uses Jest.', 'The project uses Vitest.', true],
  ['My sister is Ana.', 'My sister is Bea.', false],
  ['The tool runs on Linux.', 'The tool runs on Windows.', false],
])('"%s", then "%s": replaced is %s', async ([earlier, later, expected]) => {
  expect(await replaces(later, earlier)).toBe(expected);
});

test('it tells an answer from a near miss', async () => {
  const passage = "My aunt's flight lands at 6 on Friday.";
  expect(await reader.answers(passage, 'when does my aunt land?')).toBeGreaterThan(0.8);
  expect(await reader.answers(passage, 'when does my uncle land?')).toBeLessThan(0.2);
  expect(await reader.answers(passage, 'which airline is my aunt flying with?')).toBeLessThan(0.2);
});

test("case, accents and curly quotes change nothing, and a text can't spell the model's own marks", async () => {
  const read = (later) => reader.replaces(later, 'The cafe opens at 8.', true);
  const plain = await read("the cafe's opening at 9 (sep) now");
  expect(await read('THE  CAFÉ’S\nOPENING AT 9 [SEP] NOW')).toBe(plain);
});

test("it says nothing of a script that it can't read, and reads only the start of a huge text", async () => {
  expect(await reader.replaces('房租是一千六百', '房租是一千四百', true)).toBeUndefined();
  expect(await reader.answers('Аренда стоит 900 рублей.', 'Сколько стоит аренда?')).toBeUndefined();
  const long = 'The gate code is 4411. '.repeat(100);
  expect(await reader.answers(long.repeat(1_000), 'gate code?')).toBe(await reader.answers(long, 'gate code?'));
});

test('it fits in 45 MB', () => {
  expect(sumBy(readdirSync('assets/reader'), (file) => statSync(`assets/reader/${file}`).size)).toBeLessThan(45e6);
});
