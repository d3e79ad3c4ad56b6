import MarkdownIt from 'markdown-it';
import { shorten } from '../../domain/text/shorten.ts';
import { type Block, CODE, PROSE } from './split.ts';

export interface Section {
  headings: string[];
  blocks: Block[];
}

interface Opening {
  from: number;
  code: boolean;
  heading?: Heading;
}

interface Heading {
  depth: number;
  text: string;
}

const LONGEST_HEADING = 200;
const FRONT_MATTER = /^\s*?---[ \t]*\r?\n(?:[^\n]*\n){0,200}?---[ \t]*(?:\r?\n|$)/;
const parser = new MarkdownIt().disable(['inline', 'reference']);

/** Where each top-level block begins. */
function openingsOf(text: string): Opening[] {
  // The parser would take front matter for an underlined heading, and a byte-order mark for a letter.
  const start = (FRONT_MATTER.exec(text) ?? /^\ufeff/.exec(text))?.[0].length ?? 0;
  const body = text.slice(start);
  const lineStarts = [0, ...Array.from(body.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const tokens = parser.parse(body, {});
  const openings = tokens.flatMap(({ level, map, type, tag }, at): Opening[] => {
    if (level > 0 || !map) return [];
    const words = tokens[at + 1]?.content.replace(/\s+/g, ' ') ?? '';
    const heading =
      type === 'heading_open' ? { depth: Number(tag[1]), text: shorten(words, LONGEST_HEADING) } : undefined;
    return [{ from: start + (lineStarts[map[0]] ?? 0), code: tag === 'code', heading }];
  });
  return openings.length > 0 ? openings : [{ from: 0, code: false }];
}

/** Divides a text at its headings. Plain notes are Markdown with none. */
export function markdownSections(text: string): Section[] {
  const sections: Section[] = [];
  const openings = openingsOf(text);
  let path: Heading[] = [];
  let section: Section | undefined;
  let from = 0;
  for (const [at, { heading, code }] of openings.entries()) {
    const next = openings[at + 1];
    if (heading) {
      path = [...path.filter(({ depth }) => depth < heading.depth), heading];
      section = undefined;
      // A heading stays with what it introduces.
      if (next && (next.heading?.depth ?? Number.POSITIVE_INFINITY) > heading.depth) continue;
    }
    if (!section) {
      section = { headings: path.map((entry) => entry.text).filter(Boolean), blocks: [] };
      sections.push(section);
    }
    const to = next?.from ?? text.length;
    section.blocks.push({ from, to, seams: code ? CODE : PROSE });
    from = to;
  }
  return sections;
}
