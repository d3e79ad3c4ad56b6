import { FAVOURITES, PETS, PLACES } from '../../vocabulary/things.ts';
import { wordSet } from '../../vocabulary/word-set.ts';
import type { Noun } from '../syntax/phrase.ts';
import type { Ledger } from './ledger.ts';
import { genderOf, typeOfNoun } from './referent.ts';
import { isWords, type Side } from './sides.ts';

/** Said of people and of companies alike. */
const AMBIGUOUS = wordSet(
  'client customer partner parent producer developer operator contractor community head lead player',
);

/** Notes what kind of thing a description makes of someone, and gives whoever that is. */
export function categorise(side: Side, { category, words }: Noun, { discourse }: Ledger): Side {
  const type = typeOfNoun(category?.lemma);
  if (!category || !type) return side;
  const [party, ...others] = isWords(side) ? discourse.partiesOf(side) : [side];
  if (!party || party === 'SPEAKER' || others.length > 0) return side;
  if (party.isNotable && type !== 'PERSON') return side;
  // "Aurel is a tractor" is only a traits of speaking.
  const isLiteral = type === 'PERSON' || PETS.has(category.lemma) || PLACES.has(category.lemma);
  if (!isLiteral && party.mention.type !== type && party.mention.typeKnown) return side;

  const isKnown =
    type !== 'PROJECT' &&
    type !== 'EVENT' &&
    !AMBIGUOUS.has(category.lemma) &&
    !words.some(({ word }) => FAVOURITES.has(word));
  const referent = discourse.cast.settle(party, type, isKnown);
  referent.category = category.lemma;
  referent.gender ??= genderOf(category.lemma);
  return referent;
}

/** A plural name after "the" is mostly that of a team or a band: "the Hull Pirates". */
export function noteTeam({ name, determiner }: Noun, { discourse }: Ledger): void {
  if (determiner !== 'the' || !name || !/ \S+[^s']s$/.test(name.text)) return;
  const referent = discourse.cast.named(name);
  if (referent.mention.type === 'UNKNOWN' && !name.word.includes(' of ')) referent.category ??= 'team';
}
