const PIECE = /(\p{Script=Latin}+)|(\d+)|\S/gu;
const LETTERS_PER_TOKEN = 7;
const DIGITS_PER_TOKEN = 3;

/**
 * About as many tokens as a model's tokeniser makes of a text: a little more for English prose, and one for each
 * character outside the Latin script. It needs no model, so a text is cut the same way under every embedder.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [, letters, digits] of text.matchAll(PIECE)) {
    if (letters) tokens += Math.ceil(letters.length / LETTERS_PER_TOKEN);
    else tokens += digits ? Math.ceil(digits.length / DIGITS_PER_TOKEN) : 1;
  }
  return tokens;
}
