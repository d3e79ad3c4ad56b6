import { intersection, isEqual, isSubset } from 'es-toolkit';
import { NEGATING } from '../negation.ts';
import { anyWord } from '../vocabulary/any-word.ts';
import { contentOf, contentSaid, sentencesIn } from './content.ts';
import { daysTold, undated } from './dates.ts';
import { numbersOf } from './particulars.ts';
import type { Shown } from './shown.ts';
import { haveOneSubject, subjectOf } from './subject.ts';

export const ENDING: RegExp =
  anyWord(`${NEGATING}|stopped|quit|left|sold|cancell?ed|divorced|g[ai]ven? up|used to|instead of
  |(?:switched|moved|changed|resigned|retired) from`);
export const UNSURE: RegExp =
  /\?|\b(?:[Ii]f|may|might|[Mm]aybe|[Pp]erhaps|would|could|plan(?:s|n\w+| (?:is |was )?(?:to|on))|(?:want|hope|wish|consider|think)\w*)\b/;
const ENDED_THING_END = /[,.;!]|\b(?:and|but|for|to|after|since|when|because|any ?(?:more|longer))\b/i;
const CHANGED = anyWord(
  'now|instead|actually|changed|moved|switched|rescheduled|postponed|raised|lowered|went (?:up|down)',
);
const BESIDES = anyWord('also|too|as well|another|second');
const COPULA = anyWord('is|are');
/** What a subject has one of at a time. Each is followed by the value. */
const SINGLE_VALUED = [
  'liv(?:es?|ing) in|based in|(?:moved|relocated)(?: from \\S+)? to(?= \\p{Lu})',
  'work(?:s|ing)? (?:at|for)|employed (?:at|by)|job at',
  'married(?: to)?',
  'reports? to',
].map((wording) => anyWord(wording, ''));

/** Whether `one` denies something that `other` states, or says it is over. Two signs cancel out: "has not left". */
function ends(one: Shown, other: Shown): boolean {
  const [, words = ''] = undated(one).text.split(ENDING);
  const ended = contentOf(words.split(ENDED_THING_END)[0] ?? '');
  return ended.length > 0 && isSubset(contentOf(other.text.split(ENDING)[0] ?? ''), ended);
}

/** Both have the wording, and neither's value is just a fuller form of the other's. */
function differAfter(wording: RegExp, texts: string[]): boolean {
  const [one = [], other = []] = texts.map((text) =>
    contentOf(text.split(wording)[1]?.split(ENDED_THING_END)[0] ?? ''),
  );
  return !isSubset(one, other) && !isSubset(other, one);
}

function hasNewValue(later: Shown, earlier: Shown): boolean {
  const texts = [later, earlier].map((shown) => undated(shown).text).filter((text) => !ENDING.test(text));
  if (SINGLE_VALUED.some((wording) => differAfter(wording, texts))) return true;
  // "Priya is" may go on in many true ways, unlike "Priya's car is".
  const [head = [], otherHead] = texts.map((text) => contentOf(text.split(COPULA)[0] ?? ''));
  const isAttribute = /^(?:my|our|the) |^\S+['’]s /i.test(earlier.text) && isEqual(head, otherHead);
  return isAttribute && (CHANGED.test(later.text) || /favou?rite/.test(later.text)) && differAfter(COPULA, texts);
}

/** The same words about another number or date. Without a sign, these may be two events, as two runs are. */
function hasNewFigure(later: Shown, earlier: Shown): boolean {
  const wordsOf = (shown: Shown): string[] => contentOf(undated(shown).text).filter((term) => !numbersOf(term)[0]);
  const figuresOf = (shown: Shown): unknown[] => [...numbersOf(undated(shown).text), ...daysTold(shown)];
  const [now, before] = [figuresOf(later), figuresOf(earlier)];
  if (now.length === 0 || before.length === 0 || isEqual(now, before) || ENDING.test(later.text)) return false;
  if (!isSubset(wordsOf(later), wordsOf(earlier))) return false;
  const isSameWording = isSubset(wordsOf(earlier), wordsOf(later));
  return CHANGED.test(later.text) || (isSameWording && COPULA.test(later.text) && COPULA.test(earlier.text));
}

/** Whether the words themselves show that `earlier` no longer holds. If it says several things, the rest still may. */
export function supersedes(later: Shown, earlier: Shown): boolean {
  const saysMore = sentencesIn(earlier.text).length > 1 || / and /.test(earlier.text);
  if (saysMore || UNSURE.test(later.text) || !haveOneSubject(later, earlier)) return false;
  if (ends(later, earlier) || ends(earlier, later)) return true;
  return !BESIDES.test(later.text) && (hasNewValue(later, earlier) || hasNewFigure(later, earlier));
}

/** Each names the other's subject, and they have something more in common. */
export function haveOneTopic(one: Shown, other: Shown): boolean {
  const shared = intersection(contentSaid(one), contentSaid(other));
  return shared.length > 1 && isSubset(shared, [...subjectOf(one), ...subjectOf(other)]);
}
