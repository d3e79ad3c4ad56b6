import { FAVOURITES } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import { isOneOf, isTagged, merged, spanOf, type Token } from '../words/token.ts';
import type { Noun, Parsed } from './phrase.ts';

const POSSESSIVES = wordSet('my our your his her their its');
const NAMING = wordSet('named called');
const INTENSIFIERS = wordSet('very really most least pretty super');

/** A noun with its determiner, modifiers and owners: "Aurel's new manager Odile". */
export function nounPhraseAt(tokens: Token[], start: number): Parsed<Noun> | undefined {
  const first = tokens[start];
  if (!first) return undefined;
  const isOwned = isOneOf(first, POSSESSIVES) && isTagged(first, 'PRON', 'DET');
  const isDetermined = !isOwned && first.tag === 'DET';
  let parsed = bareNounAt(tokens, isOwned || isDetermined ? start + 1 : start);
  if (!parsed) return isTagged(first, 'PRON', 'DET') ? { phrase: pronoun(first), end: start + 1 } : undefined;
  if (isOwned) parsed.phrase.owner = pronoun(first);
  if (isDetermined) parsed.phrase.determiner = first.word;
  while (isTagged(tokens[parsed.end], 'POSSESSIVE')) parsed = possessed(tokens, parsed);
  parsed.phrase.from = first.from;
  return parsed;
}

function pronoun(token: Token): Noun {
  return { kind: 'noun', from: token.from, to: token.to, words: [token], head: { ...token, tag: 'PRON' } };
}

function possessed(tokens: Token[], { phrase: owner, end }: Parsed<Noun>): Parsed<Noun> {
  const owned = bareNounAt(tokens, end + 1);
  if (owned) return { phrase: { ...owned.phrase, owner }, end: owned.end };
  // With nothing owned, the ending belongs to the word, as in the name of a shop.
  const head = merged([owner.head, ...tokens.slice(end, end + 1)], owner.head.tag);
  return { phrase: { ...nounOf([...owner.words.slice(0, -1), head], head), owner: owner.owner }, end: end + 1 };
}

function bareNounAt(tokens: Token[], start: number): Parsed<Noun> | undefined {
  let end = start;
  for (let at = start; continuesNoun(tokens, at, start); at++) {
    if (isTagged(tokens[at], 'NOUN', 'NAME') || isOneOf(tokens[at], FAVOURITES) || tokens[at]?.word === '-based')
      end = at + 1;
  }
  const head = tokens[end - 1];
  if (end === start || !head) return undefined;
  const words = tokens.slice(start, end);
  const name = tokens[end + 1];
  if (isOneOf(tokens[end], NAMING) && name?.tag === 'NAME')
    return { phrase: nounOf([...words, name], name), end: end + 2 };
  return { phrase: nounOf(words, head), end };
}

function continuesNoun(tokens: Token[], at: number, start: number): boolean {
  const [token, previous] = [tokens[at], at > start ? tokens[at - 1] : undefined];
  if (!token) return false;
  if (token.word === '-based' || token.word === '-born') return true;
  if (previous?.tag === 'NOUN') return isTagged(token, 'NOUN', 'NAME') || playsObject(previous, token);
  if (previous?.tag === 'NAME') {
    const followsLabel = at - 2 >= start && tokens[at - 2]?.tag === 'NOUN';
    return !followsLabel && (token.tag === 'NOUN' || (token.tag === 'ADJ' && isTagged(tokens[at + 1], 'NOUN')));
  }
  if (token.tag === 'VERB')
    return previous?.tag === 'ADJ' && /(?:ed|ing)$/.test(token.word) && isTagged(tokens[at + 1], 'NOUN');
  return isTagged(token, 'NOUN', 'NAME', 'ADJ', 'NUM') || isOneOf(token, INTENSIFIERS);
}

/** A pastime keeps its object: "playing the oboe", "reading old maps". */
function playsObject(previous: Token, token: Token): boolean {
  return (
    /^(?:play|read|watch|collect|cook|grow|mak|rid|eat|drink|restor|explor)ing$/.test(previous.word) &&
    (token.word === 'the' || token.tag === 'ADJ')
  );
}

function nounOf(words: Token[], head: Token): Noun {
  const name = head.tag === 'NAME' ? head : undefined;
  const last = name ? words.at(-2) : head;
  return {
    kind: 'noun',
    ...spanOf(words),
    words,
    head,
    name,
    category: last?.tag === 'NAME' || (name && last?.tag !== 'NOUN') ? undefined : last,
  };
}
