import { createHash } from 'node:crypto';
import type { Fact } from './fact.ts';

/** Any time in the years that can be stated has sixteen digits once this is added. */
const MIDDLE = 5e15;
const [BEFORE_ALL, AFTER_ALL] = ['0'.repeat(16), '9'.repeat(16)];

const digitsOf = (time: number): string => String(MIDDLE + time);

/** By start, then by end. Ties go by a hash of the words, which no order of arrival changes, and which spells out none. */
export function sortKeyOf(
  { id, subjectId, predicate, objectId, detail, from, to }: Fact,
  nameOf: (id: string) => string,
): string {
  const words = JSON.stringify([nameOf(subjectId), predicate, nameOf(objectId), detail]).toLowerCase();
  const tie = createHash('sha256').update(words).digest('hex').slice(0, 6);
  return `${from ? digitsOf(from.occurredAt) : BEFORE_ALL}${to ? digitsOf(to.occurredAt) : AFTER_ALL}${tie}${id}`;
}

/** Sorts after every fact that had begun by then. */
export function sortKeyAfter(time: number | undefined): string {
  return time === undefined ? AFTER_ALL : digitsOf(time + 1);
}
