import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Claim, Excerpt, Mention, Reading } from '../../src/domain/facts/reading.ts';
import { formatOccurrence, parseMoment } from '../../src/domain/moment.ts';
import { readExcerpts } from '../../src/language/grammar/read.ts';

// A Wednesday.
const saidAt = parseMoment('saidAt', '2024-04-17T09:00:00Z');

const excerptOf = (text: string, more: Partial<Excerpt> = {}): Excerpt => ({ text, saidAt, before: [], ...more });
const read = (text: string, more?: Partial<Excerpt>): Reading => readExcerpts([excerptOf(text, more)])[0];
const nameOf = (side: Mention | 'SPEAKER') => (side === 'SPEAKER' ? 'I' : side.name);

function shown({ subject, predicate, object, detail, from, to, ended, also, modality }: Claim): string {
  const denial = modality !== 'TENTATIVE' && modality;
  const times = [from && `from ${formatOccurrence(from)}`, to && `to ${formatOccurrence(to)}`, ended && 'ended'];
  return [nameOf(subject), predicate, nameOf(object), detail && `as ${detail}`, ...times, also && 'also', denial]
    .filter(Boolean)
    .join(' ');
}

const claims = (text: string, more?: Partial<Excerpt>) => read(text, more).claims.map(shown).join('; ');

describe('a fact is read from', () => {
  test.each([
    ['Odile joined Varnholt as COO in 2017.', 'Odile works_at Varnholt as COO from 2017'],
    [
      'Odile left Varnholt for Sarn Mills in 2022.',
      'Odile works_at Varnholt to 2022; Odile works_at Sarn Mills from 2022',
    ],
    ['Varnholt hired Odile last month.', 'Odile works_at Varnholt from 2024-03'],
    ['Odile was promoted to head of design at Varnholt.', 'Odile works_at Varnholt as head of design'],
    ['Odile also teaches at Tarn College.', 'Odile works_at Tarn College also'],
    ['Odile worked for Varnholt.', 'Odile works_at Varnholt ended'],
    ['I don’t work at Varnholt anymore', 'I works_at Varnholt ended'],
    ['Yesterday was my last day at Varnholt.', 'I works_at Varnholt to 2024-04-16'],
    ["I wrote to Varnholt's CTO Odile.", 'Odile works_at Varnholt as CTO'],
    ['As a welder at Sarn Mills, I wear a mask.', 'I works_at Sarn Mills as welder'],
    ['Jorun, a vet at Tarn Clinic, lives in Ostby.', 'Jorun works_at Tarn Clinic as vet; Jorun lives_in Ostby'],
    ['Jorun, who lives in Ostby, owns a loom.', 'Jorun lives_in Ostby; Jorun owns loom'],
    ['Jorun and Odile both live in Ostby.', 'Jorun lives_in Ostby; Odile lives_in Ostby'],
    ['We emigrated from Ostby to Skerne in 2009.', 'I lives_in Ostby to 2009; I lives_in Skerne from 2009'],
    ['just moved to skerne 🎉', 'I lives_in skerne'],
    ['I live in Ostby, so where can I swim?', 'I lives_in Ostby'],
    ['Born in Ostby, Jorun attended Tarn College.', 'Jorun born_in Ostby; Jorun studied_at Tarn College ended'],
    ['Aurel was born in Ostby, the son of a miller.', 'Aurel born_in Ostby'],
    ['Aurel is one of the founders of Sarn Mills.', 'Aurel founded Sarn Mills'],
    ['Aurel is head chef at Sarn Mills.', 'Aurel works_at Sarn Mills as head chef'],
    ['I was born and raised in Ostby.', 'I born_in Ostby; I lives_in Ostby ended'],
    ['Jorun earned her PhD from Tarn University in 2003.', 'Jorun studied_at Tarn University to 2003'],
    ['Jorun and Aurel got married in May 2011.', 'Jorun married_to Aurel from 2011-05'],
    ['What should I cook for my wife, Jorun?', 'I married_to Jorun'],
    ['My ex-husband Aurel called.', 'I married_to Aurel ended'],
    ['Aurel plays in the orchestra.', 'Aurel member_of orchestra'],
    ['Aurel gave up archery.', 'Aurel member_of archery ended'],
    ['Aurel is the tech lead on Project Lantern.', 'Aurel works_on Project Lantern'],
    ["Aurel's boss is Odile.", 'Aurel reports_to Odile'],
    ['Ostby-based Sarn Mills was set up by Aurel.', 'Sarn Mills located_in Ostby; Aurel founded Sarn Mills'],
    ['Sarn Mills is a maker of pumps based in Ostby.', 'Sarn Mills located_in Ostby'],
    ['We have two goats, Bramble and Nettle.', 'I owns Bramble; I owns Nettle'],
    ['I gave away my old cello.', 'I owns cello ended'],
    ['Aurel adores sailing but can’t bear jazz.', 'Aurel likes sailing; Aurel dislikes jazz'],
    ['Not a fan of rhubarb', 'I dislikes rhubarb'],
    ['I used to love chess.', 'I likes chess ended'],
    ['im allergic to kiwi and latex', 'I allergic_to kiwi also; I allergic_to latex also'],
    ['Jorun has a mild walnut allergy.', 'Jorun allergic_to walnut'],
    [
      '- **Jorun** works at [Varnholt](https://v.example)\r\n- Aurel lives in Ostby',
      'Jorun works_at Varnholt; Aurel lives_in Ostby',
    ],
    ['After a long search and many interviews, Odile has joined Sarn\nMills.', 'Odile works_at Sarn Mills'],
    ['Jorun Tveit: I live in Ostby.', 'Jorun Tveit lives_in Ostby'],
    ['Update: I call Ostby home.', 'I lives_in Ostby'],
    [
      'Odile joined Varnholt in 2010 and left in 2014.',
      'Odile works_at Varnholt from 2010; Odile works_at Varnholt to 2014',
    ],
  ])('%j', (text, expected) => {
    expect(claims(text)).toBe(expected);
  });
});

