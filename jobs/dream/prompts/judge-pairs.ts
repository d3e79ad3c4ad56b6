import { z } from 'zod';
import type { Asker } from '../../../src/models/ollama/language-model.ts';
import { answerIn, askFor, indexField } from './fields.ts';
import { type Allowance, fitPrompt, numbered, quotedName } from './prompt.ts';

export interface Namesake {
  name: string;
  type: string;
  example?: string;
}

const INSTRUCTIONS = `Decide for each pair whether its two names mean the same entity.
same: true for another spelling, an abbreviation or a short form of one name.
false for things that are only alike or related, such as a city and its province, and when in doubt.
Give one answer for each pair, with its index.`;

function described({ name, type, example }: Namesake, allowance: Allowance): string {
  return `${quotedName(name)} (${quotedName(type)}${example ? `, as in ${allowance.quote(example)}` : ''})`;
}

/** One answer for each pair, undefined where the model gave none. */
export async function judgePairs(model: Asker, pairs: [Namesake, Namesake][]): Promise<(boolean | undefined)[]> {
  if (pairs.length === 0) return [];
  const { messages, allowance } = fitPrompt(model, INSTRUCTIONS, (allowance) =>
    numbered(allowance.keep(pairs).map((pair) => pair.map((side) => described(side, allowance)).join(' and '))),
  );
  const { length } = allowance.keep(pairs);
  const answer = z.object({ index: indexField(length), same: z.boolean() });
  const { answers } = await askFor(model, messages, { answers: z.array(answer).length(length) });
  return pairs.map((_, index) =>
    index < length ? z.boolean().safeParse(answerIn(answers, index, 'same')).data : undefined,
  );
}
