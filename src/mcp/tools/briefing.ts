import type { Request } from '../../client/client.ts';
import { CITATION, citationOf } from '../../domain/citation.ts';
import { BriefingDocument } from '../generated.ts';
import { notes } from '../replies/quote.ts';
import { type Lines, optionalText, type Tool, tool } from '../tool.ts';

const LEADING_CITATION = new RegExp(`^${CITATION}`, 'gm');
/** In a mark, where a passage's has its date after it. No tool opens a fact. */
const FACT_CITATION = new RegExp(String.raw`(?<=^\[(?:OUTDATED|RETRACTED)\].*") ${CITATION}(?! of )`, 'gm');

export const briefing: Tool = tool({
  name: 'briefing',
  description:
    'Get the last checkpoint, core blocks, and pinned and much-used memories. Use it when you start, and after compaction.',
  effect: 'reads',
  input: { session: optionalText.describe('As given to checkpoint; by default the latest') },
  run: ({ session }, { request }) => briefingLines(request, session),
});

export async function briefingLines(request: Request, session: string | undefined): Promise<Lines> {
  const { briefing, coreBlocks } = await request(BriefingDocument, { session });
  const checkpoint = briefing.checkpoint?.document.id;
  const context = briefing.context
    .replace(LEADING_CITATION, '> $&')
    .replace(FACT_CITATION, '')
    // No recall finds a checkpoint, so this is where open and forget get its id.
    .replace(/^## Checkpoint$/m, (heading) => (checkpoint ? `${heading} ${citationOf(checkpoint)}` : heading));
  return [
    context || 'There is no checkpoint, and nothing is pinned. Use recall to search memory.',
    '',
    `For edit_core_block: ${coreBlocks.map(({ name, version }) => `${name} is at version ${version}`).join(', ')}.`,
    ...notes(briefing.notices.map((notice) => inToolTerms(notice, checkpoint))),
  ];
}

/** The API's remedies name arguments that this tool doesn't have. */
function inToolTerms(notice: string, checkpointId: string | undefined): string {
  const remedy = checkpointId && notice.includes('checkpoint') ? `Open ${citationOf(checkpointId)}` : 'Use recall';
  return notice.replace(/^context/, 'This').replace('Raise tokenBudget', remedy);
}