test.each([
  'Where does Odile work?',
  'Odile works at Varnholt, doesn’t she?',
  'is Aurel married to Jorun',
  'Odile could quit Varnholt and move to Ostby.',
  'Odile is moving to Ostby.',
  'Odile starts at Varnholt next Monday.',
  'Odile hopes to join Varnholt.',
  'If Odile lived in Ostby she would row.',
  'I suspect that Odile works at Varnholt.',
  'Odile works at Varnholt, I think.',
  'I own a yacht. Just kidding!',
  'Neither Odile nor Aurel lives in Ostby.',
  'Odile lives in Ostby or Skerne.',
  'Join Varnholt today!',
  'Imagine a quiet town. Aurel lives in Ostby.',
  'Aurel shouted “I work at Varnholt” and left.',
  'Odile joined Aurel for lunch.',
  'Odile left Aurel a note.',
  'Odile left Lisbon in 2020.',
  'I got a job offer at Varnholt.',
  'I found Varnholt online.',
  'I bought a scarf for my aunt.',
  'I loved the concert.',
  'I love this!',
  'Odile left Varnholt at six.',
  'They say Odile owns a castle.',
  '# Love Songs',
  'Odile joined Aurel in the garden.',
  'love your drawing',
  'I like what you did there.',
  'I like films that end badly.',
  'Odile met Jorun. She lives in Ostby.',
  'const owner = { name: "Odile" }; // Odile works at Varnholt',
  'Odile trabalha na Varnholt desde que chegou.',
])('no fact is read from %j', (text) => {
  expect(claims(text)).toBe('');
});

