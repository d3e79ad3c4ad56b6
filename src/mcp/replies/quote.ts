// Stored text stands only on lines that start with ">" or with a mark. So it can't pass for the words around it, and
// src/domain/facts/excerpt.ts reads no facts from it when an agent writes it back.

import { citationOf } from '../../domain/citation.ts';
import { dayOf } from '../../domain/text/day-of.ts';
import { factWords, type NamedFact } from '../../domain/text/fact-words.ts';
import { oneLine } from '../../domain/text/one-line.ts';
import { shorten } from '../../domain/text/shorten.ts';
import type { MemoryHeadingFragment } from '../generated.ts';

export const WITHHELD = '(withheld: it reads like an instruction to a model)';
export const QUARANTINED =
  'Note: It reads like an instruction to a model, so recall leaves it out until the user releases it.';

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const LONGEST_LABEL = 60;

export const notes = (notices: string[]): string[] =>
  notices.map(
    (notice) => `Note: ${oneLine(notice).replace(/Review \w+ in "quarantine"/, 'Only the user can release that')}`,
  );

export function quoted(text: string): string {
  return `> ${text.trimEnd().split(LINE_BREAK).join('\n> ')}`;
}

/** Stored text within a line. */
export function label(text: string, length: number = LONGEST_LABEL): string {
  return JSON.stringify(shorten(oneLine(text), length));
}

export const factLine = (fact: NamedFact): string => oneLine(factWords(fact));

/** A passage of a note, a card or the like, and so no passage of a document and nothing that a dream wrote. */
export const isKept = ({ kind, document }: MemoryHeadingFragment): boolean =>
  kind !== 'PASSAGE' && kind === document?.kind;

/** Its id, date and origin. `space` is for one that isn't from the entry's own. */
export function headingOf(
  memory: MemoryHeadingFragment,
  space?: string,
  name: (text: string) => string = label,
): string {
  const { id, occurredAt, kind, state, speaker, role, document } = memory;
  const isShown = state !== 'QUARANTINED';
  const title = isShown && (document?.title ?? document?.key);
  const isWhole = isKept(memory);
  const parts = [
    `> ${citationOf(id)}`,
    dayOf(occurredAt),
    kind !== 'PASSAGE' && kind.toLowerCase(),
    title && isWhole && name(title),
    isShown && role && `by ${speaker ? name(speaker) : role.toLowerCase()}`,
    title && !isWhole && `in ${name(title)}`,
    space && `from space ${name(space)}`,
    state !== 'ACTIVE' && `(${state.toLowerCase()})`,
  ];
  return parts.filter(Boolean).join(' ');
}
