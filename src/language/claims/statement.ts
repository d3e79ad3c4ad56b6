import type { Span } from '../../domain/span.ts';
import type { Word } from './sentence.ts';

/** One way to read a sentence as stating a proposed fact. The spans are places in `text`, the whole passage. */
export interface Statement {
  text: string;
  english: boolean;
  predicate: string;
  sentence: Span;
  words: Word[];
  /** The words that refer to each. */
  subject: Span;
  object: Span;
  /** The clause that holds the later of the two. */
  clause: Span;
}

export function wordingOf({ text }: Statement, { from, to }: Span): string {
  return text.slice(from, to).replaceAll('’', "'").replace(/\s+/g, ' ');
}

export function gapOf({ subject, object }: Statement): Span {
  return { from: Math.min(subject.to, object.to), to: Math.max(subject.from, object.from) };
}

/** The words of the clause that lead from the one party to the other. */
export function leadOf(statement: Statement): string {
  const { from, to } = gapOf(statement);
  return wordingOf(statement, { from: Math.max(from, statement.clause.from), to });
}

const LAST_DETERMINER = /(?<= )(?:the|an?|my|our|his|her|their|both) $/;
/** The earlier items of a list that the object ends: "plums, figs and " before "pears". */
const EARLIER_ITEMS = /(?<= )(?:[^ ,]+, )*[^ ,]+(?:,|,? and) $/;

/**
 * The clause in lower case, with S for the subject and O for the object, as in "S works at O". So a name such as
 * "Bright Works" is no evidence of a relation. With `skipList`, the object stands first in its list.
 */
export function frameOf(statement: Statement, skipList: boolean = false): string {
  const { clause, subject, object } = statement;
  const before = wordingOf(statement, { from: clause.from, to: Math.min(subject.from, object.from) });
  const after = wordingOf(statement, { from: Math.max(subject.to, object.to), to: clause.to });
  const whole = leadOf(statement)
    .toLowerCase()
    .replace(/["“”*]/g, '')
    .replace(LAST_DETERMINER, '');
  const lead = skipList ? whole.replace(EARLIER_ITEMS, '') : whole;
  const [first, second] = isInverted(statement) ? 'OS' : 'SO';
  const isCutOff = clause.from > gapOf(statement).from;
  return `${before.toLowerCase()}${first}${isCutOff ? ' ' : ''}${lead}${second}${after.toLowerCase()}`;
}

export function isInverted({ subject, object }: Statement): boolean {
  return object.from < subject.from;
}
