import { expect, test } from 'vitest';
import { speakersNamed } from '../../src/domain/asking/emphasis.ts';
import { intentOf } from '../../src/domain/asking/intent.ts';
import { subQuestionsOf } from '../../src/domain/asking/sub-questions.ts';
import { mannerOf } from '../../src/domain/corpus/manner.ts';
import { queryTerms } from '../../src/domain/text/terms.ts';

const flagsOf = (reading) =>
  Object.keys(reading)
    .filter((key) => reading[key])
    .join(' ');

test.for([
  ['Where should we eat tonight?', 'request personal place'],
  ['Book a table for Friday.', 'request'],
  ['Any tips for a first marathon?', 'request'],
  ['What did Ines recommend?', 'past'],
  ['Can I ask where Zed lives?', 'personal place'],
  ['Which wine did you suggest?', 'assistantSaid name past'],
  ['When is the kiln booked?', 'time'],
  ['How many goats do I keep?', 'personal amount'],
  ['What is the current code?', 'latest'],
  ['Tell me about herons', ''],
])('"%s" wants: %s', ([query, flags]) => {
  expect(flagsOf(intentOf(query))).toBe(flags);
});

test.for([
  ['I can’t stand coriander.', 'personal stance'],
  ['Never deploy without a backup.', 'stance'],
  ['Do I like coriander?', 'asking'],
  ["I'm looking for a flat.", 'personal'],
  ['We sailed to Oban last week.', 'personal deed timed placed names'],
  ['for (let i = 0; i < n; i++) {}', 'counted'],
  ['The mast is 12 metres tall.', 'counted'],
])('"%s" is: %s', ([text, flags]) => {
  expect(flagsOf(mannerOf(text))).toBe(flags);
});

test.for([
  ['Where is the key? Who has the van?', ['Where is the key?', 'Who has the van?']],
  ['Who sells salt and pepper, and when is it open?', ['Who sells salt and pepper', 'when is it open?']],
  ['Is the ferry cheaper than the train?', ['Is the ferry cheaper', 'the train?']],
  ['Where does Dr. Vance live?', []],
])('"%s" is split into %j', ([query, parts]) => {
  expect(subQuestionsOf(query)).toEqual(parts);
});

test('a first name means every speaker who has it, unless one is named in full', () => {
  const view = {
    speakers: new Map(['Ana Reis', 'Ana Lund', 'Tomas'].map((name) => [name, 1])),
    termsOfSpeaker: queryTerms,
  };
  const named = (query) => [...speakersNamed(view, queryTerms(query))];
  expect([named("What is Ana's job?"), named('ana lund'), named('Reis')]).toEqual([
    ['Ana Reis', 'Ana Lund'],
    ['Ana Lund'],
    [],
  ]);
});
