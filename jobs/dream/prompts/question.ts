import { z } from 'zod';
import type { SupportCheck } from '../../../src/language/faithfulness/support.ts';
import { textIn } from './fields.ts';

export const LONGEST_QUESTION = 160;
export const QUESTION: z.ZodType = z.string().max(LONGEST_QUESTION);

/** A question is free to use words of its own, but it must ask about the material, and take nothing else for granted. */
export function questionIn(value: unknown, check: SupportCheck): string | undefined {
  const question = textIn(value, LONGEST_QUESTION);
  if (!question || !/[?？؟]$/.test(question) || !check.inventsNothing(question)) return undefined;
  return check.shareOf(question) > 0 || check.namesSpeaker(question) ? question : undefined;
}
