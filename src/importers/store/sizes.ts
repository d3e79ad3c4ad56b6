// Cuts what is too large for one request. A weight is the most passages that a text could make.

/** Under the API's limits on a text's length and lines, on a write's passages, and on a request's bytes. */
const HEAVIEST = 20_000;
/** Small enough that a write doesn't hold up the space, and that an interruption loses little. */
export const BATCH_WEIGHT = 2_000;

const CHARACTERS_PER_PASSAGE = 100;
const LINES_PER_PASSAGE = 10;
const LINE_OR_HEADING = /(?:^|\r\n?|\n)( {0,3}(?:#|[=-]+[ \t]*(?![^\r\n])))?/g;

export function weightOf(text: string): number {
  let weight = 1 + text.length / CHARACTERS_PER_PASSAGE;
  for (const [, heading] of text.matchAll(LINE_OR_HEADING)) weight += heading ? 1 : 1 / LINES_PER_PASSAGE;
  return weight;
}

/** The parts join to the text again. Each cut is at the best seam in the later half of what fits. */
export function partsOf(text: string, heaviest: number = HEAVIEST): string[] {
  const parts: string[] = [];
  for (let from = 0; from < text.length; ) {
    let part = text.slice(from, from + heaviest * CHARACTERS_PER_PASSAGE);
    for (let weight = weightOf(part); weight > heaviest; weight = weightOf(part))
      part = part.slice(0, Math.floor(part.length * Math.min(heaviest / weight, 0.9)));
    if (from + part.length < text.length) part = part.slice(0, seamIn(part));
    parts.push(part);
    from += part.length;
  }
  return parts;
}

function seamIn(text: string): number {
  for (const [seam, length] of [
    ['\n#', 1],
    ['\n\n', 2],
    ['\n', 1],
    [' ', 1],
  ] as const) {
    const at = text.lastIndexOf(seam);
    if (at > text.length / 2) return at + length;
  }
  return /[\ud800-\udbff]/.test(text.slice(-1)) ? text.length - 1 : text.length;
}

/** In order, and each as heavy and as long as it may be. An entry that is heavier stands alone. */
export function packed<Entry>(
  entries: Entry[],
  weigh: (entry: Entry) => number,
  most: { weight: number; count: number } = { weight: BATCH_WEIGHT, count: Number.POSITIVE_INFINITY },
): Entry[][] {
  const packs: Entry[][] = [];
  let weight = 0;
  for (const entry of entries) {
    const [pack, own] = [packs.at(-1), weigh(entry)];
    const joins = pack && pack.length < most.count && weight + own <= most.weight;
    weight = joins ? weight + own : own;
    if (joins) pack.push(entry);
    else packs.push([entry]);
  }
  return packs;
}
