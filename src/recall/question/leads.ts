import { difference } from 'es-toolkit';
import { namesWrittenIn, wordsOf } from '../../language/names.ts';
import { BUILT_IN_PREDICATES } from '../../language/predicates/built-in.ts';
import { indexTerms } from '../../language/terms.ts';
import { STOP_WORDS } from '../../language/vocabulary/stop-words.ts';
import type { Question } from './question.ts';

const LONGEST_NAME = 6;
const WORDS_SEARCHED_FOR_NAMES = 100;
/** A shorter term would be found inside many a predicate's name. */
const SHORTEST_CUE = 4;
const OTHER_TERMS_WHEN_PLAIN = 2;
const CUES = BUILT_IN_PREDICATES.map(({ name, cues }) => ({ name, terms: indexTerms(cues) }));
const ADVERBS_OF_NOW = indexTerms('now currently nowadays still');
const SOMEONE_ELSE = /(?<=[\p{Ll},] )\p{Lu}\p{Ll}/u;

/** Every run of words that could be a name. */
export function namesIn(query: string): string[] {
  const words = wordsOf(query).slice(0, WORDS_SEARCHED_FOR_NAMES);
  return words
    .flatMap((_, start) => Array.from({ length: LONGEST_NAME }, (__, more) => words.slice(start, start + more + 1)))
    .filter((run) => run.some((word) => !STOP_WORDS.has(word)))
    .map((run) => run.join(' '));
}

/** What marks a fact as asked for: its predicate, or a term inside that predicate's name. */
export function cuesIn(terms: string[]): { predicates: string[]; terms: string[] } {
  return { predicates: predicatesIn(terms), terms: terms.filter((term) => term.length >= SHORTEST_CUE) };
}

/** The built-in predicates that these terms ask for. */
function predicatesIn(terms: string[]): string[] {
  return CUES.filter((cue) => cue.terms.some((term) => terms.includes(term))).map(({ name }) => name);
}

/** "Where do I live?" and "what is my job?" are about the asker. "Tell me where my sister lives" isn't. */
export function isAboutAsker(query: string): boolean {
  if (SOMEONE_ELSE.test(query)) return false;
  if (/\b(?:i|we|myself|about me)\b/i.test(query)) return true;
  const own = predicatesIn(indexTerms(/\b(?:my|our) (?:current |present |new )?(\S+)/i.exec(query)?.[1] ?? ''));
  return own.length > 0 && difference(predicatesIn(indexTerms(query)), own).length === 0;
}

/** Its names and dates aside, it has room for a relation and little else, as in "which town does Ana live in?". */
export function isPlain({ query, terms, times }: Question): boolean {
  const given = [...namesWrittenIn(query).slice(0, 1).flat(), ...times.flatMap(({ words }) => indexTerms(words))];
  return difference(terms, [...given, ...ADVERBS_OF_NOW]).length <= OTHER_TERMS_WHEN_PLAIN;
}
