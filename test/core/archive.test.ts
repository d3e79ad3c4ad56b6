import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readExport, writeExport } from '../../src/domain/archive/lines.ts';

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

const linesOf = (texts) =>
  texts.map((text) => ({ node: ['Document'], properties: { title: text, rank: { float: 1 } } }));
const written = async (lines) => (await all(writeExport({ space: 'ash', database: 8 }, 0, [lines]))).join('');
const read = async (text) => (await all(readExport(text.split('\n')))).slice(1);
const texts = fc.array(fc.string({ unit: 'binary' }), { maxLength: 5 });

test('an export reads back the same, however its lines end', async () => {
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom('\n', '\r\n', ' \n\n'), async (titles, ending) => {
      const text = await written(linesOf(titles));
      expect(await read(`\ufeff${text.replaceAll('\n', ending)}`)).toEqual(linesOf(titles));
    }),
    { seed: 7 },
  );
});

test('an export that is cut off anywhere, or has lost a line, is refused', async () => {
  await fc.assert(
    fc.asyncProperty(texts, fc.nat(), async (titles, place) => {
      const text = (await written(linesOf(titles))).trimEnd();
      const lines = text.split('\n');
      for (const damaged of [text.slice(0, place % text.length), lines.toSpliced(place % lines.length, 1).join('\n')])
        await expect(read(damaged)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    }),
    { seed: 7 },
  );
});

test('each kind of damage is named', async () => {
  const text = await written(linesOf(['Heron']));
  for (const [damaged, cause] of [
    ['', "doesn't begin as a Reverie export"],
    [text.replace('"format":1', '"format":2'), 'format 2, from a newer Reverie'],
    [text.replace('Heron', 'Egret'), "doesn't match its checksum"],
    [text.replace('"Document"', '"ApiKey"'), 'Line 2 of the export is damaged, at node.0'],
    [text + text, 'Line 4 comes after the end'],
  ])
    await expect(read(damaged)).rejects.toThrow(cause);
});
