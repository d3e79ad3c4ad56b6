import { GREETINGS } from '../../vocabulary/moods.ts';
import { HONORIFICS, PERSON_NOUNS } from '../../vocabulary/people.ts';
import { ORGANIZATION_WORDS, SCHOOLS, VAGUE } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import { FRAME_VERBS } from './frames.ts';

import { isListedName } from './names.ts';
import { isInDictionary, verbAmong } from './tagger.ts';
import { isCapitalised, isOneOf, isTagged, merged, type Token } from './token.ts';

const STRESSED = wordSet('not so really never very absolutely do am is are was and the my all no love hate');
const FUNCTION_WORDS = wordSet(`the a an it that this these those they he she we you my our your here there let even
  what how why when and but so if is are do just`);
const WEEKDAY = /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|tues?|thu(?:rs)?|fri)$/;
const ABSTRACT = /(?:..ing|tion|sion|ness|ity|ment|ship)$/;
const NAME_STARTERS = wordSet('new north south east west great united royal national general first saint');
const SINGULAR_AUXILIARIES = wordSet("is was has had does did can 's and no");

function opens(sentence: Token[], at: number): boolean {
  return at === 0 || sentence[at - 1]?.word === ':';
}

/** Whether a capital letter marks a name, and not the start of a sentence or a raised voice. */
export function capitalMarksName(sentence: Token[]): (token: Token, at: number) => boolean {
  const isShouted = sentence.length > 3 && !sentence.some(({ text }) => /\p{Ll}/u.test(text));
  return ({ word, text }, at) => {
    if (GREETINGS.has(word)) return false;
    if (WEEKDAY.test(word)) return sentence[at - 1]?.word === 'the' && isCapitalised(sentence[at + 1]);
    if (FUNCTION_WORDS.has(word) && text !== word.toUpperCase())
      return !opens(sentence, at) && word === 'the' && isCapitalised(sentence[at + 1]);
    if (!isInDictionary(word)) return !opens(sentence, at) || !isCoinage(word) || isCapitalised(sentence[at + 1]);
    if (isShouted) return false;
    if (text.length > 1 && text === text.toUpperCase()) return !STRESSED.has(word) && !verbAmong(FRAME_VERBS, word);
    return !opens(sentence, at);
  };
}

/** Missing from the dictionary, but made of its words: "Long-term", "Journaling". */
export function isCoinage(word: string): boolean {
  if (word.includes('-')) return word.split('-').every((part) => isInDictionary(part) || /^\d/.test(part));
  const stem = word.replace(/(?:ing|ed|ly)$/, '');
  const stems = stem === word || stem.length < 3 ? [] : [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
  return stems.some(isInDictionary) && !isListedName(word);
}

/** An ordinary word at the start of a sentence may be a name too, going by what follows it. */
export function markOpeningNames(sentence: Token[]): void {
  sentence.forEach((token, at) => {
    if (!opens(sentence, at) || !isCapitalised(token) || isTagged(token, 'PROPN', 'NAME', 'DATE', 'OPAQUE')) return;
    if (GREETINGS.has(token.word)) return;
    const [next, afterNext] = [sentence[at + 1], sentence[at + 2]];
    if (startsName(token, next, afterNext)) token.tag = 'PROPN';
    else if (actsAsSubject(token, sentence.slice(at + 1, at + 4))) {
      sentence[at] = { ...merged([token], 'NAME'), doubtful: !isListedName(token.word) };
    }
  });
}

function startsName(token: Token, next: Token | undefined, afterNext: Token | undefined): boolean {
  const { word, tag } = token;
  if (HONORIFICS.has(word) || NAME_STARTERS.has(word))
    return isTagged(next, 'PROPN') && word !== 'miss' && word !== 'great';
  if (next?.word === 'of') return isTagged(afterNext, 'PROPN') && (SCHOOLS.has(word) || ORGANIZATION_WORDS.has(word));
  if (isListedName(word) && tag !== 'AUX' && tag !== 'PRON') return isTagged(next, 'PROPN');
  if (isTagged(next, 'PROPN') && isOneOf(next, ORGANIZATION_WORDS) && tag === 'ADJ') return true;
  if (word === 'will') return isTagged(next, 'PROPN') && /(?:s|ed)$/.test(afterNext?.word ?? '');
  if (tag !== 'NOUN' || PERSON_NOUNS.has(word) || (verbAmong(FRAME_VERBS, word) ?? word.endsWith('ing'))) return false;
  return isTagged(next, 'PROPN') || (/^\d+$/.test(next?.word ?? '') && !VAGUE.has(word));
}

function actsAsSubject({ word, tag }: Token, following: Token[]): boolean {
  const next = following.find((token) => token.tag !== 'ADV');
  if (!next || word === 'us') return false;
  const isListed = isListedName(word);
  if (isListed && tag === 'NOUN') return true;
  const isNounLike = tag === 'NOUN' || tag === 'ADJ' || (tag === 'VERB' && !/(?:ed|t)$/.test(word));
  if (!isListed && (!isNounLike || ABSTRACT.test(word) || VAGUE.has(word) || PERSON_NOUNS.has(word))) return false;
  // What looks like a plural is a name only before a verb in the singular: "Piers lives".
  if (!isListed && /[^s]s$/.test(word) && !next.word.endsWith('s') && next.word !== 'and') return false;
  return !verbAmong(FRAME_VERBS, word) && followsSubject(next, following[1], tag === 'NOUN');
}

function followsSubject(next: Token, afterNext: Token | undefined, isNoun: boolean): boolean {
  if (next.word === 'and') return isNoun && (isTagged(afterNext, 'PROPN') || afterNext?.word === 'i');
  if (next.word === ',') return isNoun && /^(?:a|an|my|our|who|which)$/.test(afterNext?.word ?? '');
  if (isOneOf(next, SINGULAR_AUXILIARIES) || next.word === 'quit' || next.word === 'set') return true;
  const verb = verbAmong(FRAME_VERBS, next.word);
  if (verb) return verb !== next.word && !next.word.endsWith('ing');
  return isNoun && next.tag === 'VERB' && /(?:s|ed|came)$/.test(next.word);
}
