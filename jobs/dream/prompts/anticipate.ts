import { intersection, isSubset } from 'es-toolkit';
import { z } from 'zod';
import { contentOf, FIRST_PERSON, withoutRepeats } from '../../../src/language/faithfulness/content.ts';
import { isFaithful } from '../../../src/language/faithfulness/restatement.ts';
import type { Shown } from '../../../src/language/faithfulness/shown.ts';
import { SupportCheck } from '../../../src/language/faithfulness/support.ts';
import type { Asker } from '../../../src/models/ollama/language-model.ts';
import { citationsIn } from './cited.ts';
import { askFor, citedField, type Fields, itemsIn, itemsThatFit, textIn } from './fields.ts';
import { fitPrompt, numbered } from './prompt.ts';
import { LONGEST_QUESTION, QUESTION, questionIn } from './question.ts';

interface Answered {
  question: string;
  answer: string;
  cited: number[];
}

const INSTRUCTIONS = `Write questions that someone may ask later, and that the passages answer.
cited: the index of the passage to ask about, or of several.
question: it stands alone, calls people by name and ends with "?".
answer: one full sentence in the passages' own words and language. Add nothing.`;

const LONGEST_ANSWER = 240;
const LEAST_SHARED = 0.6;

function answeredIn(item: Fields, passages: Shown[], whole: SupportCheck): Answered | undefined {
  const question = questionIn(item.question, whole);
  const answer = textIn(item.answer, LONGEST_ANSWER);
  if (!question || !answer || isSubset(contentOf(question), contentOf(answer))) return undefined;
  const { cited, sources } = citationsIn(item.cited, passages, `${question} ${answer}`);
  if (cited.length === 0 || (FIRST_PERSON.test(answer) && sources.some(({ speaker }) => speaker))) return undefined;
  // An answer taken from one passage to a question about another is made of true words, and wrong.
  const citedFor = (text: string): number[] => citationsIn(cited, passages, text).cited;
  const asked = citedFor(question);
  if (asked.length > 0 && intersection(asked, citedFor(answer)).length === 0) return undefined;
  const check = new SupportCheck({ sources, instructions: INSTRUCTIONS });
  const holds = check.supports(answer, LEAST_SHARED) && isFaithful(answer, sources);
  return holds ? { question, answer, cited } : undefined;
}

/** Likely questions, each with an answer that the passages it cites bear out. */
export async function anticipate(model: Asker, passages: Shown[], most: number): Promise<Answered[]> {
  if (passages.length === 0 || most < 1) return [];
  const count = itemsThatFit(model, most, LONGEST_QUESTION + LONGEST_ANSWER);
  const { messages, allowance } = fitPrompt(model, INSTRUCTIONS, (allowance) => [
    ...numbered(allowance.lines(allowance.keep(passages))),
    `Questions wanted: ${count}`,
  ]);
  const shown = allowance.keep(passages);
  // Small models cite at random once they have answered, so they pick the passages first.
  const item = z.object({
    cited: citedField(shown.length),
    question: QUESTION,
    answer: z.string().max(LONGEST_ANSWER),
  });
  const reply = await askFor(model, messages, { questions: z.array(item).min(1).max(count) });

  const whole = new SupportCheck({ sources: shown, instructions: INSTRUCTIONS });
  const answered = itemsIn(reply.questions).flatMap((proposed) => answeredIn(proposed, shown, whole) ?? []);
  return withoutRepeats(answered, ({ question }) => question).slice(0, most);
}
