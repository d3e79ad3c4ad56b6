import { CHARACTERS, DOUBTS, FICTIONS, MAKE_BELIEVE, RETRACTIONS } from '../../vocabulary/moods.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import { isOneOf, isTagged, type Token } from '../words/token.ts';

const QUESTION_WORDS = wordSet('who what where when why how which');
const INVERTING = wordSet('do does did is are was were am has have can could will would should shall');
const PAUSES = wordSet(', ; : - -- – — so but and');
const HEDGES = wordSet('think believe guess reckon suppose hope heard hear wish assume');
const COMPOSING = wordSet('write tell create compose generate make draft invent writing');

/** Where a sentence stops stating things, as offsets. Each is infinite if it never does. */
export interface Mood {
  askedFrom: number;
  doubtedFrom: number;
  /** What follows in the passage is made up too. */
  isFiction: boolean;
}

export function moodOf(sentence: Token[], next: Token[] | undefined): Mood {
  const isFiction = opensFiction(sentence);
  const isRetracted = sentence.some(retracts) || (next !== undefined && next.length <= 5 && next.some(retracts));
  const doubtedFrom = isFiction || isRetracted || endsInHedge(sentence) ? 0 : doubtIn(sentence);
  return { askedFrom: questionIn(sentence), doubtedFrom, isFiction };
}

function retracts(token: Token): boolean {
  return isOneOf(token, RETRACTIONS);
}

function opensFiction(sentence: Token[]): boolean {
  const first = sentence.find((token) => !isTagged(token, 'INTJ', 'PUNCT') && token.word !== 'now');
  const opening = sentence
    .slice(0, 4)
    .map(({ word }) => word)
    .join(' ');
  if (
    isOneOf(first, MAKE_BELIEVE) ||
    /^(?:let 's (?:say|pretend|imagine|assume)|once upon a time|what if)/.test(opening)
  )
    return true;
  return sentence.some((token, at) => {
    const before = sentence.slice(Math.max(0, at - 4), at);
    if (isOneOf(token, CHARACTERS)) return before.some(({ word }) => word === 'my' || word === 'the');
    if (!isOneOf(token, FICTIONS) || isTagged(sentence[at + 1], 'NOUN')) return false;
    const isSetting = before.some(
      ({ word }, index) => word === 'in' && /^(?:the|my|this|our|her|his|that)$/.test(before[index + 1]?.word ?? ''),
    );
    const isAside = at <= 4 || (at >= sentence.length - 2 && /^(?:dream|story|novel|game)$/.test(token.word));
    return (isSetting && isAside) || before.some((word) => isOneOf(word, COMPOSING));
  });
}

/** "…, I think.", "… or so I heard", "… in my dreams" */
function endsInHedge(sentence: Token[]): boolean {
  const words = sentence.filter(({ tag }) => tag !== 'PUNCT').flatMap((token) => [token, ...(token.aside ?? [])]);
  const [before, last] = [words.at(-2), words.at(-1)];
  if (last?.word === 'dreams') return before?.word === 'my' && words.at(-3)?.word === 'in';
  return isOneOf(last, DOUBTS) || (isOneOf(last, HEDGES) && (before?.word === 'i' || before?.word === 'have'));
}

function doubtIn(sentence: Token[]): number {
  const at = sentence.findIndex((token) => token.tag !== 'NAME' && isOneOf(token, DOUBTS));
  if (at < 0) return Number.POSITIVE_INFINITY;
  // It reaches back to the last pause: "she probably works…", "I live there if…"
  return sentence.slice(0, at).findLast((token) => isOneOf(token, PAUSES))?.from ?? 0;
}

/** A statement can lead up to a question: "I live in Hull, so where should I swim?" */
function questionIn(sentence: Token[]): number {
  const isMarked = sentence.at(-1)?.word.includes('?') ?? false;
  const first = sentence.findIndex((token) => !isTagged(token, 'INTJ', 'PUNCT', 'CCONJ') && token.word !== 'so');
  if (asks(sentence, first)) return 0;
  const at = sentence.findIndex((_, index) => isOneOf(sentence[index - 1], PAUSES) && asks(sentence, index));
  const isTag = sentence.length - at <= 4;
  if (at >= 0 && !isTag) return sentence[at]?.from ?? 0;
  if (!isMarked) return Number.POSITIVE_INFINITY;
  const request = sentence.findIndex(({ word }, index) => word === 'any' && isOneOf(sentence[index - 1], PAUSES));
  return sentence[request]?.from ?? 0;
}

function asks(sentence: Token[], at: number): boolean {
  const [first, second, third] = [sentence[at], sentence[at + 1], sentence[at + 2]];
  if (first?.tag === 'NAME') return false;
  if (isOneOf(first, QUESTION_WORDS)) {
    const isRelative = at > 0 && /^(?:who|which)$/.test(first?.word ?? '');
    return !isRelative && (isTagged(second, 'AUX') || (at === 0 && first?.word !== 'when' && !isTagged(second, 'DET')));
  }
  const subject = second?.word === 'not' ? third : second;
  const isPersonal = /^(?:i|you|he|she|we|they|it|there|anyone)$/.test(subject?.word ?? '');
  return (
    isOneOf(first, INVERTING) &&
    (isPersonal || (at === 0 && first?.word !== 'have' && first?.word !== 'am' && isTagged(subject, 'NAME', 'PRON')))
  );
}
