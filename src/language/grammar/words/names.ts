import { DEGREES, TITLE_MODIFIERS, TITLES } from '../../vocabulary/people.ts';
import { GROUPS, ORGANIZATION_WORDS, SCHOOLS } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import { GIVEN_NAMES, KNOWN_COMPANIES, KNOWN_PLACES } from './gazetteer.ts';
import { isInDictionary } from './tagger.ts';
import { isOneOf, isTagged, merged, type Token } from './token.ts';

const PARTICLES = wordSet('de del della da das do dos di du van von der den ter la le el al bin ibn bint y af upon &');
const COMMONPLACE = wordSet('to no was like got tv pm am king queen governor god internet french german dutch greek');
const ALSO_NAMES = wordSet('dean rector head fellow');
const LONGEST_NAME = 12;

export function isListedName(name: string): boolean {
  return GIVEN_NAMES.has(name) || KNOWN_PLACES.has(name) || KNOWN_COMPANIES.has(name);
}

/** Makes one token of each run of proper nouns. */
export function joinNames(sentence: Token[]): Token[] {
  lowerTitles(sentence);
  const joined: Token[] = [];
  let at = 0;
  while (at < sentence.length) {
    const end = isTagged(sentence[at], 'PROPN') ? endOfName(sentence, at) : at + 1;
    const parts = sentence.slice(at, end);
    joined.push(...(isTagged(parts[0], 'PROPN') ? [{ ...merged(parts, 'NAME'), doubtful: isDoubtful(parts) }] : parts));
    at = end;
  }
  return joined;
}

/** Alone, these would link passages that have nothing in common. */
function isDoubtful(parts: Token[]): boolean {
  const word = parts.length === 1 ? (parts[0]?.word ?? '') : undefined;
  if (word === undefined || parts[0]?.doubtful) return parts.every(({ doubtful }) => doubtful);
  const isAdjective = /(?:[ei]an|can|ish|ese|-\w+ed)$/.test(word) && isInDictionary(word.split('-').at(-1) ?? '');
  return word.length === 1 || COMMONPLACE.has(word) || (isAdjective && !isListedName(word));
}

/** "Chief Operating Officer" and "PhD" have capitals, but name nobody. */
function lowerTitles(sentence: Token[]): void {
  for (let at = sentence.length - 1; at >= 0; at--) {
    const [token, next] = [sentence[at], sentence[at + 1]];
    if (token?.tag !== 'PROPN') continue;
    const isTitle =
      TITLES.has(token.word) &&
      !isInstitution(next) &&
      (!ALSO_NAMES.has(token.word) || /^(?:of|at|on)$/.test(next?.word ?? ''));
    const isModifier = TITLE_MODIFIERS.has(token.word) && next?.tag === 'NOUN' && isTitleWord(next);
    const isDegree =
      DEGREES.has(token.word) &&
      token.word !== 'education' &&
      next?.tag !== 'PROPN' &&
      sentence[at - 1]?.tag !== 'PROPN';
    if (isTitle || isModifier || isDegree) token.tag = 'NOUN';
  }
}

function isTitleWord({ word }: Token): boolean {
  return TITLES.has(word) || TITLE_MODIFIERS.has(word);
}

function isInstitution(token: Token | undefined): boolean {
  return isTagged(token, 'PROPN') && [SCHOOLS, GROUPS, ORGANIZATION_WORDS].some((words) => isOneOf(token, words));
}

function endOfName(sentence: Token[], start: number): number {
  let end = start + 1;
  while (end - start < LONGEST_NAME) {
    const step =
      continuation(sentence, end) || restOfInstitution(sentence.slice(start, end), sentence.slice(end, end + 6));
    if (step === 0) break;
    end += step;
  }
  return end;
}

/** How many more tokens the name takes in. */
function continuation(sentence: Token[], at: number): number {
  const [last, token, next] = [sentence[at - 1], sentence[at], sentence[at + 1]];
  if (!last || !token) return 0;
  if (token.tag === 'PROPN') return 1;
  if (token.text === 'I' && /^(?:of|the)$/.test(next?.word ?? '')) return 1;
  if (token.tag === 'NUM' && /^\d[\d.]{0,5}\p{L}?$/u.test(token.word))
    return next?.word.endsWith('s') && next.tag === 'NOUN' ? 0 : 1;
  if (isTagged(next, 'PROPN')) return bridges(last, token, sentence.slice(at + 1, at + 4)) ? 2 : 0;
  if (!isTagged(sentence[at + 2], 'PROPN')) return 0;
  if (isOneOf(token, PARTICLES) && isOneOf(next, PARTICLES)) return 3;
  return next?.word === 'the' && bridges(last, token, []) && token.word !== "'s" ? 3 : 0;
}

/** "School of Mining, Forestry and Trade", "École normale des Mines" */
function restOfInstitution(name: Token[], rest: Token[]): number {
  const isField = (token: Token): boolean =>
    token.tag === 'PROPN' && isOrdinary(token) && !isInstitution(token) && !isListedName(token.word);
  const [link, last] = name.slice(-2);
  if (last && /^(?:of|for)$/.test(link?.word ?? '') && isField(last) && name.some(isInstitution)) {
    const shape = rest.map((token) => (isField(token) ? 'F' : token.tag === 'PROPN' ? 'N' : token.word)).join(' ');
    return /^(?:, F )?(?:, )?and F(?! [FN]| of)/.exec(shape)?.[0].split(' ').length ?? 0;
  }
  const end = rest.findIndex(({ tag, word }) => tag === 'PROPN' || !/^\p{L}+$/u.test(word) || isInDictionary(word));
  return isOneOf(name.at(-1), SCHOOLS) && end > 0 && isTagged(rest[end], 'PROPN') ? end + 1 : 0;
}

function bridges(last: Token, link: Token, following: Token[]): boolean {
  switch (link.word) {
    // "Bank of Ireland" is one name, and "Odile Marsk of Varnholt" two.
    case 'of':
      return (
        isInstitution(last) || /^[IVX]+$/.test(last.text) || (isInDictionary(last.word) && !isListedName(last.word))
      );
    // A name that was broken at its hyphen.
    case '-':
      return link.from === last.to;
    case 'for':
      return /^(?:centre|center|institute|society|council|association|agency|office)$/.test(last.word);
    case "'s":
      return isOneOf(following[0], SCHOOLS) || isInstitution(following[0]);
    case 'and':
      return (
        isInDictionary(last.word) && !isInstitution(last) && isInstitution(following[1]) && isOrdinary(following[0])
      );
    case 'the':
      return /^(?:great|elder|younger)$/.test(following[0]?.word ?? '');
    default:
      return isOneOf(link, PARTICLES);
  }
}

function isOrdinary(token: Token | undefined): boolean {
  return token !== undefined && isInDictionary(token.word);
}
