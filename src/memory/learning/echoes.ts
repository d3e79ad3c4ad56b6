import { indexTerms } from '../../language/terms.ts';
import { STOP_WORDS } from '../../language/vocabulary/stop-words.ts';

/** What a lesson's wordings have in common with some texts. */
export interface Echo {
  terms: string[];
  /** Two of those terms stand side by side in both, but for stop words. */
  phrase: boolean;
}

const STOP_TERMS = new Set([...STOP_WORDS].flatMap(indexTerms));

const tellingTerms = (text: string): string[] => indexTerms(text).filter((term) => !STOP_TERMS.has(term));
/** In lower case too, as a query may spell "McDonald" either way, and only one is also split. */
const readingsOf = (text: string): string[][] => [text, text.toLowerCase()].map(tellingTerms);
const pairsIn = (terms: string[]): string[] => terms.slice(1).map((term, before) => `${terms[before]} ${term}`);

/** One for each lesson. The texts are read once, and only what some wording holds is kept of them. */
export function echoesOf(lessons: string[][], texts: Iterable<string>): Echo[] {
  const parts = lessons.map((wordings) => {
    const readings = wordings.flatMap(readingsOf);
    return { terms: [...new Set(readings.flat())], pairs: readings.flatMap(pairsIn) };
  });
  const sought = new Set(parts.flatMap(({ terms, pairs }) => [...terms, ...pairs]));
  const found = new Set<string>();
  for (const text of texts)
    for (const part of readingsOf(text).flatMap((terms) => [...terms, ...pairsIn(terms)]))
      if (sought.has(part)) found.add(part);
  return parts.map(({ terms, pairs }) => ({
    terms: terms.filter((term) => found.has(term)),
    phrase: pairs.some((pair) => found.has(pair)),
  }));
}
