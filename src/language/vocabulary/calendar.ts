import { type WordSet, wordSet } from './word-set.ts';

export const MONTHS: string[] =
  'january february march april may june july august september october november december'.split(' ');
export const WEEKDAYS: string[] = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
export const MONTH_WORDS: WordSet = wordSet(
  `${MONTHS.join(' ')} jan feb mar apr jun jul aug sep sept oct nov dec jan. feb. aug. sep. sept. oct. nov. dec.`,
);

export function isCalendarWord(word: string): boolean {
  return MONTH_WORDS.has(word) || WEEKDAYS.includes(word);
}
