import type { Request } from '../../client/client.ts';
import { citationOf } from '../../domain/citation.ts';
import { dayOf } from '../../domain/text/day-of.ts';
import { awaitBacklog, PATIENCE_MS } from '../backlog.ts';
import { ChangesDocument, type CitedFragment, HistoryDocument } from '../generated.ts';
import { label, notes } from '../replies/quote.ts';
import { type Lines, optionalText, type Tool, tool } from '../tool.ts';

const SHOWN = 30;
const LONGEST_QUOTE = 240;

const said = ({ quote, memory }: CitedFragment): string =>
  `${citationOf(memory.id)} ${dayOf(memory.occurredAt)}: ${label(quote, LONGEST_QUOTE)}`;

export const history: Tool = tool({
  name: 'history',
  description: 'Show what has been said of something over time, or with no "of", all that changed in a period.',
  effect: 'reads',
  input: { of: optionalText.describe('Such as "my rent"'), from: optionalText, to: optionalText },
  run: async ({ of, ...period }, { request }) => {
    const backlog = await awaitBacklog(request, PATIENCE_MS.facts);
    return [...(await (of ? chainLines(request, of) : changeLines(request, period))), ...notes(backlog)];
  },
});

async function chainLines(request: Request, of: string): Promise<Lines> {
  const { lowConfidence, statements } = (await request(HistoryDocument, { of })).history;
  if (statements.length === 0) return ['Nothing was found. Try other words.'];
  return [
    lowConfidence && '[LOW CONFIDENCE] This may be about something else.',
    statements.length > SHOWN && `These are the last ${SHOWN} of ${statements.length}.`,
    ...statements.slice(-SHOWN).map((one) => `> ${said(one)} (${one.current ? 'current' : 'replaced'})`),
  ];
}

async function changeLines(request: Request, period: { from?: string; to?: string }): Promise<Lines> {
  const { changes } = await request(ChangesDocument, { ...period, limit: SHOWN + 1 });
  if (changes.length === 0) return ['Nothing is known to have changed then.'];
  return [
    ...changes.slice(0, SHOWN).map(({ earlier, later }) => `> ${said(later)} replaced ${said(earlier)}`),
    changes.length > SHOWN && 'There are earlier ones. Call again with an earlier "to".',
  ];
}
