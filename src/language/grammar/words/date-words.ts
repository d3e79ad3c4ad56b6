import { MONTH_WORDS, WEEKDAYS } from '../../vocabulary/calendar.ts';
import { NUMBERS } from '../../vocabulary/numbers.ts';
import { type WordSet, wordSet } from '../../vocabulary/word-set.ts';
import { isCapitalised, isOneOf, merged, type Token } from './token.ts';

const BEFORE_DATE = wordSet('in since from until till to through between and of by before after around during');
const DETERMINERS = wordSet('a an the my our his her their');

/** Each word gets a letter for its part in a date, so that the shapes of dates can be written out below. */
const LETTERS: [string, WordSet][] = [
  ['M', MONTH_WORDS],
  ['W', new Set(WEEKDAYS)],
  ['T', wordSet('today yesterday tomorrow tonight')],
  ['U', wordSet('day days week weeks weekend fortnight month months year years yr yrs decade decades')],
  ['S', wordSet('spring summer autumn fall winter morning afternoon evening night')],
  ['L', wordSet('last this next past coming')],
  ['A', wordSet('ago back')],
  ['E', wordSet('bc bce ad ce')],
  ['q', wordSet('early earlier late later mid about almost nearly roughly')],
  ['v', wordSet('few couple several some many')],
  ['N', new Set(NUMBERS.keys())],
];
const LETTER_OF_WORD = new Map([
  ...LETTERS.flatMap(([letter, words]) => [...words].map((word) => [word, letter] as const)),
  ...Object.entries({ a: 'a', an: 'a', of: 'o', the: 't', these: 'x', before: 'b', ',': ',' }),
]);
const NUMERALS: [string, RegExp][] = [
  ['I', /^(?:\d{4}-\d\d(?:-\d\d)?|\d\d?[/.]\d\d?[/.]\d{4}|(?:mid-)?\d{3}0s)$/],
  ['Y', /^(?:mid-)?(?:1\d|2[01])\d\d$/],
  ['D', /^(?:[0-2]?\d|3[01])(?:st|nd|rd|th)?$/],
  ['H', /^\d{2,3}$/],
];
const SHAPES = new RegExp(
  [
    'tUbT',
    '(?:W,?)?t?Do?M(?:,?Y|H)?',
    'q?t?(?:L[LND]?U|L[SW])',
    '(?:W,?)?q?L?M(?:t?D)?(?:,?o?Y|o?LU)?',
    'q?t?So?Y',
    '[DH]E|E[DH]',
    'q?(?:[NDH]|a?vo?|a)UA?',
    'xU|UA|TS?|WS?|q?Y|t?q?I|H',
  ].join('|'),
  'g',
);

export function shapeOf(tokens: Token[]): string {
  return tokens.map(letterOf).join('');
}

function letterOf({ word, tag }: Token): string {
  if (tag === 'NAME') return ' ';
  return (
    LETTER_OF_WORD.get(word) ?? (/\d/.test(word) ? NUMERALS.find(([, shape]) => shape.test(word))?.[0] : ' ') ?? ' '
  );
}

/** Makes one token of each date. Working out when it was is slow, and waits until a fact needs it. */
export function joinDates(sentence: Token[]): Token[] {
  const joined: Token[] = [];
  let done = 0;
  for (const { 0: shape, index } of shapeOf(sentence).matchAll(SHAPES)) {
    const end = index + shape.length;
    if (!isDate(shape, sentence, index)) continue;
    joined.push(...sentence.slice(done, index), merged(sentence.slice(index, end), 'DATE'));
    done = end;
  }
  return [...joined, ...sentence.slice(done)];
}

function isDate(shape: string, sentence: Token[], at: number): boolean {
  const [before, first, after] = [sentence[at - 1], sentence[at], sentence[at + shape.length]];
  // "June" is also a person, "may" a verb, and "a 2019 Honda" a car.
  if (shape === 'M')
    return isOneOf(before, BEFORE_DATE) && !/^(?:and|to|by)$/.test(before?.word ?? '') && !isName(after);
  if (shape === 'LM') return first?.word !== 'this' || sentence[at + 1]?.text !== 'may';
  if (shape === 'H') return /^(?:in|since|until)$/.test(before?.word ?? '') && !/^\p{L}{4}/u.test(after?.word ?? '');
  if (shape === 'W' || shape === 'T') return !isOneOf(before, DETERMINERS) && after?.word !== "'s";
  return shape !== 'Y' || !isOneOf(before, DETERMINERS);
}

function isName(token: Token | undefined): boolean {
  return isCapitalised(token) || token?.word === "'s";
}
