import type { Clause } from '../syntax/clause.ts';
import { jobTitle } from './job-titles.ts';
import type { Ledger } from './ledger.ts';
import { fitting, type Side } from './sides.ts';
import { tenseOf } from './tense.ts';

const LEAVING = /^(?:leave|quit|resign|retire|be fired|be laid off)$/;

/** "…joined Varnholt in 2018 and left in 2022", "She was promoted to CTO": the employer is the one just named. */
export function readEllipsis(clause: Clause, subjects: Side[], ledger: Ledger): void {
  const { verb, complements, dates } = clause;
  const tie = ledger.lastTie;
  if (!tie) return;
  const isPromotion =
    verb.key === 'be promoted' &&
    tie.sense.predicate === 'works_at' &&
    complements.every(({ role }) => role === 'to' || role === 'of');
  // With no year, "left" may just mean that she went home.
  const isDeparture =
    LEAVING.test(verb.key) &&
    complements.length === 0 &&
    (verb.key !== 'leave' || dates.some(({ marker }) => marker === 'in'));
  if (!isPromotion && !isDeparture) return;
  const sense = { ...tie.sense, reversed: false };
  const tense = tenseOf(clause, { predicate: sense.predicate, phase: isPromotion ? 'begin' : 'end' }, dates);
  for (const first of subjects.flatMap((side) => fitting(ledger.discourse, side, 'person'))) {
    if (tense && tie.subjects.includes(first))
      ledger.record({ ...tense, sense, first, second: tie.object, detail: jobTitle(clause), quote: clause });
  }
}
