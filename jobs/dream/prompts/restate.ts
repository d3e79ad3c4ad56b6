import { z } from 'zod';
import { contentOf, FIRST_PERSON, withoutRepeats } from '../../../src/language/faithfulness/content.ts';
import { resolvedDates, withDatesResolved } from '../../../src/language/faithfulness/dates.ts';
import { isFaithful } from '../../../src/language/faithfulness/restatement.ts';
import type { Shown } from '../../../src/language/faithfulness/shown.ts';
import { SupportCheck } from '../../../src/language/faithfulness/support.ts';
import type { Asker } from '../../../src/models/ollama/language-model.ts';
import { askFor, IMPORTANCE, IMPORTANCE_RULE, importanceIn, itemsIn, itemsThatFit, textIn } from './fields.ts';
import { fitPrompt, MAIN, quotedName } from './prompt.ts';

const INSTRUCTIONS = `Restate the passage as short statements that each stand alone.
One fact each, in the passage's own words and language. Keep every "not". Add nothing.
Write the speaker's name for "I", names for "he" and "she", and dates for words like "yesterday".
Earlier passages only show who is meant. Skip greetings and questions.
${IMPORTANCE_RULE}
Example: 2019-05-02 "Orsolya": "I sold my loom yesterday. I don't miss it." gives {"statements":[{"text":"Orsolya sold her loom on 2019-05-01.","importance":4},{"text":"Orsolya does not miss her loom.","importance":2}]}`;

const LONGEST = 240;
const LEAST_SHARED = 0.6;
const UNRESOLVED = /^(?:he|she|it|they|his|her|their|you|your)\b/i;

function standsAlone(text: string, { speaker }: Shown): boolean {
  const isUnresolved = UNRESOLVED.test(text) || (speaker && FIRST_PERSON.test(text));
  return !isUnresolved && !text.endsWith('?') && contentOf(text).length > 1;
}

/** The atomic statements of a passage. `before` is in the order of the document, and serves only to resolve pronouns. */
export async function restate(
  model: Asker,
  passage: Shown,
  before: Shown[],
  most: number,
): Promise<{ text: string; importance: number }[]> {
  if (most < 1) return [];
  const dates = resolvedDates(passage).map(({ words, meaning }) => `${quotedName(words)} means ${meaning}`);
  const { messages } = fitPrompt(model, INSTRUCTIONS, (allowance) => [
    ...allowance.lines(allowance.keep(before.toReversed()).reverse()).map((line) => `Earlier: ${line}`),
    ...allowance.keep(dates),
    `Passage: ${allowance.line(passage, MAIN)}`,
  ]);
  const statement = z.object({ text: z.string().max(LONGEST), importance: IMPORTANCE });
  const reply = await askFor(model, messages, {
    statements: z.array(statement).max(itemsThatFit(model, most, LONGEST)),
  });

  const check = new SupportCheck({ sources: [passage], naming: before, instructions: INSTRUCTIONS });
  const statements = itemsIn(reply.statements).flatMap((item) => {
    const text = textIn(item.text, LONGEST);
    if (!text || !standsAlone(text, passage) || !check.supports(text, LEAST_SHARED)) return [];
    if (!isFaithful(text, [passage])) return [];
    return { text: withDatesResolved(text, passage), importance: importanceIn(item.importance) };
  });
  return withoutRepeats(statements, ({ text }) => text).slice(0, most);
}
