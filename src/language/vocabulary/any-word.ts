/** A letter of a script that puts spaces between its words, so that a match can be held to whole words. */
export const SPACED = '[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\p{Nd}]';

/** Matches any of these patterns as a whole word. `\b` knows only ASCII letters. */
export function anyWord(patterns: string, flags: string = 'i'): RegExp {
  return new RegExp(`(?<!${SPACED})(?:${patterns.replace(/\s*\n\s*/g, '')})(?!${SPACED})`, `u${flags}`);
}
