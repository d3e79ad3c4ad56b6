import { createHash } from 'node:crypto';
import { badInput, type ReverieError } from '../errors.ts';
import { FORMAT, HEADER, type Header, LINES, type Line } from './format.ts';

const AGAIN = 'Nothing was restored. Export or copy it again.';

/** Of what the lines say, so that line endings and spacing don't matter. */
class Checksum {
  readonly #hash = createHash('sha256');

  /** Answers with the line's text. */
  add(line: unknown): string {
    const text = `${JSON.stringify(line)}\n`;
    this.#hash.update(text);
    return text;
  }

  get value(): string {
    return this.#hash.copy().digest('hex');
  }
}

/** Puts a header before some lines, and their checksum after them. */
export async function* writeExport(
  { space, database }: Pick<Header, 'space' | 'database'>,
  now: number,
  pages: AsyncIterable<object[]>,
): AsyncGenerator<string> {
  const checksum = new Checksum();
  yield checksum.add({ reverie: 'export', format: FORMAT, space, exportedAt: new Date(now).toISOString(), database });
  for await (const lines of pages) yield lines.map((line) => checksum.add(line)).join('');
  yield `${JSON.stringify({ end: { sha256: checksum.value } })}\n`;
}

/** The header, and the lines before the end. It fails, at the latest after the last of them, unless the export is whole. */
export async function* readExport(texts: AsyncIterable<string>): AsyncGenerator<Line | Header> {
  const checksum = new Checksum();
  let place: 'start' | 'body' | 'end' = 'start';
  let number = 0;
  for await (const untrimmed of texts) {
    number++;
    // This also drops a byte-order mark.
    const text = untrimmed.trim();
    if (!text) continue;
    if (place === 'end')
      throw badInput(`Line ${number} comes after the end of the export. Restore one export at a time.`);
    const json = jsonOrUndefined(text);
    const line: Header | Line | Line<'end'> = place === 'start' ? headerIn(json) : lineIn(json, number);
    if ('end' in line && line.end.sha256 !== checksum.value)
      throw badInput(`The export doesn't match its checksum, so it has been changed or damaged. ${AGAIN}`);
    checksum.add(json);
    place = 'end' in line ? 'end' : 'body';
    if (!('end' in line)) yield line;
  }
  if (place === 'start') throw notAnExport();
  if (place === 'body') throw badInput(`The export is cut off after line ${number}. ${AGAIN}`);
}

function jsonOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function notAnExport(): ReverieError {
  return badInput(
    'This doesn\'t begin as a Reverie export does. Give the JSON Lines that "reverie export" wrote, in UTF-8 and not compressed.',
  );
}

function headerIn(json: unknown): Header {
  const { data: header } = HEADER.safeParse(json);
  if (!header) throw notAnExport();
  const { format } = header;
  if (format <= FORMAT) return header;
  throw badInput(
    `The export has format ${format}, from a newer Reverie; this one reads up to ${FORMAT}. Upgrade Reverie.`,
  );
}

function lineIn(json: unknown, number: number): Line | Line<'end'> {
  if (json === undefined) throw badInput(`Line ${number} of the export is cut off or damaged. ${AGAIN}`);
  const [kind, schema] = Object.entries(LINES).find(([field]) => Object.hasOwn(Object(json), field)) ?? [];
  const { data, error } = schema?.safeParse(json) ?? {};
  if (data) return data;
  const fault = error?.issues[0]?.path.join('.').slice(0, 80) || kind;
  throw badInput(`Line ${number} of the export is damaged${fault ? `, at ${fault}` : ''}. ${AGAIN}`);
}
