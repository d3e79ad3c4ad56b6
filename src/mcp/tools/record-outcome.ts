import { z } from 'zod';
import { citationOf } from '../../domain/citation.ts';
import { counted } from '../../domain/text/counted.ts';
import { RecordOutcomeDocument, type RunsFragment } from '../generated.ts';
import { findKept } from '../ids.ts';
import { optionalText, type Tool, tool } from '../tool.ts';

export const recordOutcome: Tool = tool({
  name: 'record_outcome',
  description: 'After following a procedure, say whether it worked. A failure at a step makes a better version.',
  effect: 'adds',
  input: {
    id: z.string().describe("The procedure's"),
    success: z.boolean(),
    failedStep: z.int().min(1).optional().describe('Its number'),
    reason: optionalText.describe('What went wrong there'),
    fix: optionalText.describe('What that step should say'),
  },
  run: async ({ id: given, ...outcome }, connection) => {
    const id = await findKept(connection, given, ['procedure'], 'Save one with keep.');
    const { recordOutcome: procedure } = await connection.request(RecordOutcomeDocument, { input: { id, ...outcome } });
    return [`Recorded for ${citationOf(id)}. ${describeRuns(procedure)}`];
  },
});

export function describeRuns({ version, successes, failures, totalSuccesses, totalFailures }: RunsFragment): string {
  const runs = (won: number, lost: number): string =>
    `${counted(won, 'success', 'successes')} and ${counted(lost, 'failure')}`;
  const inAll = version > 1 ? `; all versions have ${runs(totalSuccesses, totalFailures)}` : '';
  return `Version ${version} has ${runs(successes, failures)}${inAll}.`;
}
