const NAMED = `Latin Greek Cyrillic Armenian Georgian Hebrew Arabic Devanagari Bengali Gurmukhi Gujarati Tamil Telugu
  Kannada Malayalam Sinhala Thai Lao Khmer Myanmar Tibetan Ethiopic Han Hiragana Katakana Hangul`
  .split(/\s+/)
  .map((script) => `\\p{Script=${script}}`);
const ANY_OTHER = `(?![${NAMED.join('')}\\p{Script=Common}])\\p{L}`;
const SCRIPTS = [...NAMED, ANY_OTHER].map((script) => new RegExp(script, 'u'));

/** Small models slip into another language, most visibly into one with other letters. */
export function isInScriptOf(source: string, words: string): boolean {
  return SCRIPTS.every((script) => !script.test(words) || script.test(source));
}
