// Who speaks in a chat that was pasted as text.

import { PERSON_NOUNS } from '../../vocabulary/people.ts';
import { GIVEN_NAMES } from '../words/gazetteer.ts';
import { isInDictionary } from '../words/tagger.ts';

export interface ChatLine {
  /** Where the message begins. It runs to the next one. */
  from: number;
  /** Only a bare label names someone to whom the words can be put down: a stamped line has a date of its own. */
  by: 'OWNER' | 'LABEL' | 'OTHER';
}

const CLOCK = String.raw`\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\.?)?`;
const STAMP = String.raw`[[(]?(?:\d[\d/.-]{4,10},?\s)?${CLOCK}(?:,\s\d[\d/.-]{4,10})?[\])]?`;
const NAME = String.raw`[@~+]?\s?[\p{L}\p{N}][^\s:*<>[\]()]{0,30}(?: [^\s:*<>[\]()]{1,30}){0,3}`;
const OPENING = String.raw`^[\p{Cf}\s*•_-]{0,8}`;
/** "[13/03/2021, 09:15] Sefa: …", "Sefa (09:15): …", "<sefa> …" */
const LABELLED = new RegExp(
  String.raw`${OPENING}(?<before>${STAMP}\s(?:[-–]\s)?)?(?:<(?<nick>${NAME})>|(?<name>${NAME})(?<after>\s${STAMP})?[*_]{0,2}:[*_]{0,2})(?:\s|$)`,
  'iu',
);
/** A line of its own above the message: "Sefa  9:15 AM", "Sefa — Today at 09:15", "Sefa, [13.03.21 09:15]" */
const HEADED = new RegExp(
  String.raw`${OPENING}(?<name>${NAME})(?:\s[—–]\s.{0,30}?|,\s\[.{0,20}?|\s{1,4}\[?)${CLOCK}\]?\s*$`,
  'iu',
);
/** Some apps put the time and the sender on a line each. */
const TIME_ALONE = new RegExp(String.raw`^.{0,30}?${CLOCK}\s*$`, 'iu');
const NAME_ALONE = new RegExp(String.raw`^(?<name>${NAME})\s*$`, 'u');
const THE_OWNER = /^(?:me|i|you|myself|user|human|owner)$/;
const ANOTHER = /^(?:assistant|ai|bot|agent|them|him|her)$/;
const SHORTHAND = /^(?:p\.?s\.?|fyi|btw|nb|tl;?dr|todo|bio|intro)$/;

/** "Note:" and "FYI:" are no speakers. */
function isSomeone(name: string): boolean {
  const words = name.toLowerCase().split(' ');
  const [first = '', second] = words;
  if (first === 'from' && second) return isSomeone(second);
  if (GIVEN_NAMES.has(first) || ANOTHER.test(first)) return true;
  if (words.length <= 2 && PERSON_NOUNS.has(words.at(-1) ?? '')) return true;
  return /^[@~+\p{L}]/u.test(first) && !SHORTHAND.test(first) && !isInDictionary(first);
}

export function chatLinesOf(text: string): ChatLine[] {
  const lines = [...text.matchAll(/^.+/gm)].flatMap(({ 0: line, index: from }, at, all) => {
    const start = line.slice(0, 200);
    const alone = (): RegExpExecArray | null =>
      [all[at - 1], all[at + 1]].some((near) => TIME_ALONE.test(near?.[0] ?? '')) ? NAME_ALONE.exec(start) : null;
    const label = LABELLED.exec(start);
    const { name, nick, before, after } = (label ?? HEADED.exec(start) ?? alone())?.groups ?? {};
    const who = (nick ?? name)?.trim();
    return who ? { from, who, isStamped: Boolean(before ?? after ?? nick), isLabel: label !== null } : [];
  });
  // Beside a "Me:", any other label is someone else, whatever the word.
  const isDialogue = lines.some(({ who }) => THE_OWNER.test(who.toLowerCase()));
  return lines.flatMap(({ from, who, isStamped, isLabel }): ChatLine | [] => {
    if (THE_OWNER.test(who.toLowerCase())) return { from, by: 'OWNER' };
    if (!isStamped && !(isDialogue && isLabel) && !isSomeone(who)) return [];
    return { from, by: isLabel && !isStamped ? 'LABEL' : 'OTHER' };
  });
}
