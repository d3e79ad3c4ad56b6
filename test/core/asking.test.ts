import { expect, test } from 'vitest';
import { traitsOf } from '../../src/language/passage.ts';
import { intentOf } from '../../src/language/question.ts';
import { sentencesOf } from '../../src/language/sentences.ts';
import { subQuestionsOf } from '../../src/language/sub-questions.ts';
import { subjectOf } from '../../src/language/subjects.ts';
import { queryTerms } from '../../src/language/terms.ts';
import { asSpoken, speakersNamed } from '../../src/memory/corpus/speakers.ts';

const flagsOf = (reading) =>
  Object.keys(reading)
    .filter((key) => !['fact', 'lasting'].includes(key) && reading[key] >= 0.5)
    .join(' ');

test.for([
  ['Where should we eat tonight?', 'request personal place'],
  ['Book a table for Friday.', 'request'],
  ['Any tips for a first marathon?', 'request'],
  ['Dinner options for Friday?', 'request'],
  ['What did Ines recommend?', 'past'],
  ['Can I ask where Zed lives?', 'personal place'],
  ['Which wine did you suggest?', 'assistant name past'],
  ['When is the kiln booked?', 'time'],
  ['How many goats do I keep?', 'personal amount'],
  ['What is the current code?', 'current'],
  ['Tell me about herons', 'broad'],
])('"%s" wants: %s', ([query, flags]) => {
  expect(flagsOf(intentOf(query))).toBe(flags);
});

test.for([
  ['I can’t stand coriander.', 'preference personal'],
  ['I am allergic to shellfish.', 'preference personal'],
  ['The user prefers tabs.', 'preference'],
  ['Peanuts could kill me.', 'preference'],
  ['Never deploy without a backup.', 'rule'],
  ['We decided to go with Postgres.', 'decision personal deed names'],
  ['Do I like coriander?', 'asking'],
  ["I'm looking for a flat.", 'personal'],
  ['I am tired.', 'personal'],
  ['We sailed to Oban last week.', 'personal deed timed placed names'],
  ['for (let i = 0; i < n; i++) {}', 'counted'],
  ['The mast is 12 metres tall.', 'counted'],
])('"%s" is: %s', ([text, flags]) => {
  expect(flagsOf(traitsOf(text))).toBe(flags);
});

test.for([
  ['Where is the key? Who has the van?', ['Where is the key?', 'Who has the van?']],
  ['Who sells salt and pepper, and when is it open?', ['Who sells salt and pepper', 'when is it open?']],
  ['Is the ferry cheaper than the train?', ['Is the ferry cheaper', 'the train?']],
  ['Where does Dr. Vance live?', []],
])('"%s" is split into %j', ([query, parts]) => {
  expect(subQuestionsOf(query)).toEqual(parts);
});

test.for([
  ["What does Ana Lund's sister do?", 'What does my sister do?'],
  ['where did ana go', 'where did I go'],
  ['Who likes bananas?', 'Who likes bananas?'],
])('"%s" is embedded as "%s"', ([query, spoken]) => {
  expect(asSpoken(query, new Map([['Ana Lund', queryTerms('Ana Lund')]]))).toBe(spoken);
});

test.for([
  ["Mum's birthday is in May.", { person: '<I>', relative: '<mother>' }],
  ["When is my mother's birthday?", { person: '<I>', relative: '<mother>' }],
  ["Arlo's best friend lives opposite.", { person: 'arlo', relative: '<friend>' }],
  ['Tom Ferris, unlike Ines, keeps bees.', { person: 'tom ferri' }],
  ['Bram, I sold the van.', { person: '<I>' }],
  ['kez owes me a tenner', { perhaps: 'kez', person: '<I>' }],
])('"%s" is about %j', ([sentence, subject]) => {
  expect(subjectOf(sentence)).toEqual(subject);
});

test.for([
  ['Dr. Vance works at\nAcme. She likes it.', 2],
  ['We met in the\r\nspring of that year', 1],
  ['buy milk\nCall Ines', 2],
  ['Things to ask for\n- a ladder', 2],
])('%j has %i sentences, which add up to it', ([text, count]) => {
  expect([sentencesOf(text).length, sentencesOf(text).join('')]).toEqual([count, text]);
});

test('a first name means every speaker who has it, unless one is named in full', () => {
  const view = {
    speakers: new Map(['Ana Reis', 'Ana Lund', 'Tomas'].map((name) => [name, 1])),
    termsOfSpeaker: queryTerms,
    rowsHolding: () => [],
  };
  const named = (query) => [...speakersNamed(view, queryTerms(query)).keys()];
  expect([named("What is Ana's job?"), named('ana lund'), named('Reis')]).toEqual([
    ['Ana Reis', 'Ana Lund'],
    ['Ana Lund'],
    [],
  ]);
});
