import type { Span } from '../../domain/span.ts';
import { estimateTokens } from '../../domain/text/tokens.ts';

/** A stretch of text, and the places where it may be cut (after each match), best first. */
export interface Block extends Span {
  seams: RegExp[];
}

interface Piece extends Span {
  tokens: number;
}

/** With its title and headings, a passage stays near the 256 tokens that small embedders are trained on. */
export const PASSAGE_TOKENS = 220;

const BLANK_LINE = /\n[ \t\r]*\n/g;
const BEFORE_DEFINITION = /\n[ \t\r]*\n(?=[^\s)\]}])/g;
const BEFORE_ITEM_OR_ROW = /\n(?=[ \t]*(?:[-*+] |\d{1,9}[.)] |\|))/g;
/** Erasure stores hashes of whole passages, so the places to cut can't change without a migration. */
const SENTENCE_END = /[.!?…]["'”’)\]]{0,3}\s+(?=[^\s\p{Ll}])|[。！？।؟]+[」』”]?/gu;
const LINE_END = /\r\n?|\n/g;
const CLAUSE_END = /[.,;:]\s|[，、；]/g;
const WORD_END = /\s+/g;
const ANYWHERE = /.{1,40}/gsu;

export const PROSE: RegExp[] = [BLANK_LINE, BEFORE_ITEM_OR_ROW, SENTENCE_END, CLAUSE_END, LINE_END, WORD_END, ANYWHERE];
export const CODE: RegExp[] = [BEFORE_DEFINITION, BLANK_LINE, LINE_END, CLAUSE_END, WORD_END, ANYWHERE];

/** The largest pieces of a block that fit in a passage. */
function* fittingPieces(text: string, { from, to, seams }: Block): Generator<Piece> {
  const slice = text.slice(from, to);
  const tokens = estimateTokens(slice);
  const [seam, ...finer] = seams;
  if (tokens <= PASSAGE_TOKENS || !seam) {
    yield { from, to, tokens };
    return;
  }
  let start = from;
  for (const match of slice.matchAll(seam)) {
    const end = from + match.index + match[0].length;
    yield* fittingPieces(text, { from: start, to: end, seams: finer });
    start = end;
  }
  if (start < to) yield* fittingPieces(text, { from: start, to, seams: finer });
}

/** Fills passages with whole pieces of neighbouring blocks. */
export function splitToFit(text: string, blocks: Block[]): Span[] {
  const passages: Piece[] = [];
  for (const block of blocks) {
    for (const piece of fittingPieces(text, block)) {
      const last = passages.at(-1);
      if (last && last.tokens + piece.tokens <= PASSAGE_TOKENS) {
        last.to = piece.to;
        last.tokens += piece.tokens;
      } else if (piece.tokens > 0) passages.push(piece);
    }
  }
  return passages;
}
