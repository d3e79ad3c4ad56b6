// With no model to propose it, the words alone must show that a note replaces another. So this asks more than `supersedes`.

import { isEqual, isSubset, partition, takeWhile } from 'es-toolkit';
import { supersedes, UNSURE } from '../../language/faithfulness/change.ts';
import { sentencesIn } from '../../language/faithfulness/content.ts';
import { numbersOf } from '../../language/faithfulness/particulars.ts';
import type { Shown } from '../../language/faithfulness/shown.ts';
import { NEGATING } from '../../language/negation.ts';
import { queryTerms } from '../../language/terms.ts';
import { anyWord } from '../../language/vocabulary/any-word.ts';
import { PERSON_NOUNS } from '../../language/vocabulary/people.ts';

/** "Correction: ..." and the like say that the earlier words were never true. */
const ADMISSION =
  /^\W*(?:correction|corrected|actually|sorry|oops|scratch that|i was wrong|i misspoke)\b[\s,:;.!—–-]*/i;
const NEWS = /^\W*update[d]?\s*[:,—–-]\s*/i;
const STATE =
  /\s(?:(?:now|actually|currently) )?(is|are|costs?|runs?|listens?|starts?|begins?|ends?|expires?|opens?|closes?|defaults?|takes?|lasts?|weighs?|needs?|requires?)\s(?:(?:now|actually|currently) )?/i;
const DEFINITE = /^(?:the|my|our) |^(?:\S+ ){0,2}\S+['’]s /i;
const OWNED = /^(?:my|our) |['’]s /i;
/** Of these a subject has one at a time, whatever the words for it. */
const ONE_AT_A_TIME = /\b(?:favou?rite|preferred|default|current|name|colou?r|status)\b/i;
const OPPOSITES = [
  'open closed',
  'on off',
  'up down',
  'enabled disabled',
  'public private',
  'locked unlocked',
  'broken fixed',
  'passing failing',
  'optional required',
  'allowed forbidden',
].map((pair) => pair.split(' ').sort());
const DENIED = new RegExp(`${anyWord(`no longer|${NEGATING}`).source}([^,;.]*)`, 'iu');
const RANKING = /^(.*\bprefers?) (.+) (?:over|to) (.+)$/;
const BESIDES = /\b(?:also|too|as well|another|and|or)\b/i;

interface Attribute {
  head: string;
  verb: string;
  value: string;
}

export const admitsError = (text: string): boolean => ADMISSION.test(text);

function attributeIn(text: string): Attribute | undefined {
  const [head = '', verb, ...rest] = text.trim().split(STATE);
  return verb ? { head, verb: verb.toLowerCase(), value: rest.join(' ') } : undefined;
}

/** Its numbers, single letters and prepositions count, as they tell one ticket, plan or flight from the next. */
const identityOf = (head: string): string[] =>
  [...queryTerms(head), ...(head.match(/\b(?:(?<!^)\p{Lu}|to|from|before|after|with|without)\b/gu) ?? [])].sort();

const bare = (text: string): string => text.toLowerCase().replace(/[.!\s]+$/, '');
const isFigure = (word: string): boolean => /\p{N}/u.test(word) || numbersOf(word).length > 0;

function reverses(text: string, old: string): boolean {
  const [, who, first, second] = RANKING.exec(bare(old)) ?? [];
  return who !== undefined && isEqual(RANKING.exec(bare(text).replace(' now ', ' '))?.slice(1), [who, second, first]);
}

/** The value's names and figures, and the words around them. */
function partsOf(value: string): [particulars: string[], frame: string[]] {
  return partition(
    value.match(/[\p{L}\p{N}]+(?:[.:/-][\p{L}\p{N}]+)*/gu) ?? [],
    (word) => /^\p{Lu}/u.test(word) || isFigure(word),
  );
}

function hasOtherValue(now: Attribute, before: Attribute): boolean {
  const [[particulars, frame], [earlier, earlierFrame]] = [partsOf(now.value), partsOf(before.value)];
  const differs = (a: string[], b: string[]): boolean => a.some((word) => !b.includes(word));
  if (now.verb !== before.verb || BESIDES.test(now.value) || BESIDES.test(before.value)) return false;
  if (OPPOSITES.some((pair) => isEqual(pair, [bare(now.value), bare(before.value)].sort()))) return true;
  const [[figures, names], [earlierFigures, earlierNames]] = [
    partition(particulars, isFigure),
    partition(earlier, isFigure),
  ];
  // "... is Ana" and "... is hard to spell" answer different questions.
  if (figures.length > 0 !== earlierFigures.length > 0 || particulars.length > 0 !== earlier.length > 0) return false;
  const isCopula = /^(?:is|are)$/.test(now.verb);
  const isAttribute = isCopula && DEFINITE.test(before.head);
  if (isAttribute && ONE_AT_A_TIME.test(before.head)) return differs(queryTerms(before.value), queryTerms(now.value));
  if (!isEqual(frame, earlierFrame) || !differs(earlier, particulars) || !differs(particulars, earlier)) return false;
  // One may take two medicines, or have several sisters.
  if (figures.length > 0) return isCopula || isEqual(names, earlierNames);
  return (
    isAttribute && !(OWNED.test(before.head) && PERSON_NOUNS.has(before.head.split(' ').at(-1)?.toLowerCase() ?? ''))
  );
}

/** "Doesn't like coffee after dinner" leaves "likes coffee" standing. */
function deniesOnlyInPart(text: string, old: string): boolean {
  const denied = DENIED.exec(text)?.[1]?.replace(/\b(?:any ?more|any longer|at all|now)\b/g, '') ?? '';
  return !isSubset(queryTerms(old), queryTerms(denied));
}

/** "Correction: Sam drives a Saab" differs from "Sam drives a Volvo" only in how it ends. Several notes may fit so. */
export function amends(later: string, earlier: string): boolean {
  if (!/^\W*correct(?:ion|ed)\b/i.test(later) || BESIDES.test(later) || sentencesIn(earlier).length > 1) return false;
  const [now = [], before = []] = [later, earlier].map((text) => bare(text.replace(ADMISSION, '')).split(/\s+/));
  const frame = takeWhile(before, (word, at) => word === now[at]);
  const ends = [now, before].map(({ length }) => length - frame.length);
  return queryTerms(frame.join(' ')).length >= 2 && ends.every((count) => count >= 1 && count <= 2);
}

/** Whether `later` gives something that `earlier` described another value, or denies all of it. */
export function corrects(later: Shown, earlier: Shown): boolean {
  const isCued = admitsError(later.text) || NEWS.test(later.text);
  const text = later.text.replace(ADMISSION, '').replace(NEWS, '');
  const old = earlier.text.replace(ADMISSION, '').replace(NEWS, '');
  if (later.date < earlier.date || sentencesIn(old).length > 1 || UNSURE.test(text)) return false;
  if (reverses(text, old)) return true;
  const [now, before] = [attributeIn(text), attributeIn(old)];
  if (now && before) {
    const subject = identityOf(before.head);
    if (queryTerms(before.head).length === 0 || !isEqual(identityOf(now.head), subject)) return false;
    if (hasOtherValue(now, before)) return true;
  }
  if (deniesOnlyInPart(text, old)) return false;
  const figures = (words: string): string[] => words.match(/\p{N}+/gu) ?? [];
  // Two runs, or two invoices, differ in just this way.
  if (!isCued && !(now && before) && !isEqual(figures(text), figures(old))) return false;
  return supersedes(
    { ...later, text: isCued ? text.replace(/[.!\s]*$/, ' instead.') : text },
    { ...earlier, text: old },
  );
}
