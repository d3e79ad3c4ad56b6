import type { EntityType } from '../../domain/entities/entity.ts';
import type { Predicate } from '../../domain/facts/predicate.ts';
import type { Claim } from '../../domain/facts/reading.ts';
import { builtIn } from '../predicates/built-in.ts';
import { indexTerms, queryTerms } from '../terms.ts';
import { BUILT_IN_WORDING } from './built-in-wording.ts';
import { contains } from './find.ts';
import { insist } from './rejection.ts';
import { is, isNoun } from './sentence.ts';
import { frameOf, isInverted, type Statement } from './statement.ts';

const NAMED_TYPES: (EntityType | undefined)[] = ['PERSON', 'ORGANIZATION', 'PLACE'];
/** Scripts with no capitals pass. */
const PROPER_NAME = /[\p{Lu}\p{Lo}]/u;

function fits(party: Claim['subject'], expected: EntityType | undefined): boolean {
  if (party === 'SPEAKER') return expected === undefined || expected === 'PERSON';
  if (!NAMED_TYPES.includes(expected)) return true;
  return PROPER_NAME.test(party.name) && (party.type === 'UNKNOWN' || party.type === expected);
}

/** A built-in predicate joins the kinds of thing that its definition names: nobody lives in "a hurry". */
export function checkTypes({ subject, predicate, object }: Pick<Claim, 'subject' | 'predicate' | 'object'>): void {
  insist(subject === 'SPEAKER' || PROPER_NAME.test(subject.name), 'notAName');
  const { subjectType, objectType } = builtIn(predicate) ?? {};
  insist(fits(subject, subjectType) && fits(object, objectType), 'wrongType');
  // Otherwise everyone who is "in Oslo" for a day would be located there.
  insist(predicate !== 'located_in' || !(subject === 'SPEAKER' || subject.type === 'PERSON'), 'wrongType');
}

/** "Joined the Kelpworks choir" says nothing of Kelpworks, nor "likes plum jam" of plums. */
function isDateOrModifier({ text, words, object }: Statement): boolean {
  if (words.some((word) => contains(object, word) && is(word, 'DATE'))) return true;
  const next = words.find((word) => text.slice(object.to, word.from) === ' ');
  if (!next || !isNoun(next)) return false;
  return !/^(?:home|allergy)$/.test(next.text);
}

/** The clause has words for the relation: a built-in one's usual wording, or a word of its name or definition. */
export function checkWording(statement: Statement, defined: Predicate | undefined): void {
  if (builtIn(statement.predicate) && !statement.english) {
    insist(builtIn(statement.predicate)?.patterns.elsewhere?.test(frameOf(statement)), 'unsupportedPredicate');
    return;
  }
  const wording = BUILT_IN_WORDING.get(statement.predicate);
  if (wording) {
    const frames = defined?.singleValued ? [frameOf(statement)] : [frameOf(statement), frameOf(statement, true)];
    const matches = frames.flatMap((frame) => [wording.states.exec(frame), wording.leaves?.exec(frame)]);
    // Most patterns take for granted that the subject came earlier.
    const stated = matches.some((match) => match && (!isInverted(statement) || match[0].includes('S')));
    insist(stated, 'unsupportedPredicate');
    insist(!isDateOrModifier(statement), 'wrongType');
    return;
  }
  const written = new Set(indexTerms(frameOf(statement)));
  const telling = queryTerms(`${statement.predicate} ${defined?.definition ?? ''}`);
  const isWritten = (term: string): boolean => written.has(term);
  insist(defined ? telling.some(isWritten) : telling.every(isWritten), 'unsupportedPredicate');
}
