import type { Cut } from '../../domain/memory.ts';
import type { Span } from '../../domain/span.ts';
import { estimateTokens } from '../../domain/text/tokens.ts';
import { markdownSections, type Section } from './markdown.ts';
import { isSourceCode } from './source-code.ts';
import { CODE, PASSAGE_TOKENS, splitToFit } from './split.ts';

/** Cuts a note, a Markdown page or source code along its structure. `name` is its key or title. */
export function cutText(text: string, name?: string): Cut[] {
  return cutSections(text, isSourceCode(text, name) ? unbroken(text) : markdownSections(text));
}

/** A turn that fits stays whole, whatever is in it. */
export function cutTurn(text: string): Cut[] {
  return estimateTokens(text) <= PASSAGE_TOKENS ? cutSections(text, unbroken(text)) : cutText(text);
}

function unbroken(text: string): Section[] {
  return [{ headings: [], blocks: [{ from: 0, to: text.length, seams: CODE }] }];
}

function cutSections(text: string, sections: Section[]): Cut[] {
  const spans = sections.flatMap(({ headings, blocks }) =>
    splitToFit(text, blocks).map((span) => ({ ...trimmed(text, span), headings })),
  );
  return spans.map(({ from, to, headings }, at) => ({
    text: text.slice(from, to),
    leading: at === 0 ? text.slice(0, from) : '',
    trailing: text.slice(to, spans[at + 1]?.from),
    headings,
  }));
}

/** Leaves out the white space at both ends, but not the first line's indentation. */
function trimmed(text: string, { from, to }: Span): Span {
  const slice = text.slice(from, to);
  const blank = slice.slice(0, slice.length - slice.trimStart().length);
  const indentation = blank.length - 1 - [...blank].findLastIndex((space) => space !== ' ' && space !== '\t');
  return { from: from + blank.length - indentation, to: from + slice.trimEnd().length };
}
