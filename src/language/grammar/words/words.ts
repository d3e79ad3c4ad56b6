import { capitalMarksName, markOpeningNames } from './capitals.ts';
import { joinDates } from './date-words.ts';
import { markLowerCaseNames } from './lower-case-names.ts';
import { joinNames } from './names.ts';
import { retag } from './retag.ts';
import { bySentence } from './sentences.ts';
import { isInDictionary, tag } from './tagger.ts';
import { isCapitalised, merged, type Token } from './token.ts';
import { tokenize } from './tokenize.ts';

const CODE = /^[={}\\]$/;
const LEAST_ENGLISH_SHARE = 0.5;
const FEWEST_WORDS_TO_JUDGE = 3;

/** The sentences of a text, as tagged words, with each name and each date in one token. */
export function readWords(text: string): Token[][] {
  return bySentence(text, tokenize(text))
    .filter((sentence) => !sentence.some(({ word }) => CODE.test(word)))
    .map((sentence) => (isEnglish(sentence) ? readEnglish(sentence) : namesOnly(sentence)));
}

/** "any more" and "any longer" are "anymore", unless a noun follows, as in "any more tea". */
function joinAnymore(tokens: Token[]): Token[] {
  const opensAt = (at: number): boolean =>
    tokens[at]?.word === 'any' &&
    /^(?:more|longer)$/.test(tokens[at + 1]?.word ?? '') &&
    /^(?:\P{L}*|and|but|so|because|since|though|as|i|we|now|btw|tbh|lol)$/u.test(tokens[at + 2]?.word ?? '');
  return tokens.flatMap((token, at) => {
    if (opensAt(at)) return Object.assign(merged(tokens.slice(at, at + 2), 'X'), { word: 'anymore', lemma: 'anymore' });
    return opensAt(at - 1) ? [] : token;
  });
}

function readEnglish(tokens: Token[]): Token[] {
  const sentence = joinAnymore(tokens);
  tag(sentence, capitalMarksName(sentence));
  const dated = joinDates(sentence);
  markOpeningNames(dated);
  markLowerCaseNames(dated);
  const words = foldBrackets(joinNames(dated));
  retag(words);
  return words;
}

function isEnglish(sentence: Token[]): boolean {
  const words = sentence.filter(({ text, word }) => /^[\p{Ll}\p{Lo}]/u.test(text) && word.length > 1);
  if (words.length < FEWEST_WORDS_TO_JUDGE) return true;
  const english = words.filter(({ word }) => isInDictionary(word.split('-')[0] ?? word));
  return english.length >= words.length * LEAST_ENGLISH_SHARE;
}

/** Without a dictionary, a capital at the start of a sentence says nothing, and in German no lone capital does. */
function namesOnly(sentence: Token[]): Token[] {
  const isGerman = sentence.some(({ word }) => /^(?:der|die|und|ist|ich|nicht|eine?|mit)$/.test(word));
  sentence.forEach((token, at) => {
    if (token.tag === 'X' && at > 0 && isCapitalised(token)) token.tag = 'PROPN';
  });
  return joinNames(sentence).filter(({ tag, text }) => tag === 'NAME' && (!isGerman || text.includes(' ')));
}

/** Moves what is in brackets out of the sentence's way, onto the word before. */
function foldBrackets(sentence: Token[]): Token[] {
  const main: Token[] = [];
  let depth = 0;
  for (const token of sentence) {
    const host = main.at(-1);
    const isAddress = token.tag === 'OPAQUE' && host?.tag === 'NAME' && /^\S+@/.test(token.word);
    if (token.word === '(') depth++;
    else if (token.word === ')') depth = Math.max(0, depth - 1);
    else if (host && (depth > 0 || isAddress)) host.aside = [...(host.aside ?? []), token];
    else main.push(token);
  }
  return main;
}
