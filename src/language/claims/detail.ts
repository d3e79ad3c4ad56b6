import { builtIn } from '../predicates/built-in.ts';
import { contains, find, overlap } from './find.ts';
import { isNoun } from './sentence.ts';
import { type Statement, wordingOf } from './statement.ts';

/** Differing details keep two spells of a fact apart, so the other built-in predicates take none. */
const WITH_ROLES = ['works_at', 'studied_at', 'member_of', 'works_on'];
const LONGEST_DETAIL = 100;

/** The detail as the clause words it, unless it only repeats a party, the verb or a date. */
export function writtenDetail(detail: string, statement: Statement): string | undefined {
  const { text, clause, subject, object, words, predicate, english } = statement;
  if (detail.length > LONGEST_DETAIL || (builtIn(predicate) && !WITH_ROLES.includes(predicate))) return undefined;
  const span = find(detail, text, clause).find((found) => !overlap(found, subject) && !overlap(found, object));
  if (!span) return undefined;
  const own = words.filter((word) => contains(span, word));
  const isPhrase = own.some(isNoun);
  return english && !isPhrase ? undefined : wordingOf(statement, span);
}
