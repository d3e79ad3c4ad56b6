import { sumBy, uniqBy } from 'es-toolkit';
import { type Wording, whoSaid } from './assemble.ts';

/** The line break before a turn, and the ": " after its speaker. */
const AROUND_A_SPEAKER = 3;

/** What these passages take of a text, counting a line break before every turn. They may be in any order. */
function extentOf(passages: Wording[]): number {
  const turns = uniqBy(passages, ({ turn }) => turn).filter(({ role }) => role);
  return (
    sumBy(passages, ({ leading, text, trailing }) => leading.length + text.length + trailing.length) +
    sumBy(turns, (turn) => (whoSaid(turn)?.length ?? 0) + AROUND_A_SPEAKER)
  );
}

/** Of the text that `assemble` makes of a whole document. cypher/documents/lengths.cypher says the same. */
export function lengthOf(passages: Wording[]): number {
  return extentOf(passages) - (passages[0]?.role ? 1 : 0);
}

/** A conversation's length once some whole turns have given way to others, found without reading the rest. */
export function lengthAfter(length: number, before: Wording[], after: Wording[]): number {
  const extent = (length > 0 ? length + 1 : 0) - extentOf(before) + extentOf(after);
  return Math.max(extent - 1, 0);
}
