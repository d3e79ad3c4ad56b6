import type { Predicate } from '../../../domain/facts/predicates.ts';
import { indexTerms } from '../../../domain/text/terms.ts';
import { BUILT_IN_WORDING } from './built-in-wording.ts';
import { contains, overlap } from './find.ts';
import { insist } from './rejection.ts';
import { is, isVerb, type Word } from './sentence.ts';
import { gapOf, isInverted, leadOf, type Statement, wordingOf } from './statement.ts';

const POSSESSIVE = /^(?:my|our|his|her)$/i;
const PASSIVE = /\bby (?:the )?$/;
const BETWEEN_LIKE_PARTIES = ['reports_to', 'owns', 'located_in'];

/** A noun straight before a verb starts a statement about someone else: "Ana's brother works at Acme". */
function hasOtherSubject(statement: Statement): boolean {
  const gap = gapOf(statement);
  const words = statement.words.filter((word) => contains(gap, word) && word.text && !is(word, 'Adverb'));
  const firstVerb = words.findIndex((word) => isVerb(word));
  // "Ana and Bo work at Acme" is about both.
  const isPair = /^(?:, \p{Lu}\S*)*,? and (?:\p{Lu}|my )/u.test(wordingOf(statement, gap));
  const isSubject = (word: Word): boolean =>
    is(word, 'Noun') && !is(word, 'Date') && !word.pause && !/^(?:who|which|that|her|his|my)$/.test(word.text);
  return words.some((word, at) => {
    const next = words[at + 1];
    return isSubject(word) && isVerb(next) && !is(next, 'Gerund') && !(isPair && at < firstVerb);
  });
}

/** What "my" or "Ana's" goes with, if the subject is written as an owner. */
function possessionOf(statement: Statement): string | undefined {
  const { subject, words, sentence } = statement;
  const after = wordingOf(statement, { from: subject.to, to: sentence.to });
  const isOwner = POSSESSIVE.test(wordingOf(statement, subject)) || after.startsWith("'s ");
  const isContraction = words.some((word) => overlap(word, subject) && /^s?he['’]s$/i.test(word.text));
  if (!isOwner || isContraction) return undefined;
  return /^(?:'s)? (?:(?:new|old|current|former|first) )?(\p{L}+)/u.exec(after)?.[1];
}

/** The relation is said of this subject, and this way round. */
export function checkRoles(statement: Statement, defined: Predicate | undefined): void {
  if (!statement.english) return;
  const wording = BUILT_IN_WORDING.get(statement.predicate);
  const possession = possessionOf(statement);
  if (possession) {
    const isNamedByPredicate = indexTerms(statement.predicate).includes(indexTerms(possession)[0] ?? '');
    insist(wording ? wording.possessed?.test(possession) : isNamedByPredicate, 'wrongSubject');
    // "My wife likes Bo" names no wife, and "my wife's boss is Bo" none either.
    const between = statement.words.filter((word) => contains(gapOf(statement), word));
    const acts = between.some((word) => isVerb(word) && !is(word, 'Copula') && !/^(?:called|named)$/.test(word.text));
    insist(!acts && !/\p{L}'s /u.test(leadOf(statement)), 'wrongSubject');
    return;
  }
  insist(!hasOtherSubject(statement), 'wrongSubject');
  if (defined?.symmetric) return;
  const lead = leadOf(statement);
  if (isInverted(statement)) insist((wording ? wording.inverts : PASSIVE)?.test(lead), 'wrongSubject');
  else insist(!readsBackwards(statement, lead), 'wrongSubject');
}

/** Types can't tell which way round a relation between two of a kind goes, so the words must. */
function readsBackwards(statement: Statement, lead: string): boolean {
  const { object, sentence, predicate } = statement;
  const after = wordingOf(statement, { from: object.to, to: sentence.to });
  const isOwner = after.startsWith("'s ") || POSSESSIVE.test(wordingOf(statement, object));
  const wording = BUILT_IN_WORDING.get(predicate);
  // "Ana is Bo's sister" is the relation sister_of, but "Ana likes Bo's cooking" isn't about Bo.
  if (!wording) return isOwner ? !/[ _]of$/.test(predicate) : PASSIVE.test(lead) && !/[ _]by$/.test(predicate);
  return isOwner || (BETWEEN_LIKE_PARTIES.includes(predicate) && wording.inverts?.test(lead) === true);
}
