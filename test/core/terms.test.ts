import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexTerms, queryTerms } from '../../src/language/terms.ts';

test.each([
  ['painted', 'She paints'],
  ['cafe', 'Café'],
  ['café', 'cafe\u0301'],
  ['strasse', 'Straße'],
  ['lodz', 'Łódź'],
  ['istanbul', 'İstanbul'],
  ['viet', 'Việt'],
  ['οδος', 'ΟΔΌΣ'],
  ['елка', 'Ёлка'],
  ['office', 'oﬃce'],
  ['abc123', 'ＡＢＣ１２３'],
  ['harbour', 'har\u00adbour'],
  ['Pell', 'Pell’s boat'],
  ['header', 'parseHTTPHeader'],
  ['parsehttpheader', 'parseHTTPHeader'],
  ['retry', 'max_retry_count'],
  ['猫', '我的猫很胖'],
  ['ラーメン', '昨日ラーメンを食べた'],
  ['학교', '학교에서'],
  ['iphone', '我的iPhone坏了'],
  ['ทะเล', 'ฉันชอบทะเลมาก'],
  ['किताब', 'मेरी किताब'],
  ['🦆', 'a 🦆!'],
])('%s finds %s', (query, text) => {
  const terms = queryTerms(query);
  expect(terms).not.toEqual([]);
  expect(indexTerms(text)).toEqual(expect.arrayContaining(terms));
});

test('C++ and C# differ', () => {
  expect([queryTerms('C++'), queryTerms('c#')]).toEqual([
    ['c', 'c++'],
    ['c', 'c#'],
  ]);
});

test('marks that change a letter are kept', () => {
  expect(queryTerms('が')).not.toEqual(queryTerms('か'));
  expect(queryTerms('की')).not.toEqual(queryTerms('का'));
});

test('stop words are searched for only when they are all there is, or are names', () => {
  expect(queryTerms('Where is the key?')).toEqual(['key']);
  expect(queryTerms('Will you say where Will moved?')).toContain('will');
  expect(queryTerms('Will she move?')).toEqual(['move']);
  expect(queryTerms('the who')).toEqual(['the', 'who']);
  expect(queryTerms('who works in IT')).toEqual(['work', 'it']);
});

test('any text finds itself, by terms that Lucene takes whole', () => {
  const property = fc.property(
    fc.oneof(fc.string({ unit: 'binary', maxLength: 200 }), fc.string({ unit: 'grapheme' })),
    (text) => {
      const indexed = indexTerms(text);
      expect(indexed).toEqual(expect.arrayContaining(queryTerms(text)));
      for (const term of indexed) expect(term).toMatch(/^[^\s"\\]{1,200}$/u);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 1000 });
});
