// Looks for text in Neo4j's files, however Neo4j has packed it.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Neo4j packs a short string at 4 to 8 bits a character, from the lowest bit up, and not on a byte's edge. */
const PACKINGS = {
  digits: [4, /^\d+$/, Number],
  letters: [5, /^[a-z]+$/i, (character) => character.charCodeAt(0) % 32],
  alphanumeric: [6, /^[a-z]+$/i, (character) => character.charCodeAt(0) - 64],
  latin1: [8, /^[ -ÿ]+$/, (character) => character.charCodeAt(0)],
};

/** The whole bytes that it fills, at each of the eight bits that it may begin on. */
function packed(text, width, codeOf) {
  const bits = [...text].reduceRight((rest, character) => (rest << BigInt(width)) + BigInt(codeOf(character)), 0n);
  const length = Math.floor((text.length * width) / 8) - 1;
  return Array.from({ length: 8 }, (_, shift) =>
    Buffer.from(Array.from({ length }, (_, at) => Number((bits >> BigInt(shift + 8 * at)) & 255n))),
  );
}

function encodingsOf(text) {
  const wide = Buffer.from(text, 'utf16le');
  return [
    ...Object.entries({ utf8: Buffer.from(text), utf16le: wide, utf16be: Buffer.from(wide).swap16() }),
    ...Object.entries(PACKINGS).flatMap(([name, [width, fits, codeOf]]) =>
      fits.test(text) ? packed(text, width, codeOf).map((bytes) => [name, bytes]) : [],
    ),
  ];
}

/** "file (encoding)" wherever the text is found under the folder, as it is or in lower case. */
export function tracesOf(text, folder) {
  const encodings = [text, text.toLowerCase()].flatMap(encodingsOf);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.flatMap(({ parentPath, name }) => {
    const path = join(parentPath, name);
    const bytes = readFileSync(path);
    return encodings.filter(([, one]) => bytes.includes(one)).map(([way]) => `${relative(folder, path)} (${way})`);
  });
}
