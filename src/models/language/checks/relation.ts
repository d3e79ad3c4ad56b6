import type { EntityType } from '../../../domain/entities/entity.ts';
import { builtIn, type Predicate } from '../../../domain/facts/predicates.ts';
import type { Claim } from '../../../domain/facts/reading.ts';
import { indexTerms, queryTerms } from '../../../domain/text/terms.ts';
import { BUILT_IN_WORDING } from './built-in-wording.ts';
import { contains } from './find.ts';
import { insist } from './rejection.ts';
import { is } from './sentence.ts';
import { isInverted, type Statement, surroundingsOf } from './statement.ts';

const NAMED_TYPES: (EntityType | undefined)[] = ['PERSON', 'ORGANIZATION', 'PLACE'];
/** Scripts with no capitals pass. */
const PROPER_NAME = /[\p{Lu}\p{Lo}]/u;

function fits(party: Claim['subject'], expected: EntityType | undefined): boolean {
  if (party === 'SPEAKER') return expected === undefined || expected === 'PERSON';
  if (!NAMED_TYPES.includes(expected)) return true;
  // Models call a school a place and a firm a thing, but seldom mistake either for a person.
  const isPerson = party.type === 'PERSON';
  return PROPER_NAME.test(party.name) && (party.type === 'UNKNOWN' || isPerson === (expected === 'PERSON'));
}

/** A built-in predicate joins the kinds of thing that its definition names: nobody lives in "a hurry". */
export function checkTypes({ subject, predicate, object }: Pick<Claim, 'subject' | 'predicate' | 'object'>): void {
  insist(subject === 'SPEAKER' || PROPER_NAME.test(subject.name), 'notAName');
  const { subjectType, objectType } = builtIn(predicate) ?? {};
  insist(fits(subject, subjectType) && fits(object, objectType), 'wrongType');
  // Otherwise everyone who is "in Oslo" for a day would be located there.
  insist(predicate !== 'located_in' || !(subject === 'SPEAKER' || subject.type === 'PERSON'), 'wrongType');
}

/** The clause has words for the relation: a built-in one's usual wording, or a word of its name or definition. */
export function checkWording(statement: Statement, defined: Predicate | undefined): void {
  // A defined predicate is in English, whatever the passage is in.
  if (defined && !statement.english) return;
  const around = surroundingsOf(statement);
  const wording = BUILT_IN_WORDING.get(statement.predicate);
  if (wording) {
    const { states, inverts, leaves, excludes } = wording;
    const stated = [states, leaves, isInverted(statement) ? inverts : undefined].some((words) => words?.test(around));
    insist(stated && !excludes?.test(around), 'unsupportedPredicate');
    insist(!statement.words.some((word) => contains(statement.object, word) && is(word, 'Year')), 'wrongType');
    return;
  }
  const written = new Set(indexTerms(around));
  const telling = queryTerms(`${statement.predicate} ${defined?.definition ?? ''}`);
  const isWritten = (term: string): boolean => written.has(term);
  insist(defined ? telling.some(isWritten) : telling.every(isWritten), 'unsupportedPredicate');
}
