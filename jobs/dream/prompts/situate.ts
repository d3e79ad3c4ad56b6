import { isSubset } from 'es-toolkit';
import { z } from 'zod';
import { estimateTokens } from '../../../src/domain/text/tokens.ts';
import { contentOf } from '../../../src/language/faithfulness/content.ts';
import type { Shown } from '../../../src/language/faithfulness/shown.ts';
import { SupportCheck } from '../../../src/language/faithfulness/support.ts';
import type { Asker } from '../../../src/models/ollama/language-model.ts';
import { askFor } from './fields.ts';
import { fitPrompt, MAIN } from './prompt.ts';
import { supportedProse } from './prose.ts';

const INSTRUCTIONS = `Say where the passage belongs in its document, to help a search find it.
Name the document and who or what the passage is about, briefly, in the document's own words and language.
Example: {"context":"From Orsolya's notes on weaving, about the sale of her loom."}`;

const LONGEST = 400;
const MOST_TOKENS = 100;
const LEAST_SHARED = 0.3;

/** A few words that place a passage in its document. `others` are dropped from the end if they don't fit. */
export async function situate(
  model: Asker,
  passage: Shown,
  { title, others }: { title?: string; others: Shown[] },
): Promise<string | undefined> {
  const notes = title ? [title] : [];
  const { messages, allowance } = fitPrompt(model, INSTRUCTIONS, (allowance) => [
    ...notes.map((note) => `Title: ${allowance.quote(note)}`),
    'Document:',
    ...allowance.lines(allowance.keep(others)),
    `Passage: ${allowance.line(passage, MAIN)}`,
    'What is this passage from, and what is it about?',
  ]);
  const reply = await askFor(model, messages, { context: z.string().max(LONGEST) });

  const check = new SupportCheck({ sources: [passage, ...allowance.keep(others)], notes, instructions: INSTRUCTIONS });
  const context = supportedProse(reply.context, LONGEST, check, LEAST_SHARED);
  if (!context || estimateTokens(context) > MOST_TOKENS) return undefined;
  // The passage's own words are indexed already.
  return isSubset(contentOf(passage.text), contentOf(context)) ? undefined : context;
}
