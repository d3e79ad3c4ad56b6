import { z } from 'zod';
import type { Asker } from '../../../src/models/ollama/language-model.ts';
import { askFor, choiceIn, indexField } from './fields.ts';
import { fitPrompt, LONGEST_NAME, numbered, quotedName } from './prompt.ts';

const INSTRUCTIONS = `Choose the candidate that means the same as the relation.
It must run in the same direction: "owns" is not "is owned by". Being related is not enough.
name: that candidate's name. choice: its index. Both are null if none means the same.`;

const MOST_EXAMPLES = 3;
const CANDIDATE_WEIGHT = 2;

/** The name of the candidate that means the same, null for none, or undefined for an unusable choice. */
export async function choosePredicate(
  model: Asker,
  open: { name: string; examples: string[] },
  candidates: { name: string; definition: string }[],
): Promise<string | null | undefined> {
  if (candidates.length === 0) return null;
  const { messages, allowance } = fitPrompt(model, INSTRUCTIONS, (allowance) => [
    'Candidates:',
    ...numbered(
      allowance
        .keep(candidates, CANDIDATE_WEIGHT)
        .map(({ name, definition }) => `${quotedName(name)}: ${allowance.quote(definition)}`),
    ),
    `Relation: ${quotedName(open.name)}`,
    ...allowance.keep(open.examples.slice(0, MOST_EXAMPLES)).map((example) => `As in: ${allowance.quote(example)}`),
    `Which candidate means the same as ${quotedName(open.name)}?`,
  ]);
  const { length } = allowance.keep(candidates, CANDIDATE_WEIGHT);
  // Asked for a bare index, small models answer 0. The name is there only to be written first.
  const name = z.string().max(LONGEST_NAME).nullable();
  const reply = await askFor(model, messages, { name, choice: indexField(length).nullable() });
  const choice = choiceIn(reply.choice, length, candidates.length);
  return typeof choice === 'number' ? candidates[choice]?.name : choice;
}
