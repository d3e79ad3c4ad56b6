import { PETS, PLACING } from '../../vocabulary/things.ts';
import type { Sentence } from '../syntax/parse.ts';
import { isKind, type Noun, nounAt, type Phrase, wordOf } from '../syntax/phrase.ts';
import { isInDictionary } from '../words/tagger.ts';
import { type Gender, genderOf, type Referent, typeOfNoun } from './referent.ts';

export const GENDERS: ReadonlyMap<string, Gender> = new Map(
  Object.entries({ he: 'male', him: 'male', his: 'male', she: 'female', her: 'female' } as const),
);

/** Something that a pronoun could point back to. With no referent it has no name, and can only be in the way. */
export interface Antecedent {
  noun: Noun;
  referent?: Referent;
  isSubject: boolean;
}

/** The one referent that they all have, if they do. */
export function only(antecedents: Antecedent[]): Referent | undefined {
  const referent = antecedents[0]?.referent;
  return antecedents.every((antecedent) => antecedent.referent === referent) ? referent : undefined;
}

export function couldBe({ noun, referent }: Antecedent, gender: Gender): boolean {
  const { category, governor = '', head } = noun;
  if ((referent?.gender ?? GENDERS.get(head.word) ?? genderOf(category?.lemma) ?? gender) !== gender) return false;
  if (governor === 'as') return false;
  if (!referent)
    return (
      GENDERS.has(head.word) ||
      ((typeOfNoun(category?.lemma) === 'PERSON' || PETS.has(head.word)) && head.word === head.lemma)
    );
  const { type } = referent.mention;
  if (type !== 'UNKNOWN') return type === 'PERSON';
  return !PLACING.has(governor) && !(governor === 'of' && referent.words.every(isInDictionary));
}

/** "Thanks, Ida!" speaks to her, and not of her. */
export function isAddressed(phrases: Phrase[], at: number): boolean {
  return (at === 0 || isKind(phrases[at - 1], 'comma', 'adverb')) && !isKind(phrases[at + 1], 'preposition');
}

/** "a vet" in "Jorun is a vet" is no second person. */
export function isPredicated({ phrases }: Sentence, at: number): boolean {
  const previous = phrases[at - 1];
  return previous?.kind === 'verb' && (previous.key === 'be' || previous.key === 'become');
}

/** Whose wife she is in "Aurel and his wife": the name before, unless that is only the end of a title. */
export function partnerBefore(phrases: Phrase[], at: number): Noun | 'unclear' | undefined {
  const and = wordOf(phrases[at - 1]) === 'and' ? at - 1 : -1;
  let start = isKind(phrases[and - 1], 'comma') ? and - 2 : and - 1;
  if (!nounAt(phrases, start)?.name || !GENDERS.has(nounAt(phrases, at)?.owner?.head.word ?? '')) return undefined;
  if (nounAt(phrases, start)?.governor === 'of' && nounAt(phrases, start - 2)?.name) start -= 2;
  const isTitle = start < and - 1 && isKind(phrases[and - 1], 'comma');
  return isTitle || (isKind(phrases[start - 1], 'comma') && nounAt(phrases, start - 2)?.name)
    ? 'unclear'
    : nounAt(phrases, start);
}
