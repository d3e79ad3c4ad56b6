import { sortBy } from 'es-toolkit';
import { z } from 'zod';
import type { Request } from '../../client/client.ts';
import { everyPage } from '../../client/pages.ts';
import { citationOf } from '../../domain/citation.ts';
import { badInput } from '../../domain/errors.ts';
import { dayOf } from '../../domain/text/day-of.ts';
import type { Connection } from '../entry.ts';
import {
  type DocumentHeadingFragment,
  QuarantinedDocument,
  RangeDocument,
  SurroundingsDocument,
} from '../generated.ts';
import { type Found, findAll } from '../ids.ts';
import { headingOf, isKept, label, quoted, WITHHELD } from '../replies/quote.ts';
import { type Lines, type Tool, tool } from '../tool.ts';
import { describeRuns } from './record-outcome.ts';

interface Span {
  from: number;
  to: number;
}

const MOST_OPENED = 10;
/** In characters, shared among the ids. */
const USUAL_LENGTH = 8_000;
const LONGEST = 40_000;
const METADATA_SHOWN = 500;

export const open: Tool = tool({
  name: 'open',
  description: 'Read hits in full, when a preview is not enough. With from and to, reads that range of their document.',
  effect: 'reads',
  input: {
    ids: z.array(z.string()).max(MOST_OPENED).describe('As shown in brackets, such as 3f9a01bc'),
    from: z.int().min(0).optional().describe('Offset in characters'),
    to: z.int().min(1).optional(),
  },
  run: async ({ ids, from, to }, connection) => {
    if (ids.length === 0) throw badInput('ids is empty. Give an id that recall showed.');
    if (to !== undefined && to <= (from ?? 0)) throw badInput(`to is ${to}. Give a place after from.`);
    const start = from ?? 0;
    const length = Math.floor(
      to === undefined ? USUAL_LENGTH / ids.length : Math.min(to - start, LONGEST / ids.length),
    );
    const span = { from: start, to: start + length };
    const asksForRange = from !== undefined || to !== undefined;
    const found = await findAll(connection, ids);
    const parts = await Promise.all(found.map((one) => linesOf(connection, one, span, asksForRange)));
    return parts.flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));
  },
});

async function linesOf(connection: Connection, found: Found, span: Span, asksForRange: boolean): Promise<Lines> {
  const { memory, document } = found;
  const space = found.space === connection.space ? undefined : found.space;
  const request = connection.requestIn(found.space);
  if (!memory) return documentLines(request, found.document, span, { id: found.id, space });
  // What an agent keeps is one thing, however many passages it has.
  const isWhole = isKept(memory) && memory.state !== 'SUPERSEDED';
  // It keeps the id that it was asked by, which is the one that feedback needs.
  if (document && (asksForRange || isWhole))
    return documentLines(request, document, span, { id: isWhole ? found.id : document.id, space });
  return [
    headingOf(memory, space),
    memory.state === 'QUARANTINED' ? WITHHELD : quoted(memory.text),
    document && placeIn(document, memory),
  ];
}

function placeIn(document: DocumentHeadingFragment, { state, from, to }: NonNullable<Found['memory']>): string {
  const whole = `${nounOf(document)} ${citationOf(document.id)}`;
  if (state === 'SUPERSEDED') return `These words have been replaced. Open ${whole} for the current ones.`;
  if (from === null) return `It is about ${whole}.`;
  return `Characters ${from} to ${to} of the ${document.length} in ${whole}. Give from and to for what is around it.`;
}

const nounOf = ({ kind }: DocumentHeadingFragment): string => (kind === 'PASSAGE' ? 'document' : kind.toLowerCase());

async function documentLines(
  request: Request,
  document: DocumentHeadingFragment,
  span: Span,
  { id: shownId, space }: { id: string; space?: string },
): Promise<Lines> {
  const { id, length, tags, metadata } = document;
  if (span.from > 0 && span.from >= length)
    throw badInput(`from is ${span.from}, and ${citationOf(id)} has ${length} characters. Give a smaller one.`);
  const [from, to] = [span.from, Math.min(span.to, length)];
  const read = await request(RangeDocument, { id, from, to });
  const quarantined = await everyPage(async (page) => (await request(QuarantinedDocument, { id, ...page })).memories);
  // A passage may have been quarantined for its title.
  const title = quarantined.length === 0 && (document.title ?? document.key);
  const heading = [
    `> ${citationOf(shownId)} ${dayOf(document.occurredAt)} ${nounOf(document)}`,
    title && label(title),
    space && `from space ${label(space)}`,
    tags.length > 0 && `tagged ${tags.map((tag) => label(tag)).join(', ')}`,
    metadata !== null && `with metadata ${label(JSON.stringify(metadata), METADATA_SHOWN)}`,
  ];
  const held = quarantined.flatMap(({ from, to }) => (from === null || to === null ? [] : { from, to }));
  return [
    heading.filter(Boolean).join(' '),
    ...withholding(read.document?.text ?? '', from, held),
    to - from < length &&
      `Characters ${from} to ${to} of ${length}.${to < length ? ` For more, give from: ${to}.` : ''}`,
    ...(await surroundingsOf(request, document)),
  ];
}

/** A document's text has its quarantined passages, which no model is to see. */
function withholding(text: string, start: number, held: Span[]): Lines {
  const lines: Lines = [];
  let at = 0;
  const show = (part: string): number => lines.push(part.trim() !== '' && quoted(part));
  for (const { from, to } of sortBy(held, ['from']).filter(
    ({ from, to }) => to > start && from < start + text.length,
  )) {
    show(text.slice(at, Math.max(at, from - start)));
    lines.push(WITHHELD);
    at = to - start;
  }
  show(text.slice(at));
  return lines;
}

async function surroundingsOf(request: Request, { id, kind }: DocumentHeadingFragment): Promise<Lines> {
  const is = { card: kind === 'CARD', episode: kind === 'EPISODE', procedure: kind === 'PROCEDURE' };
  if (!Object.values(is).includes(true)) return [];
  const { card, episode, procedure } = await request(SurroundingsDocument, { id, ...is });
  return [
    ...(card?.links ?? []).map((link) => `> ${citationOf(link.card.id)} linked card ${label(link.card.title)}`),
    episode?.documents.length
      ? `Its documents: ${episode.documents.map((part) => citationOf(part.id)).join(' ')}`
      : false,
    procedure && `${describeRuns(procedure)} After you run it, call record_outcome.`,
  ];
}
