import { intersection, isEqual, isSubset } from 'es-toolkit';
import { phrasingOf, saysAllOf } from '../repeats.ts';
import { ENDING, UNSURE } from './change.ts';
import { contentSaid } from './content.ts';
import { daysTold, undated } from './dates.ts';
import type { Shown } from './shown.ts';
import { haveOneSubject } from './subject.ts';

/** Words that are no content, and yet turn a statement into another. */
const TURNS = [ENDING, UNSURE, /\b(?:was|were|had)\b/, /\bwill\b|['’]ll\b/, /\bfrom\b/];

/** The same words on another day, such as "yesterday", tell of another date. */
function hasDatesOf(whole: Shown, part: Shown): boolean {
  const told = daysTold(whole);
  return daysTold(part).every((period) => told.some((other) => isEqual(period, other)));
}

/** Nothing of `part` is lost in `whole`, however it is arranged. */
export function covers(whole: Shown, part: Shown): boolean {
  return isSubset(contentSaid(undated(whole)), contentSaid(undated(part))) && hasDatesOf(whole, part);
}

/** Whether `earlier` already says what `later` does. Order counts: "Ana manages Ben" isn't "Ben manages Ana". */
export function repeats(later: Shown, earlier: Shown): boolean {
  if (!covers(earlier, later)) return false;
  if (saysAllOf(phrasingOf(earlier.text), phrasingOf(later.text))) return true;
  const content = contentSaid(undated(later));
  return (
    haveOneSubject(later, earlier) &&
    isEqual(intersection(contentSaid(undated(earlier)), content), content) &&
    TURNS.every((turn) => turn.test(later.text) === turn.test(earlier.text))
  );
}
