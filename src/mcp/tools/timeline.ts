import { z } from 'zod';
import type { Request } from '../../client/client.ts';
import { citationOf } from '../../domain/citation.ts';
import { awaitBacklog, PATIENCE_MS } from '../backlog.ts';
import { TimelineDocument } from '../generated.ts';
import { isKnown, unknownName } from '../names.ts';
import { factLine, notes } from '../replies/quote.ts';
import { type Lines, optionalText, type Tool, tool } from '../tool.ts';

const FACTS_SHOWN = 50;

export const timeline: Tool = tool({
  name: 'timeline',
  description:
    'List the dated facts about a person, place or thing, oldest first. Use it for what was true at some time.',
  effect: 'reads',
  input: {
    entity: z.string().describe('A name, or "me" for the user'),
    validAt: optionalText.describe('Only what was true then (ISO 8601)'),
    knownAt: optionalText.describe('Only what had been stored by then (ISO 8601)'),
    after: optionalText.describe('From the previous page'),
  },
  run: async (view, { request }) => {
    const backlog = await awaitBacklog(request, PATIENCE_MS.facts);
    const { nodes, pageInfo } = (await request(TimelineDocument, { ...view, first: FACTS_SHOWN })).timeline;
    const lines = nodes.map(({ period, disputed, evidence: [source], ...fact }) =>
      [`> ${period}:`, factLine(fact), disputed && '(disputed)', source && citationOf(source.memory.id)]
        .filter(Boolean)
        .join(' '),
    );
    return [
      ...(nodes.length > 0 ? lines : await whyNone(request, view.entity)),
      pageInfo.hasNextPage && `There are more. Call again with after: ${JSON.stringify(pageInfo.endCursor)}`,
      ...notes(backlog),
    ];
  },
});

async function whyNone(request: Request, name: string): Promise<Lines> {
  if (!(await isKnown(request, name))) return unknownName(request, name);
  return ['No facts were found. Try recall, which also finds what was said in other words.'];
}
