import { wordSet } from '../../vocabulary/word-set.ts';
import { isOneOf, isTagged, type Token } from './token.ts';

const BEFORE_VERB = wordSet('he she it that there here who what where how let');
const AFTER_VERB = wordSet('been got allergic married based born not into from a an the my our your his their');

/** Tells "Aurel's boat" from "Aurel's moved" and "Aurel's a vet". */
export function readApostropheS(token: Token, previous: Token | undefined, following: Token[]): void {
  const [next, afterNext] = following.filter(({ tag }) => tag !== 'ADV');
  const isParticiple = /(?:ing|ed|left|quit|sold|bought)$/.test(next?.word ?? '') && !isTagged(next, 'NAME');
  const isVerb =
    isOneOf(previous, BEFORE_VERB) ||
    isOneOf(next, AFTER_VERB) ||
    (isParticiple && !isTagged(afterNext, 'NOUN', 'AUX', 'PUNCT'));
  token.tag = isVerb ? 'AUX' : 'POSSESSIVE';
  if (isVerb) token.lemma = 'be';
}