test.each([
  ['Notes on Odile Vasseur:\n- moved to Ostby in 2020', 'Odile Vasseur lives_in Ostby from 2020'],
  ['Notes on Jorun:\n- moved to Ostby in 2020', ''],
  [
    '# Odile Vasseur\n\n- Works at Varnholt\n- Allergic to nuts',
    'Odile Vasseur works_at Varnholt; Odile Vasseur allergic_to nuts',
  ],
  ['# Work History\n\n- Joined Varnholt in 2017', 'I works_at Varnholt from 2017'],
  ['Jorun called. Moved to Ostby last year.', ''],
  ['My aunt rang. Moved to Ostby last year.', ''],
  ['I have news. Moved to Ostby last year.', 'I lives_in Ostby from 2023'],
  ['Jorun has never\nlived in Ostby.', 'Jorun lives_in Ostby ended NEVER'],
  ['Odile Vasseur\nmoved to Ostby in 2020.', 'Odile Vasseur lives_in Ostby from 2020'],
  ['From: Odile Vasseur <ov@example.org>\nTo: Jorun\n\nI live in Ostby now.', 'Odile Vasseur lives_in Ostby'],
  ['I live in Hull.\n-----Original Message-----\nFrom: ov@example.org\n\nI live in Ostby.', 'I lives_in Hull'],
  ['## Goals for next year\n\n- I live in Ostby\n\n## Now\n\n- I own a loom', 'I owns loom'],
  ['Things that are not true:\n- Odile works at Varnholt\n\nOdile owns a loom.', 'Odile owns loom'],
  ['Jorun has a cat. She hates water.', 'Jorun owns cat'],
  ['Odile works out at Sarn Gym.', ''],
  ['Ostby-based Kitano Optics was founded by Odile.', 'Kitano Optics located_in Ostby; Odile founded Kitano Optics'],
  ['I sold the loom the day before yesterday.', 'I owns loom to 2024-04-15'],
])('whose a fact is, and whether it is one, follows from what stands around it: %j', (text, expected) => {
  expect(claims(text)).toBe(expected);
});

describe('dates', () => {
  test.each([
    ['in 1648', '1648'],
    ['in 987', '0987'],
    ['in 44 BC', '-0043'],
    ['on 29 February 2020', '2020-02-29'],
    ['on March 3rd, 1999', '1999-03-03'],
    ['on 2021-07-09', '2021-07-09'],
    ['on 25/12/2019', '2019-12-25'],
    ['on 3/4/2019', '2019'],
    ['in November', '2023-11'],
    ['last April', '2023-04'],
    ['in June last year', '2023-06'],
    ['on Friday', '2024-04-12'],
    ['three days ago', '2024-04-14'],
    ['last week', '2024-04-11'],
    ['five months ago', '2023-11'],
    ['a decade ago', '2014'],
    ['twenty-five years ago', '1999'],
    ['last summer', '2023'],
  ])('%s is %s', (words, date) => {
    expect(claims(`I moved to Ostby ${words}.`)).toBe(`I lives_in Ostby from ${date}`);
  });

  test.each([
    ['I moved to Ostby a few years ago.', 'I lives_in Ostby'],
    ['I moved to Ostby on 31 February 2020.', 'I lives_in Ostby'],
    ["I've lived in Ostby for six years.", 'I lives_in Ostby from 2018'],
    ["I've lived in Ostby for ages.", 'I lives_in Ostby'],
    ["I haven't lived in Ostby since 2015.", 'I lives_in Ostby to 2015'],
    ['Between 2001 and 2004 I lived in Ostby.', 'I lives_in Ostby from 2001 to 2004'],
    ['I lived in Ostby from 2004 to 2001.', 'I lives_in Ostby ended'],
    ['I work at Varnholt until 2030.', 'I works_at Varnholt to 2030'],
    ['I left Varnholt, and in 2020 I moved to Ostby.', 'I works_at Varnholt ended; I lives_in Ostby from 2020'],
  ])('%j', (text, expected) => {
    expect(claims(text)).toBe(expected);
  });

  test("count from the author's own day", () => {
    expect(claims('I sold my van yesterday.', { timeZone: 'Pacific/Honolulu' })).toBe('I owns van to 2024-04-15');
  });
});

