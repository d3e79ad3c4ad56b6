import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NEVER } from '../../src/domain/moment.ts';
import { timesAsked } from '../../src/language/dates/asked.ts';
import { timesTold } from '../../src/language/dates/told.ts';

/** A Wednesday. */
const NOW = Date.parse('2024-03-13T15:00:00Z');

const edge = (instant) =>
  Math.abs(instant) === NEVER ? '' : new Date(instant).toISOString().replace(/(T00:00)?:00.000Z/, '');
const shown = (stretches) => stretches.map(({ from, until }) => `${edge(from)}/${edge(until)}`).join(' ');

test.each([
  ['What broke on 7 May, 2023?', '2023-05-07/2023-05-08'],
  ['may 7th 2023', '2023-05-07/2023-05-08'],
  ['On Sunday, the seventh of May 2023?', '2023-05-07/2023-05-08'],
  ['Logs of 2023-05-07T10:00:00Z', '2023-05-07/2023-05-08'],
  ['Paid 7.5.2023?', '2023-05-07/2023-05-08'],
  ['Paid 5/7/2023?', '2023-05-07/2023-05-08 2023-07-05/2023-07-06'],
  ['Who called on Dec. 1,2015?', '2015-12-01/2015-12-02'],
  ["Who joined in Sept '21?", '2021-09-01/2021-10-01'],
  ['Where was I in 2020 and 2022?', '2020-01-01/2021-01-01 2022-01-01/2023-01-01'],
  ['Who left in May?', '2023-05-01/2023-06-01 2022-05-01/2022-06-01 2021-05-01/2021-06-01'],
  ['Who will leave in May?', '2024-05-01/2024-06-01'],
  ['Who left in May last year?', '2023-05-01/2023-06-01'],
  ['Who came on 29 February?', '2024-02-29/2024-03-01 2020-02-29/2020-03-01'],
  ['Where did we go in the summer of 2021?', '2021-06-01/2021-09-01'],
  ['Where did we go last winter?', '2023-12-01/2024-03-01'],
  ['Where do we go this summer?', '2024-06-01/2024-09-01'],
  ['Revenue in Q3 2022', '2022-07-01/2022-10-01'],
  ['Revenue last quarter', '2023-10-01/2024-01-01'],
  ['Songs of the early 1990s', '1990-01-01/1993-05-01'],
  ['Who came in mid-June 2023?', '2023-06-11/2023-06-21'],
  ['At the end of 2022?', '2022-09-01/2023-01-01'],
  ['In the second half of last year?', '2023-07-01/2024-01-01'],
  ['In the last week of August 2023?', '2023-08-25/2023-09-01'],
  ['On the first weekend of October 2023?', '2023-10-07/2023-10-09'],
  ['On the Friday before 14 July 2023?', '2023-07-07/2023-07-08'],
  ['The weekend after 14 July 2023?', '2023-07-15/2023-07-17'],
  ['The week before 14 July 2023?', '2023-07-07/2023-07-14'],
  ['Two days after Christmas 2022?', '2022-12-27/2022-12-28'],
  ['What did I eat last night?', '2024-03-12/2024-03-13'],
  ['And the day before yesterday?', '2024-03-11/2024-03-12'],
  ['What did I do last week?', '2024-03-04/2024-03-11'],
  ['What did I do in the past week?', '2024-03-06/2024-03-14'],
  ['What did I do this past weekend?', '2024-03-09/2024-03-11'],
  ['What is on this weekend?', '2024-03-16/2024-03-18'],
  ['Who rang last Wednesday?', '2024-03-06/2024-03-07'],
  ['Who rang on Monday last week?', '2024-03-04/2024-03-05'],
  ['Who rang on Friday?', '2024-03-08/2024-03-09'],
  ['Who am I meeting on Friday?', '2024-03-15/2024-03-16'],
  ['Who rang ten days ago?', '2024-03-03/2024-03-04'],
  ['Who rang two weeks ago?', '2024-02-25/2024-03-03'],
  ['Who rang 3 months ago?', '2023-11-28/2023-12-29'],
  ['Who rang in the last 3 months?', '2023-12-13/2024-03-14'],
  ['Trips between August 11 and 15, 2023', '2023-08-11/2023-08-16'],
  ['Trips 11-15 August 2023', '2023-08-11/2023-08-16'],
  ['Trips from November to February 2012', '2011-11-01/2012-03-01'],
  ['Trips between 3 May 2010 and 2 June', '2010-05-03/2010-06-03'],
  ['Trips from 2019 to 2021', '2019-01-01/2022-01-01'],
  ['Trips between 2019 and now', '2019-01-01/2024-03-14'],
  ['Trips 2023-05-01 to 2023-05-09', '2023-05-01/2023-05-10'],
  ['Trips in May and July 2022', '2022-05-01/2022-06-01 2022-07-01/2022-08-01'],
  ['Trips between November and February 2012', '2011-11-01/2012-03-01'],
  ['How was my first day in March 2023?', '2023-03-01/2023-04-01'],
  ['Trips before 2020', '/2020-01-01'],
  ['Trips after March 2020', '2020-04-01/'],
  ['Trips since June', '2023-06-01/'],
  ['Trips as of 1 May 2023', '/2023-05-02'],
])('"%s" asks about %s', (query, expected) => {
  expect(shown(timesAsked(query, NOW, undefined))).toBe(expected);
});

