import type { PredicateName } from '../frames/frame.ts';
import { isCity, isTown } from '../vocabulary/cities.ts';
import { GIVEN_NAMES, KNOWN_PLACES } from '../vocabulary/gazetteer.ts';
import { ORGANIZATION_WORDS, PLACES } from '../vocabulary/things.ts';
import { isInDictionary } from '../words/tagger.ts';
import { headWord, type Referent } from './referent.ts';

function isPlace(one: Referent): boolean {
  const { mention, words, category = '' } = one;
  if (mention.typeKnown) return mention.type === 'PLACE';
  const isCalledOne = PLACES.has(category) || (words.length > 1 && PLACES.has(headWord(one)));
  return isCalledOne || KNOWN_PLACES.has(words.join(' ')) || isCity(mention.name);
}

function isOnlyATown({ mention, words }: Referent): boolean {
  const name = words.join(' ');
  return !mention.typeKnown && isTown(mention.name) && !isInDictionary(name) && !GIVEN_NAMES.has(name);
}

/** A famous name is no evidence: far more people join or leave such a firm as customers. */
function isFirm(one: Referent): boolean {
  const { mention, words, category = '' } = one;
  if (mention.typeKnown) return mention.type === 'ORGANIZATION';
  return ORGANIZATION_WORDS.has(category) || (words.length > 1 && ORGANIZATION_WORDS.has(headWord(one)));
}

/** Whether more than the verb shows a home or an employer. `others` are the names at the other end of a move. */
export function isEvident(
  predicate: PredicateName,
  object: Referent,
  others: Referent[],
  mayBeATeam: boolean,
): boolean {
  const ends = [object, ...others];
  if (predicate === 'works_at') return ends.some(isFirm);
  // "We moved to Vite" is also about a town in India.
  if (!mayBeATeam && ends.every(isOnlyATown)) return true;
  // "from Rails to Phoenix"
  const isNoPlace = (end: Referent): boolean => !isPlace(end) && isInDictionary(end.words.join(' '));
  return ends.some(isPlace) && !ends.some(isNoPlace);
}
