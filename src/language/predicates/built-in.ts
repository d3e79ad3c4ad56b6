import { allergicTo } from './allergic-to.ts';
import { bornIn } from './born-in.ts';
import { dislikes } from './dislikes.ts';
import { founded } from './founded.ts';
import { likes } from './likes.ts';
import { livesIn } from './lives-in.ts';
import { locatedIn } from './located-in.ts';
import { marriedTo } from './married-to.ts';
import { memberOf } from './member-of.ts';
import { owns } from './owns.ts';
import type { BuiltInPredicate } from './predicate.ts';
import { reportsTo } from './reports-to.ts';
import { studiedAt } from './studied-at.ts';
import { worksAt } from './works-at.ts';
import { worksOn } from './works-on.ts';

/** Where the words of a clause fit several, the grammar takes the first. */
export const BUILT_IN_PREDICATES: readonly BuiltInPredicate[] = [
  marriedTo,
  founded,
  memberOf,
  worksOn,
  reportsTo,
  studiedAt,
  worksAt,
  bornIn,
  livesIn,
  locatedIn,
  owns,
  likes,
  dislikes,
  allergicTo,
];

const BY_NAME = new Map(BUILT_IN_PREDICATES.map((predicate) => [predicate.name, predicate]));

export function builtIn(name: string): BuiltInPredicate | undefined {
  return BY_NAME.get(name);
}