describe('mentions', () => {
  test.each([
    ['Hello! Yesterday Łucja Dvořák met J. R. van der Meer in Ostby.', ['Łucja Dvořák', 'J. R. van der Meer', 'Ostby']],
    ['She ran the School of Mining, Forestry and Trade.', ['School of Mining, Forestry and Trade']],
    ['Pier 12 is shut on Monday. Pier 13 opens in March.', ['Pier 12', 'Pier 13']],
    ['Rain fell on the Bank of Skerne, the KLRA and [[tide tables|tides]].', ['Bank of Skerne', 'KLRA', 'tide tables']],
  ])('of %j', (text, names) => {
    expect(read(text).mentions.map(({ name }) => name)).toEqual(names);
  });

  test('carry addresses, other names and short names', () => {
    const text = 'Odile Marsk <odile@v.example> left the Skerne Harbour Trust (SHT). Marsk, also known as Dilly, rows.';
    expect(read(text).mentions).toMatchObject([
      { name: 'Odile Marsk', key: 'odile@v.example', aliases: ['Dilly'], shortNames: ['Marsk'] },
      { name: 'Skerne Harbour Trust', aliases: ['SHT'] },
    ]);
  });

  test('have a known type only where the grammar settles it, and then namesakes stay apart', () => {
    expect(read('Tansy is our dog. Tansy is a hamlet near Lisbon.').mentions).toMatchObject([
      { name: 'Tansy', type: 'THING', typeKnown: true },
      { name: 'Lisbon', type: 'PLACE', typeKnown: false },
      { name: 'Tansy', type: 'PLACE', typeKnown: true },
    ]);
  });

  test('say where a name is written, if it is in an earlier passage', () => {
    const before = [{ id: 'first', text: 'Odile Marsk, also known as Dilly, is a welder.' }];
    expect(read('She lives in Ostby.', { before }).claims[0].subject).toEqual({
      name: 'Odile Marsk',
      type: 'PERSON',
      typeKnown: true,
      aliases: [],
      shortNames: [],
      namedIn: { id: 'first' },
    });
    expect(read('Odile Marsk rows.', { before }).mentions[0]).not.toHaveProperty('namedIn');
  });

  test.each(['Odile onboarding', 'Odile Interview Notes', 'Odile and Aurel'])(
    'do not take the title %j for a person',
    (topic) => {
      expect(claims('Odile lives in Ostby.', { topic })).toBe('Odile lives_in Ostby');
    },
  );

  test('take the name of a biography from its title', () => {
    const text = 'Aurel Ivo Brandvik (born 2 May 1950 in Ostby) is a film and stage actor. He married Jorun in 1975.';
    const reading = read(text, { topic: 'Aurel Brandvik' });
    expect(reading.claims.map(shown)).toEqual([
      'Aurel Brandvik born_in Ostby from 1950-05-02',
      'Aurel Brandvik married_to Jorun from 1975',
    ]);
    expect(reading.mentions[0]).toMatchObject({ namedIn: 'TOPIC', aliases: ['Aurel Ivo Brandvik'] });
  });
});

test('a claim quotes its own clause', () => {
  const text = '🌧️ Rain again. Odile lives in Ostby, but Aurel works at Varnholt.';
  const quotes = read(text).claims.map(({ quote }) => text.slice(quote.from, quote.to));
  expect(quotes).toEqual(['Odile lives in Ostby', 'Aurel works at Varnholt.']);
});

test('any text gives a sound reading, whatever is read with it', () => {
  const pieces = `I|she|his|they|Odile|Odile Marsk|Marsk|Sarn Mills|Ostby|works at|lived in|left|joined|was born in|is|a nurse at|my
    wife|loves|sold|the|kayak|and|but|not|who|from|to|since|until|in|1999|2031|May|31|last|two years ago|0|BC|,|.|?|(|)|"|'s|-|:|[[|]]|\n|İ|😀|constructor`;
  const words = fc
    .array(fc.constantFrom(...pieces.split('|')), { maxLength: 24, size: 'max' })
    .map((all) => all.join(' '));
  const text = fc.oneof({ arbitrary: words, weight: 5 }, { arbitrary: fc.string({ unit: 'binary' }), weight: 1 });
  fc.assert(
    fc.property(text, text, fc.option(fc.constant('Odile Marsk'), { nil: undefined }), (first, second, topic) => {
      const excerpt = excerptOf(second, { topic, before: [{ id: 'first', text: first }] });
      const [, reading] = structuredClone(readExcerpts([excerptOf(first, { topic }), excerpt]));
      expect(reading).toEqual(readExcerpts([excerpt])[0]);
      for (const { subject, object, quote, from, to } of reading.claims) {
        expect(0 <= quote.from && quote.from < quote.to && quote.to <= second.length).toBe(true);
        expect(!from || !to || from.occurredAt <= to.lastInstant).toBe(true);
        expect([subject, object].every((side) => side === 'SPEAKER' || reading.mentions.includes(side))).toBe(true);
      }
      for (const { name, namedIn } of reading.mentions) {
        const source = namedIn === 'TOPIC' ? topic : namedIn ? first : second;
        expect(name.split(' ').filter((word) => !source?.includes(word))).toEqual([]);
      }
    }),
    { seed: 20_240_417, numRuns: 500 },
  );
});
