import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutText } from '../../src/language/cutting/cut.ts';
import { sweep } from '../../src/memory/erase/sweep.ts';
import { strikeErased, tombstoneOf } from '../../src/memory/erase/tombstones.ts';

const separator = fc.constantFrom(' ', '\n', '\r\n', '\n\n', '\n\n# ', '\n\n## ', '\n- ');
/** Every sentence carries its own number, so a test can tell whether it survived. */
const texts = fc
  .array(fc.tuple(fc.lorem({ maxCount: 70 }), separator), { minLength: 1, maxLength: 25, size: 'max' })
  .map((parts) => `${parts.map(([words, gap], n) => `Mark${n}x ${words}.${gap}`).join('')}End.`);
const marksIn = (passages) => passages.flatMap(({ text, headings }) => `${text} ${headings}`.match(/Mark\d+x/g) ?? []);
const stored = (text, expiredAt) => cutText(text).map((cut) => ({ ...cut, turn: 0, expiredAt }));
const resend = (text, { banned, sentences }) =>
  strikeErased(
    cutText(text),
    [...banned, ...sentences].map(({ words }) => tombstoneOf('scope', words)),
  );

test('sending a text again after one passage was erased gives just what the erasure left, whatever came before', () => {
  const property = fc.property(texts, fc.nat(), fc.lorem({ maxCount: 150 }), (text, choice, oldOpening) => {
    const current = stored(text);
    const replaced = stored(`Once ${oldOpening}. ${text}`, 1);
    const named = current[choice % current.length];
    const swept = sweep([named], [...current, ...replaced]);
    const left = current.filter((passage) => passage !== named);

    expect(swept.erased.filter((passage) => current.includes(passage))).toEqual([named]);
    const history = replaced
      .filter((passage) => !swept.erased.includes(passage))
      .map((passage) => passage.text)
      .join();
    expect((named.text.match(/Mark\d+x/g) ?? []).filter((mark) => history.includes(mark))).toEqual([]);
    const again = resend(text, swept);
    expect(again.map((cut) => cut.text)).toEqual(left.map((passage) => passage.text));
    expect(marksIn(again).filter((mark) => named.text.includes(mark))).toEqual([]);
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test('whichever word is edited, no other sentence of an erased passage comes back', () => {
  const property = fc.property(texts, fc.nat(), fc.nat(), (text, choice, place) => {
    const current = stored(text);
    const named = current[choice % current.length];
    const marks = text.match(/Mark\d+x/g);
    const edited = marks[place % marks.length];
    const again = marksIn(resend(text.replace(`${edited} `, `${edited} indeed `), sweep([named], current)));
    expect(again.filter((mark) => mark !== edited && named.text.includes(mark))).toEqual([]);
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});
