import type { Span } from '../../../domain/passages/split.ts';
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

/** The clause without the two parties, so that a name such as "Bright Works" is no evidence of a relation. */
export function surroundingsOf(statement: Statement): string {
  const { clause, subject, object } = statement;
  const before = { from: clause.from, to: Math.min(subject.from, object.from) };
  const after = { from: Math.max(subject.to, object.to), to: clause.to };
  return [wordingOf(statement, before), leadOf(statement), wordingOf(statement, after)].join(' ');
}

export function isInverted({ subject, object }: Statement): boolean {
  return object.from < subject.from;
}