test.each([
  ['Who rang about two weeks ago?', 'about two weeks ago', true, '2024-02-21/2024-03-07'],
  ['Who rang a few days ago?', 'a few days ago', true, '2024-03-08/2024-03-12'],
  ['Who rang recently?', 'recently', true, '2024-02-12/2024-03-14'],
  ['Who rang since last May, then?', 'since last May', false, '2023-05-01/'],
])('"%s" keeps its words, and whether they are loose', (query, words, loose, expected) => {
  const times = timesAsked(query, NOW, undefined);
  expect(times).toMatchObject([{ words, loose }]);
  expect(shown(times)).toBe(expected);
});

test.each([
  ['today', '2024-03-13T10:59:00Z', 'Pacific/Auckland', '2024-03-12T11:00/2024-03-13T11:00'],
  ['today', '2024-03-13T11:01:00Z', 'Pacific/Auckland', '2024-03-13T11:00/2024-03-14T11:00'],
  ['last year', '2023-12-31T11:30:00Z', 'Pacific/Auckland', '2022-12-31T11:00/2023-12-31T11:00'],
  ['yesterday', '2024-04-08T00:00:00Z', 'Pacific/Auckland', '2024-04-06T11:00/2024-04-07T12:00'],
  ['10 March 2024', '2024-04-08T00:00:00Z', 'America/New_York', '2024-03-10T05:00/2024-03-11T04:00'],
  ['4 November 2018', '2024-04-08T00:00:00Z', 'America/Sao_Paulo', '2018-11-04T03:00/2018-11-05T02:00'],
  ['30 December 2011', '2024-04-08T00:00:00Z', 'Pacific/Apia', ''],
  ['today', '2024-04-08T05:00:00Z', 'No/Where', '2024-04-08/2024-04-09'],
])('"%s" at %s in %s', (query, now, zone, expected) => {
  expect(shown(timesAsked(query, Date.parse(now), zone))).toBe(expected);
});

