import { ORGANIZATION_WORDS, PLACES } from '../../vocabulary/things.ts';
import { isCity, isTown } from '../words/cities.ts';
import { GIVEN_NAMES, KNOWN_PLACES } from '../words/gazetteer.ts';
import { isInDictionary } from '../words/tagger.ts';
import { headWord, type Referent } from './referent.ts';

const PRODUCT = /\p{Lu}{3}|\d/u;

function isPlace(one: Referent): boolean {
  const { mention, words, category = '' } = one;
  if (mention.typeKnown) return mention.type === 'PLACE';
  const isCalledOne = PLACES.has(category) || (words.length > 1 && PLACES.has(headWord(one)));
  return isCalledOne || KNOWN_PLACES.has(words.join(' '));
}

/** A team moves to products, and "Aurora" and "Vite" are towns too. So each doubt asks for a larger place. */
function isOnTheMap({ mention, words }: Referent, mayBeATeam: boolean): boolean {
  const name = words.join(' ');
  const isAWord = isInDictionary(name) || GIVEN_NAMES.has(name);
  if (mention.typeKnown || (isAWord && mayBeATeam)) return false;
  return isAWord || mayBeATeam ? isCity(mention.name) : isTown(mention.name);
}

/** A famous name is no evidence: far more people join or leave such a firm as customers. */
function isFirm(one: Referent): boolean {
  const { mention, words, category = '' } = one;
  if (mention.typeKnown) return mention.type === 'ORGANIZATION';
  return ORGANIZATION_WORDS.has(category) || (words.length > 1 && ORGANIZATION_WORDS.has(headWord(one)));
}

/** Whether more than the verb shows a home or an employer. `others` are the names at the other end of a move. */
export function isEvident(predicate: string, object: Referent, others: Referent[], mayBeATeam: boolean): boolean {
  const ends = [object, ...others];
  if (predicate === 'works_at') return ends.some(isFirm);
  // "from Rails to Phoenix", "from RDS"
  const isNoPlace = (end: Referent): boolean =>
    !isPlace(end) &&
    !isCity(end.mention.name) &&
    (isInDictionary(end.words.join(' ')) || PRODUCT.test(end.mention.name));
  const isEnough = (end: Referent): boolean => isPlace(end) || isOnTheMap(end, mayBeATeam || others.length > 0);
  return (ends.some(isEnough) || ends.every((end) => isOnTheMap(end, mayBeATeam))) && !ends.some(isNoPlace);
}
