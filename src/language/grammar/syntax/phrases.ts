import { wordSet } from '../../vocabulary/word-set.ts';
import type { Token } from '../words/token.ts';
import { nounPhraseAt } from './noun-phrases.ts';
import { type Parsed, type Phrase, type When, wordOf } from './phrase.ts';
import { verbGroupAt } from './verb-groups.ts';

const RELATIVES = wordSet('who which whom whose where that');
const SUBORDINATORS = wordSet(`because although though while whilst when whenever once if unless whether how why what
  whereas so cause cos cuz`);
const PREPOSITIONS = wordSet('to since until till after before as than between');
const BREAKS = wordSet('; : - -- – —');

/** Cuts a sentence into a flat row of phrases. */
export function readPhrases(tokens: Token[]): Phrase[] {
  const phrases: Phrase[] = [];
  let at = 0;
  for (let token = tokens[0]; token; token = tokens[at]) {
    const { phrase, end } = phraseAt(tokens, at, token);
    const previous = phrases.at(-1);
    if (phrase.kind === 'noun' && previous?.kind === 'preposition') phrase.governor = previous.word;
    if (phrase.kind === 'date') takeMarker(phrases, phrase);
    phrases.push(phrase);
    at = end;
  }
  return phrases;
}

function phraseAt(tokens: Token[], at: number, token: Token): Parsed<Phrase> {
  const { from, to, word, tag } = token;
  if (tag === 'DATE') return { phrase: { kind: 'date', from, to, marker: '', parts: token.parts ?? [] }, end: at + 1 };
  const isLink = tag !== 'NAME' && (SUBORDINATORS.has(word) || (RELATIVES.has(word) && !isDemonstrative(tokens, at)));
  const parsed = isLink ? undefined : (verbGroupAt(tokens, at) ?? nounPhraseAt(tokens, at));
  return parsed ?? { phrase: { kind: linkKind(token), from, to, word }, end: at + 1 };
}

function isDemonstrative(tokens: Token[], at: number): boolean {
  const next = tokens[at + 1]?.tag;
  return tokens[at]?.word === 'that' && (at === 0 || next === 'NOUN' || next === 'ADJ' || next === 'PUNCT' || !next);
}

function linkKind({ word, tag }: Token): Exclude<Phrase['kind'], 'noun' | 'verb' | 'date'> {
  if (word === ',') return 'comma';
  if (BREAKS.has(word)) return 'break';
  if (RELATIVES.has(word)) return 'relative';
  if (SUBORDINATORS.has(word)) return 'subordinator';
  if (tag === 'ADP' || PREPOSITIONS.has(word)) return 'preposition';
  if (tag === 'CCONJ') return 'conjunction';
  return tag === 'ADV' || tag === 'INTJ' ? 'adverb' : 'other';
}

/** Takes the words that lead up to a date off the row, and keeps the one that counts: "since" in "since around May". */
function takeMarker(phrases: Phrase[], date: When): void {
  const [opening, last] = [phrases.at(-2), phrases.at(-1)];
  if (
    opening?.kind === 'date' &&
    (/^(?:-|–|to)$/.test(wordOf(last)) || (wordOf(last) === 'and' && opening.marker === 'between'))
  ) {
    phrases.pop();
    opening.marker = 'from';
    date.marker = 'to';
    return;
  }
  while (phrases.at(-1)?.kind === 'preposition' || /^(?:around|over|starting)$/.test(wordOf(phrases.at(-1)))) {
    const word = phrases.pop();
    if (/^(?:|around|over|about|of)$/.test(date.marker)) date.marker = wordOf(word);
    date.from = word?.from ?? date.from;
  }
}