test.each([
  ['I moved yesterday, yes, yesterday.', '2024-03-12/2024-03-13'],
  ['We met last Friday and will marry next month.', '2024-03-08/2024-03-09 2024-04-01/2024-05-01'],
  ['The show is on April 10th.', '2024-04-10/2024-04-11'],
  ['The show was on April 10th.', '2023-04-10/2023-04-11'],
  ["It rained. I'll go back in January.", '2025-01-01/2025-02-01'],
  ['We went camping this weekend.', '2024-03-09/2024-03-11'],
  ['I paid on the 28th.', '2024-02-28/2024-02-29'],
  ['I paid on 2/15.', '2024-02-15/2024-02-16'],
  ["I've lived here since 2019.", '2019-01-01/2020-01-01'],
  ["I'm leaving in three days.", '2024-03-16/2024-03-17'],
  ['Last Fri we swam.', '2024-03-08/2024-03-09'],
  ['Remind me two days from today.', '2024-03-15/2024-03-16'],
  ['We lost it in the 2011 flood.', '2011-01-01/2012-01-01'],
  ['We decided to launch on 1 April.', '2024-04-01/2024-04-02'],
  ['She invited us to visit in May.', '2024-05-01/2024-06-01'],
  ['They moved the launch to 15 April.', '2024-04-15/2024-04-16'],
  ['I booked a table for Friday.', '2024-03-15/2024-03-16'],
  ['I decided to quit in January.', '2024-01-01/2024-02-01'],
  ['I moved to Porto in May.', '2023-05-01/2023-06-01'],
  ['We decided to go, and left in May.', '2023-05-01/2023-06-01'],
  ['I recently moved.', ''],
])('"%s" tells of %s', (text, expected) => {
  expect(shown(timesTold(text, NOW, undefined))).toBe(expected);
});

test("a passage's days are its author's", () => {
  expect(shown(timesTold('It came yesterday.', NOW, 780))).toBe('2024-03-12T11:00/2024-03-13T11:00');
});

test('a passage tells of eight times at most', () => {
  const text = Array.from({ length: 20 }, (_, at) => `in ${2001 + at}`).join(', ');
  expect(timesTold(text, NOW, 0)).toHaveLength(8);
});

test.each([
  'Is it stored in 2048 bits?',
  'Meet me in room 2019.',
  'I sold it for $2000, or for 2000.',
  'It takes from 1500 to 2000 calories.',
  'This may help, and step 3 may fail.',
  'They march on, and we sat in the sun.',
  "A gift for June, kept in April's room.",
  'I was away for two weeks. How many days is that?',
  'I built it in three days, and it will last two weeks.',
  'My last job, my last year at college and the last week of term.',
  'The next day we swam, as we do every Friday.',
  'We decided to swim the next day.',
  'Did I fall? Is the spring broken?',
  'It is on the 5th floor, with version 1.2.10 and CVE-2021-12.',
  'Add 1/2 cup.',
  'Use ports 1024-2048.',
  'Mondays are hard in my 2018 Honda.',
  'I last sat on Sun Street.',
  'It was due on 31 February 2023.',
])('"%s" names no time', (text) => {
  expect(timesAsked(text, NOW, undefined)).toEqual([]);
  expect(timesTold(text, NOW, 0)).toEqual([]);
});

test('any text at any time gives only stretches that run forwards', () => {
  const pieces =
    `the last,next,this,past,last,in,on,between,and,from,to,-,before,after,since,of,early,end of,first week of,
    fifth Friday of,week,weekend,days,decades,ago,a few,half a,about,0,1,31,999,2023,1000,May,February,29,Friday,winter,Q4,
    today,will,5/7/2023,2023-02-30,two weekends ago,the past year,0 days ago,999 decades ago`.split(/,\s*/);
  const phrases = fc.array(fc.constantFrom(...pieces), { maxLength: 12, size: 'max' }).map((words) => words.join(' '));
  const property = fc.property(
    fc.oneof({ arbitrary: phrases, weight: 9 }, { arbitrary: fc.string({ unit: 'binary' }), weight: 1 }),
    fc.oneof(fc.integer({ min: -4e12, max: 4e12 }), fc.constant(NOW), fc.double()),
    fc.constantFrom(undefined, 'Pacific/Auckland', 'America/Sao_Paulo', '', 'nowhere'),
    fc.oneof(fc.integer({ min: -720, max: 840 }), fc.constantFrom(undefined, Number.NaN, Infinity)),
    (text, now, zone, offset) => {
      const told = timesTold(text, now, offset);
      for (const { from, until } of [...timesAsked(text, now, zone), ...told]) expect(from).toBeLessThan(until);
      for (const { from, until } of told) expect(Math.max(-from, until)).toBeLessThan(NEVER);
    },
  );
  fc.assert(property, { seed: 23, numRuns: 4000 });
});
