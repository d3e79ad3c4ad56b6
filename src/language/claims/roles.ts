import type { Predicate } from '../../domain/facts/predicate.ts';
import { indexTerms } from '../terms.ts';
import { anyWord } from '../vocabulary/any-word.ts';
import { BUILT_IN_WORDING } from './built-in-wording.ts';
import { contains } from './find.ts';
import { insist } from './rejection.ts';
import { is, isNoun, isVerb, type Word } from './sentence.ts';
import { frameOf, gapOf, isInverted, leadOf, type Statement, wordingOf } from './statement.ts';

const POSSESSIVE = /^(?:my|our|his|her)$/i;
const RELATIVE = /^(?:who|which|that)$/;
const PASSIVE = /\bby (?:the )?$/;
/** What "my" or "Runa's" may go with in a built-in relation: "my wife", and not "my sister". */
const TIES = anyWord(`employer|job|role|home|flat|apartment|house|birthplace|degree|wife|husband|spouse|ex|project|line
  |manager|boss|supervisor|dog|cat|puppy|kitten|horse|pet|boat|car|favou?rite|hobby|passion|allergy|offices?|headquarters`);
/** "My wife's job at Brill" and "my dog is allergic to wheat" aren't about me. */
const ABOUT_THE_TIE =
  /\p{Ll}'s .*O|S.*(?<!home|flat|apartment|house|offices?|headquarters) (?:is|was|are) (?!called|named)\p{Ll}.*O/u;

function wordsBetween(statement: Statement): Word[] {
  return statement.words.filter((word) => contains(gapOf(statement), word) && !is(word, 'ADV'));
}

function isBareNoun(word: Word): boolean {
  return (isNoun(word) || is(word, 'PRON')) && !word.pause && !POSSESSIVE.test(word.text);
}

/** Not one that only describes a noun, as in "a cat called Moss". */
function isMainVerb(word: Word | undefined): boolean {
  return isVerb(word) && !/^(?:called|named|based|located|\w+ing)$/.test(word?.text ?? '');
}

/** A noun straight before a verb starts a statement about someone else: "Runa says Joss works at Brill". */
function hasOtherSubject(statement: Statement): boolean {
  const words = wordsBetween(statement);
  const firstVerb = words.findIndex(isVerb);
  // "Runa and Joss work at Brill" is about both.
  const isPair = /^(?:, \p{Lu}\S*)*,? and (?:\p{Lu}|my |I )/u.test(wordingOf(statement, gapOf(statement)));
  return words.some((word, at) => {
    if (RELATIVE.test(word.text)) return at > 0;
    return isBareNoun(word) && isMainVerb(words[at + 1]) && !(isPair && at < firstVerb);
  });
}

/** In "Runa married Joss and lives in Oslo", Joss is an object and stays one. */
function isObjectElsewhere(statement: Statement): boolean {
  const { words, subject } = statement;
  const previous = words.findLast((word) => word.to <= subject.from);
  if (!previous || previous.pause || isInverted(statement)) return false;
  if (!isVerb(previous) && !is(previous, 'ADP') && !/^(?:to|with|unlike)$/.test(previous.text)) return false;
  const [next] = wordsBetween(statement);
  if (RELATIVE.test(next?.text ?? '')) return false;
  // "Runa says Joss works here" and "at Brill in Oslo" do go on about the name.
  return !/^ /.test(wordingOf(statement, gapOf(statement))) || !(isVerb(next) || next?.text === 'in');
}

/** What "my" or "Runa's" goes with, if that is how the party is written. */
function possessionOf(statement: Statement, party: 'subject' | 'object'): string | undefined {
  const name = wordingOf(statement, statement[party]);
  const after = wordingOf(statement, { from: statement[party].to, to: statement.sentence.to });
  const isOwner = POSSESSIVE.test(name) || (after.startsWith("'s ") && !/^s?he$/i.test(name));
  return isOwner ? /^(?:'s)? (?:(?:new|old|current|former|first) )?(\p{L}+)/u.exec(after)?.[1] : undefined;
}

/** The relation is said of this subject, and this way round. */
export function checkRoles(statement: Statement, defined: Predicate | undefined): void {
  if (!statement.english) return;
  const { predicate } = statement;
  const isBuiltIn = BUILT_IN_WORDING.has(predicate);
  const isNamed = (noun: string): boolean => indexTerms(noun).some((term) => indexTerms(predicate).includes(term));
  // "Runa is Joss's sister" is the relation sister_of, but "Runa likes Joss's cooking" isn't about Joss.
  const objectHas = possessionOf(statement, 'object');
  insist(!objectHas || isNamed(objectHas), 'wrongSubject');
  const subjectHas = possessionOf(statement, 'subject');
  if (subjectHas) {
    const isTie = isBuiltIn ? TIES.test(subjectHas) : isNamed(subjectHas) && !/[ _]of$/.test(predicate);
    const acts = wordsBetween(statement).some((word) => isMainVerb(word) && word.lemma !== 'be');
    insist(isTie && !acts && !ABOUT_THE_TIE.test(frameOf(statement)), 'wrongSubject');
    return;
  }
  insist(!hasOtherSubject(statement) && !isObjectElsewhere(statement), 'wrongSubject');
  // The wording of a built-in predicate has already fixed its direction.
  if (isBuiltIn || defined?.symmetric) return;
  const isPassive = PASSIVE.test(leadOf(statement)) && !/[ _]by$/.test(predicate);
  insist(isInverted(statement) === isPassive, 'wrongSubject');
}
