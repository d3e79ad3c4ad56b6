import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatOccurrence, parseMoment } from '../../src/domain/moment.ts';

const iso = (instant) => new Date(instant).toISOString();

test.each([
  ['2021', undefined, '2021-01-01T00:00:00.000Z', '2021-12-31T23:59:59.999Z', '2021'],
  ['2024-02', undefined, '2024-02-01T00:00:00.000Z', '2024-02-29T23:59:59.999Z', '2024-02'],
  ['2021-03-08', 'Pacific/Auckland', '2021-03-07T11:00:00.000Z', '2021-03-08T10:59:59.999Z', '2021-03-08'],
  ['2018-11-04', 'America/Sao_Paulo', '2018-11-04T03:00:00.000Z', '2018-11-05T01:59:59.999Z', '2018-11-04'],
  [
    '2021-03-08T10:00:00+13:00',
    'Europe/Paris',
    '2021-03-07T21:00:00.000Z',
    '2021-03-07T21:00:00.000Z',
    '2021-03-08 10:00',
  ],
  ['2021-03-08 10:00', 'Europe/Paris', '2021-03-08T09:00:00.000Z', '2021-03-08T09:00:00.000Z', '2021-03-08 10:00'],
  ['0079-08', undefined, '0079-08-01T00:00:00.000Z', '0079-08-31T23:59:59.999Z', '0079-08'],
  ['-0044-03-15', undefined, '-000044-03-15T00:00:00.000Z', '-000044-03-15T23:59:59.999Z', '-0044-03-15'],
])('%s in %s', (text, zone, first, last, shown) => {
  const period = parseMoment('at', text, zone);
  expect([iso(period.occurredAt), iso(period.lastInstant), formatOccurrence(period)]).toEqual([first, last, shown]);
});

test.each([
  '',
  'yesterday',
  '03/08/2021',
  '2021-02-30',
  '2021-13',
  '202103',
  '10:00',
  '1615197600000',
  '2021-03-08T25:00',
  '2021-03-08T10:00+99:00',
])('"%s" is refused by name', (text) =>
  expect(() => parseMoment('occurredAt', text)).toThrow(/^occurredAt is ".*", which is no ISO 8601 date/),
);

test('every instant that the API prints is read back as itself', () => {
  const dates = fc.date({ min: new Date('-009999-01-01'), max: new Date('9999-12-31'), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => void expect(parseMoment('at', iso(date)).lastInstant).toBe(date.getTime())),
    { seed: 4 },
  );
});
