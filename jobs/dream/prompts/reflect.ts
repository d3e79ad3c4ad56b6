import { z } from 'zod';
import { withoutRepeats } from '../../../src/language/faithfulness/content.ts';
import { repeats } from '../../../src/language/faithfulness/coverage.ts';
import type { Shown } from '../../../src/language/faithfulness/shown.ts';
import { SupportCheck } from '../../../src/language/faithfulness/support.ts';
import type { Asker } from '../../../src/models/ollama/language-model.ts';
import { citationsIn } from './cited.ts';
import { askFor, citedField, IMPORTANCE, IMPORTANCE_RULE, importanceIn, listIn, textIn } from './fields.ts';
import { fitPrompt, MAIN, numbered } from './prompt.ts';
import { QUESTION, questionIn } from './question.ts';

const ASKING = `Ask three high-level questions about these memories.
Ask about habits, goals, changes or relationships that several of the memories show.
Each question calls people by name, uses the memories' own words and language, and ends with "?".`;

const ANSWERING = `Draw one insight from the evidence that answers the question.
text: one sentence on what the evidence shows as a whole, in its own words and language. Call people by name.
If the evidence doesn't answer the question, write "".
cited: the indices of the evidence that shows it.
${IMPORTANCE_RULE}`;

const QUESTIONS = 3;
const LONGEST_INSIGHT = 320;
/** An insight generalises, so it has more words of its own than a summary. */
const LEAST_SHARED = 0.3;

/** `memories` come newest first, so that the oldest are dropped if they don't fit. */
export async function questionsAbout(model: Asker, memories: Shown[]): Promise<string[]> {
  if (memories.length === 0) return [];
  const { messages, allowance } = fitPrompt(model, ASKING, (allowance) => allowance.lines(allowance.keep(memories)));
  const reply = await askFor(model, messages, { questions: z.array(QUESTION).length(QUESTIONS) });
  const check = new SupportCheck({ sources: allowance.keep(memories), instructions: ASKING });
  const questions = listIn(reply.questions).flatMap((question) => questionIn(question, check) ?? []);
  return withoutRepeats(questions, (question) => question).slice(0, QUESTIONS);
}

/** The question came from a model, so it supports nothing. A copy of one piece of evidence is no insight. */
export async function insightFrom(
  model: Asker,
  question: string,
  evidence: Shown[],
): Promise<{ text: string; cited: number[]; importance: number } | undefined> {
  if (evidence.length === 0) return undefined;
  const { messages, allowance } = fitPrompt(model, ANSWERING, (allowance) => [
    'Evidence:',
    ...numbered(allowance.lines(allowance.keep(evidence))),
    `Question: ${allowance.quote(question, MAIN)}`,
  ]);
  const shown = allowance.keep(evidence);
  const reply = await askFor(model, messages, {
    text: z.string().max(LONGEST_INSIGHT),
    cited: citedField(shown.length),
    importance: IMPORTANCE,
  });

  const text = textIn(reply.text, LONGEST_INSIGHT);
  if (!text || text.endsWith('?') || shown.some((piece) => repeats({ ...piece, text }, piece))) return undefined;
  const { cited, sources } = citationsIn(reply.cited, shown, text);
  const holds = cited.length > 0 && new SupportCheck({ sources, instructions: ANSWERING }).supports(text, LEAST_SHARED);
  return holds ? { text, cited, importance: importanceIn(reply.importance) } : undefined;
}
