import type { Span } from '../domain/span.ts';

const AFTER_SENTENCE_OR_LINE = /(?<=[.!?…]["'”’)\]]{0,3}\s|[。！？\r\n])/;
const ABBREVIATION =
  /(?<![\p{L}\p{N}])(?:\p{Lu}|Mrs?|Ms|Dr|Prof|Rev|St|Jr|Sr|Mt|vs|e\.g|i\.e|a\.k\.a|c|ca|approx|Inc|Ltd|Corp|Co|Bros|Ph\.D|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\. $/u;
/** An abbreviation may end a sentence too, and then one of these is likely to open the next. */
const OPENER = /^(?:[iI]|He|She|It|We|They|The|My|His|Her|Our|In|But|This|That|A|After)(?![\p{L}.])/u;
const WRAPPED = /[\p{L}\p{N},;] ?\r?\n$/u;
const UNFINISHED = / (?:a|an|the|and|or|at|in|of|to|for|from|with|by) ?\r?\n$/;
const LONGEST_ENDING = 12;

/**
 * A text cut wherever a sentence or a line may end, with its white space, so that the pieces add up to it. Erasure
 * stores hashes of these, so a change to them needs a migration.
 */
export function piecesOf(text: string): string[] {
  return text.split(AFTER_SENTENCE_OR_LINE);
}

function runsOn(ending: string, next: string): boolean {
  if (ending.endsWith('\r')) return next === '\n';
  if (ending.endsWith('\n'))
    return (
      WRAPPED.test(ending) &&
      (/^ *(?:["“‘]|\(?\p{Ll})/u.test(next) || (UNFINISHED.test(ending) && /^ *\p{L}/u.test(next)))
    );
  return (ABBREVIATION.test(ending) && !OPENER.test(next)) || (/\bNo\. $/.test(ending) && /^\d/.test(next));
}

/** Whole sentences, which add up to the text: neither an abbreviation nor a wrapped line ends one. */
export function sentenceSpans(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const piece of piecesOf(text)) {
    const last = spans.at(-1);
    const to = from + piece.length;
    if (last && runsOn(text.slice(Math.max(last.from, from - LONGEST_ENDING), from), piece)) last.to = to;
    else spans.push({ from, to });
    from = to;
  }
  return spans;
}

export function sentencesOf(text: string): string[] {
  return sentenceSpans(text).map(({ from, to }) => text.slice(from, to));
}

export const isQuestion = (sentence: string): boolean => /[?？؟]/.test(sentence);

/** For comparing words whatever their line endings and wrapping. */
export function withoutSpace(text: string): string {
  return text.replace(/\s+/g, '');
}
