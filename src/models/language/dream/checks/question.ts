import { z } from 'zod';
import { textIn } from '../fields.ts';
import type { Grounds } from './grounds.ts';

export const LONGEST_QUESTION = 160;
export const QUESTION: z.ZodType = z.string().max(LONGEST_QUESTION);

/** A question is free to use words of its own, but it must ask about the material, and take nothing else for granted. */
export function questionIn(value: unknown, grounds: Grounds): string | undefined {
  const question = textIn(value, LONGEST_QUESTION);
  if (!question || !/[?？؟]$/.test(question) || !grounds.inventsNothing(question)) return undefined;
  return grounds.shareOf(question) > 0 || grounds.namesSpeaker(question) ? question : undefined;
}
