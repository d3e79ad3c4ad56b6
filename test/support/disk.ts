// Looks for text in Neo4j's files, however Neo4j has packed it.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Neo4j packs a short string into a property's record, at 4 to 8 bits a character, and not on a byte's edge. */
const PACKINGS = {
  digits: [4, (character) => '0123456789'.indexOf(character)],
  letters: [5, (character) => (/[a-z]/i.test(character) ? character.toLowerCase().charCodeAt(0) - 96 : -1)],
  alphanumeric: [6, (character) => (/[a-z]/i.test(character) ? character.charCodeAt(0) - 64 : -1)],
  latin1: [8, (character) => (character.charCodeAt(0) < 256 ? character.charCodeAt(0) : -1)],
};
const RECORD = { bytes: 41, header: 9 };

/** A record's four longs are filled from the lowest bit up. */
function recordsOf(store) {
  const records = [];
  for (let page = 0; page < store.length; page += 8_192)
    for (let at = page; at + RECORD.bytes <= Math.min(page + 8_192, store.length); at += RECORD.bytes) {
      const longs = Buffer.from(store.subarray(at + RECORD.header, at + RECORD.bytes));
      records.push(
        BigInt(`0x${longs.reverse().toString('hex')}`)
          .toString(2)
          .padStart(256, '0'),
      );
    }
  return records.join(' ');
}

function packingsOf(text) {
  return Object.entries(PACKINGS).flatMap(([name, [width, codeOf]]) => {
    const codes = [...text].map(codeOf).reverse();
    return codes.includes(-1) ? [] : [[name, codes.map((code) => code.toString(2).padStart(width, '0')).join('')]];
  });
}

function encodingsOf(text) {
  const wide = Buffer.from(text, 'utf16le');
  return Object.entries({ utf8: Buffer.from(text), utf16le: wide, utf16be: Buffer.from(wide).swap16() });
}

/** For each text, "file (encoding)" wherever it is found under the folder, as it is or in lower case. */
export function tracesIn(folder, texts) {
  const traces = Object.fromEntries(texts.map((text) => [text, []]));
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile())) {
    const path = join(entry.parentPath, entry.name);
    const bytes = readFileSync(path);
    const records = entry.name === 'neostore.propertystore.db' ? recordsOf(bytes) : '';
    for (const text of texts) {
      const found = [
        ...[text, text.toLowerCase()].flatMap(encodingsOf).filter(([, encoded]) => bytes.includes(encoded)),
        ...packingsOf(text).filter(([, bits]) => records.includes(bits)),
      ];
      traces[text].push(...new Set(found.map(([encoding]) => `${relative(folder, path)} (${encoding})`)));
    }
  }
  return traces;
}
