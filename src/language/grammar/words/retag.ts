import { GREETINGS } from '../../vocabulary/moods.ts';
import { JOBS } from '../../vocabulary/people.ts';
import { BELONGINGS } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import { readApostropheS } from './apostrophe.ts';
import { FRAME_VERBS, TASTE_VERBS } from './frames.ts';
import { verbAmong } from './tagger.ts';
import { isOneOf, isTagged, type Tag, type Token } from './token.ts';

const SUBJECTS = wordSet('i we he she they you who');

const BEFORE_BARE_VERB = wordSet('not do does did can will would could might may should must never');

const BEFORE_PASTIME = wordSet('of into on about up');
const AFTER_ROLE = wordSet('of at');
const ARTICLES = wordSet('a an the my our your his their');
/** Of a pair of words, the first gets the tag. */
const FIXED: ReadonlyMap<string, Tag> = new Map([
  ...tagged('ADV', 'also still now currently anymore longer too both then already just always never nowadays'),
  ...tagged('ADV', 'right_now kinda rly tbh btw lol haha tho deathly full-time part-time'),
  ...tagged('ADJ', 'allergic fond keen ex former late -based -born favourite favorite fave all-time'),
  ...tagged('NOUN', 'enough one_of'),
  ...tagged('AUX', 'am is are was were been'),
  ...tagged('ADP', 'at into as'),
  ...tagged('CCONJ', 'but'),
  ...tagged('PRON', 'i my our his her their your its'),
]);

function tagged(tag: Tag, words: string): [string, Tag][] {
  return [...wordSet(words)].map((word) => [word, tag]);
}

/** The tagger sees two words to each side, and was trained on edited prose. This mends the mistakes that cost facts. */
export function retag(sentence: Token[]): void {
  let previous: Token | undefined;
  sentence.forEach((token, at) => {
    if (!isTagged(token, 'PROPN', 'NAME', 'DATE', 'OPAQUE')) {
      const fixed = FIXED.get(`${token.word} ${sentence[at + 1]?.word}`) ?? FIXED.get(token.word);
      token.tag = fixed ?? (isOneOf(token, GREETINGS) && !previous ? 'INTJ' : token.tag);
      if (token.word === "'s") readApostropheS(token, previous, sentence.slice(at + 1, at + 4));
      else readOpenWord(sentence, at, previous);
    }
    if (!isTagged(token, 'ADV', 'INTJ') && (previous || !isTagged(token, 'PUNCT', 'DATE'))) previous = token;
  });
}

function readOpenWord(sentence: Token[], at: number, previous: Token | undefined): void {
  const token = sentence[at];
  if (!token || (!isTagged(token, 'NOUN', 'VERB', 'ADJ') && token.word !== 'like' && token.word !== 'left')) return;
  // "found" is far more often the past of "find".
  const verb = token.word === 'found' && previous?.word !== 'to' ? 'find' : verbAmong(FRAME_VERBS, token.word);
  if (standsForNoun(sentence, at, previous)) {
    if (token.tag === 'VERB') token.tag = /(?:ed|en)$/.test(token.word) ? 'ADJ' : 'NOUN';
    else if (BELONGINGS.has(token.word) || (isOneOf(previous, ARTICLES) && isOneOf(sentence[at + 1], AFTER_ROLE))) {
      token.tag = 'NOUN';
    }
  } else if (verb && (token.tag === 'VERB' || standsForVerb(sentence, at, previous, verb))) {
    token.tag = 'VERB';
    token.lemma = verb;
  }
}

function standsForNoun(sentence: Token[], at: number, previous: Token | undefined): boolean {
  const word = sentence[at]?.word ?? '';
  // "Update: …" is a label, and not an order.
  if (at <= 2 && sentence[at + 1]?.word === ':') return !isTagged(previous, 'NAME', 'PRON');
  if (!previous) return false;
  if (isOneOf(previous, ARTICLES) || previous.tag === 'POSSESSIVE') return true;
  if (/^(?:work|liv)ing$/.test(word)) return false;
  if (previous.tag === 'VERB' && takesActivity(previous.lemma, word)) return true;
  if (JOBS.has(word) && (previous.lemma === 'be' || previous.tag === 'NOUN')) return !/[^ia']s$/.test(previous.word);
  if (previous.word === 'to') return /^(?:allergic|allergy|promoted)$/.test(sentence[at - 2]?.word ?? '');
  if (previous.tag === 'ADJ' && isTagged(sentence[at - 2], 'VERB')) return word.endsWith('s');
  return word.endsWith('ing') && (isOneOf(previous, BEFORE_PASTIME) || continuesList(sentence, at));
}

function takesActivity(verb: string, word: string): boolean {
  return TASTE_VERBS.has(verb) || (/^(?:study|teach)$/.test(verb) && word.endsWith('ing'));
}

/** "enjoys sailing, chess and baking" */
function continuesList(sentence: Token[], at: number): boolean {
  if (!isTagged(sentence[at - 1], 'CCONJ', 'PUNCT')) return false;
  const verb = sentence.slice(0, at).findLast(({ tag }) => tag === 'VERB' || tag === 'AUX');
  return verb !== undefined && TASTE_VERBS.has(verb.lemma);
}

function standsForVerb(sentence: Token[], at: number, previous: Token | undefined, verb: string): boolean {
  const [word, next] = [sentence[at]?.word ?? '', sentence[at + 1]];
  if (isOneOf(previous, SUBJECTS)) return true;
  if (isOneOf(previous, BEFORE_BARE_VERB)) return word !== 'like' || !sentence.slice(0, at).some(isCopula);
  if (word === 'lives' && previous?.tag === 'NAME') return true;
  if (!next || isTagged(next, 'AUX', 'PUNCT', 'CCONJ') || next.word === 'of') return false;
  if (word.endsWith('ing')) return next.tag === 'ADP' && (!previous || isTagged(previous, 'AUX', 'VERB'));
  if (previous?.word === 'to') return sentence[at - 2]?.word === 'used';
  if (word === verb && word !== 'quit' && word !== 'set') return standsForPlainVerb(sentence, at, previous);
  if (isTagged(previous, 'NAME', 'AUX')) return true;
  const opensPhrase = isTagged(next, 'ADP', 'NAME', 'DET', 'PART') || TASTE_VERBS.has(verb);
  return opensPhrase && (!previous || isTagged(previous, 'CCONJ', 'PUNCT', 'NOUN', 'DATE'));
}

/** The plain form needs a plural subject, or a dropped "I". */
function standsForPlainVerb(sentence: Token[], at: number, previous: Token | undefined): boolean {
  const word = sentence[at]?.word ?? '';
  const earlier = sentence.slice(0, at);
  if (previous?.tag === 'NAME') {
    return earlier.some(({ tag }) => tag === 'CCONJ') && !earlier.some((token) => isTagged(token, 'VERB', 'AUX'));
  }
  const isTaste = TASTE_VERBS.has(word) && word !== 'like';
  if (!previous) return isTaste || sentence[at - 1]?.tag === 'ADV';
  const isComplemented = isTaste ? !isTagged(sentence[at + 1], 'ADP') : isTagged(sentence[at + 2], 'NAME');
  return isTagged(previous, 'CCONJ', 'PUNCT') && isComplemented && word !== 'like';
}

function isCopula({ lemma }: Token): boolean {
  return lemma === 'be';
}
