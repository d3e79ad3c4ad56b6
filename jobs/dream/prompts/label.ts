import { z } from 'zod';
import type { Shown } from '../../../src/language/faithfulness/shown.ts';
import type { Asker } from '../../../src/models/ollama/language-model.ts';
import { answerIn, askFor, choiceIn, indexField } from './fields.ts';
import { fitPrompt, numbered, quotedName } from './prompt.ts';

const INSTRUCTIONS = `Sort each passage into the category that fits it best.
Give one label for each passage. index: the passage's. category: the category's index, or null if none fits.`;

/** A passage that is left out can be sent again, but a missing category makes wrong labels. */
const CATEGORY_WEIGHT = 8;

/** For each passage an index into `categories`, null for none of them, or undefined with no usable answer. */
export async function label(
  model: Asker,
  categories: { name: string; description: string }[],
  passages: Shown[],
): Promise<(number | null | undefined)[]> {
  if (categories.length === 0 || passages.length === 0) return passages.map(() => null);
  const { messages, allowance } = fitPrompt(model, INSTRUCTIONS, (allowance) => [
    'Categories:',
    ...numbered(
      allowance
        .keep(categories, CATEGORY_WEIGHT)
        .map(({ name, description }) => `${quotedName(name)}: ${allowance.quote(description)}`),
    ),
    'Passages:',
    ...numbered(allowance.lines(allowance.keep(passages))),
  ]);
  const { length } = allowance.keep(passages);
  const offered = allowance.keep(categories, CATEGORY_WEIGHT).length;
  const item = z.object({ index: indexField(length), category: indexField(offered).nullable() });
  const { labels } = await askFor(model, messages, { labels: z.array(item).length(length) });
  return passages.map((_, index) =>
    index < length ? choiceIn(answerIn(labels, index, 'category'), offered, categories.length) : undefined,
  );
}
