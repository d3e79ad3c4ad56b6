import { difference, intersection, isSubset } from 'es-toolkit';
import { isEnglish } from '../claims/sentence.ts';
import { NEGATION, NEGATION_ELSEWHERE } from '../negation.ts';
import { contentOf } from './content.ts';

/** A bare comma or "and" may only go on with a list of what is denied. */
const CLAUSE_END =
  /[.;:!?](?:\s|$)|\n|\b(?:but|because|(?:al)?though|while|whereas)\b|(?:,|\band|\bso) (?=(?:I|we|you|s?he|it|they|my)\b)/i;

function isDenial(text: string): boolean {
  return NEGATION.test(text) || (!isEnglish(text) && NEGATION_ELSEWHERE.test(text));
}

/** The content that is stated, and that after each denial. */
function stanceOf(text: string): { stated: string[]; denied: string[][] } {
  const clauses = text.split(CLAUSE_END).map((clause) => clause.split(NEGATION).map(contentOf));
  return { stated: clauses.flatMap(([stated = []]) => stated), denied: clauses.flatMap((parts) => parts.slice(1)) };
}

/** Whether `text` neither states what `source` denies, nor denies what it doesn't. */
export function keepsDenials(text: string, source: string): boolean {
  // Only in English is it known which words a denial reaches.
  if (!isEnglish(source)) return isDenial(text) === isDenial(source);
  const [own, given] = [stanceOf(text), stanceOf(source)];
  const denied = given.denied.flat();
  // The subject may have been named only in a denial: "I don't like Ben. He shouts."
  const drops = intersection(own.stated.slice(1), difference(denied, given.stated)).length > 0;
  const isGiven = (scope: string[]): boolean => {
    const known = intersection(scope, [...given.stated, ...denied]);
    const hasWholeDenial = given.denied.some((theirs) => theirs.length > 0 && isSubset(scope, theirs));
    return hasWholeDenial || (given.denied.length > 0 && isSubset(denied, known));
  };
  return !drops && own.denied.every(isGiven);
}
