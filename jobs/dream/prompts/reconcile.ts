import { z } from 'zod';
import { ENDING, haveOneTopic, supersedes } from '../../../src/language/faithfulness/change.ts';
import { covers, repeats } from '../../../src/language/faithfulness/coverage.ts';
import { keepsDenials } from '../../../src/language/faithfulness/denials.ts';
import type { Shown } from '../../../src/language/faithfulness/shown.ts';
import { SupportCheck } from '../../../src/language/faithfulness/support.ts';
import type { Asker } from '../../../src/models/ollama/language-model.ts';
import { askFor, fieldsIn, indexField, indexIn, textIn } from './fields.ts';
import { fitPrompt, MAIN, numbered } from './prompt.ts';

export type Reconciliation =
  { action: 'ADD' } | { action: 'NOOP' | 'DELETE'; index: number } | { action: 'UPDATE'; index: number; text: string };

const INSTRUCTIONS = `Compare the new statement with the earlier ones.
index: the earlier statement that is closest to it. action, one of:
NOOP: that one already says the same.
DELETE: the new one shows that it is no longer true.
UPDATE: the new one adds detail to it.
ADD: the new one is a different fact, and both can be true.
Only for UPDATE, add text: one sentence that says all that both say.`;

const ACTION = z.enum(['ADD', 'NOOP', 'UPDATE', 'DELETE']);
const LONGEST = 400;
const LEAST_SHARED = 0.75;

/** The text loses nothing of the new statement, nor anything of the old one that still holds. */
function isMerger(text: string, statement: Shown, old: Shown): boolean {
  const merged = { ...statement, text };
  const check = new SupportCheck({ sources: [statement, old], instructions: INSTRUCTIONS });
  if (!check.supports(text, LEAST_SHARED) || !covers(merged, statement)) return false;
  if (supersedes(statement, old)) return keepsDenials(text, statement.text) && supersedes(merged, old);
  const keepsBoth = [statement, old].every((part) => keepsDenials(part.text, text));
  const addsEnding = ENDING.test(text) && !ENDING.test(`${statement.text}\n${old.text}`);
  return keepsBoth && !addsEnding && haveOneTopic(statement, old) && covers(merged, old);
}

/** The model proposes and the words must bear it out. Where they don't, the verdict is ADD, which loses nothing. */
export async function reconcile(model: Asker, statement: Shown, nearest: Shown[]): Promise<Reconciliation | undefined> {
  if (nearest.length === 0) return { action: 'ADD' };
  const { messages, allowance } = fitPrompt(model, INSTRUCTIONS, (allowance) => [
    'Earlier:',
    ...numbered(allowance.lines(allowance.keep(nearest))),
    `New: ${allowance.line(statement, MAIN)}`,
  ]);
  const { length } = allowance.keep(nearest);
  const closest = { index: indexField(length) };
  // A small model fills any text field that it is given, up to the limit.
  const verdict = z.union([
    z.object({ ...closest, action: ACTION.exclude(['UPDATE']) }),
    z.object({ ...closest, action: ACTION.extract(['UPDATE']), text: z.string().max(LONGEST) }),
  ]);
  const reply = fieldsIn((await askFor(model, messages, { verdict })).verdict);

  const action = ACTION.safeParse(reply.action).data;
  if (action === 'ADD') return { action };
  const index = indexIn(reply.index, length);
  const old = index === undefined ? undefined : nearest[index];
  if (!action || index === undefined || !old) return undefined;
  if (old.speaker !== statement.speaker) return { action: 'ADD' };
  if (action === 'NOOP') return repeats(statement, old) ? { action, index } : { action: 'ADD' };
  // What was stored later may have been said earlier.
  if (statement.date < old.date) return { action: 'ADD' };
  if (action === 'DELETE') return supersedes(statement, old) ? { action, index } : { action: 'ADD' };
  const text = textIn(reply.text, LONGEST);
  return text && isMerger(text, statement, old) ? { action, index, text } : { action: 'ADD' };
}
