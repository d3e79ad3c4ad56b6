import type { EntityType } from '../../../domain/entities/entity.ts';
import type { Kind } from '../../predicates/frames.ts';
import type { Noun } from '../syntax/phrase.ts';
import { KNOWN_COMPANIES } from '../words/gazetteer.ts';
import { isInDictionary } from '../words/tagger.ts';
import { commonName } from './common-nouns.ts';
import type { Discourse } from './discourse.ts';
import { fits } from './kinds.ts';
import { type Party, typeOfNoun } from './referent.ts';

/** One side of a fact: words that have yet to be resolved, or whom they stand for. */
export type Side = Noun | Party;

const OWNABLE = /^(?:possession|belonging)$/;

export function isWords(side: Side): side is Noun {
  return side !== 'SPEAKER' && 'kind' in side;
}

/** Whom a side stands for, as far as they are of this kind. */
export function fitting(discourse: Discourse, side: Side, kind: Kind): Party[] {
  if (!isWords(side)) return fits(side, kind) ? [side] : [];
  if (isBeside(side, kind)) return [];
  const parties = discourse.partiesOf(side);
  if (parties.length > 0)
    return parties.filter((party) => fits(party, kind) || (isProduct(side) && OWNABLE.test(kind)));
  const name = commonName(side, kind);
  return name ? [discourse.cast.common(name, typeOfKind(kind))] : [];
}

/** "a Varnholt" is a thing that Varnholt made. */
function isProduct({ determiner, name, words }: Noun): boolean {
  return (
    /^an?$/.test(determiner ?? '') &&
    name !== undefined &&
    isBrand(name.word) &&
    words.every(({ tag }) => tag !== 'NOUN')
  );
}

function isBrand(name: string): boolean {
  const words = name.split(/[ -]/);
  return name.length > 2 && (words.length === 1 || KNOWN_COMPANIES.has(words[0] ?? '') || !words.every(isInDictionary));
}

/** Whether the phrase is about something other than whom it names or points to. */
function isBeside(noun: Noun, kind: Kind): boolean {
  const { head, name, category, owner } = noun;
  if (head.tag === 'PRON') return /^(?:taste|allergen|project|belonging)$/.test(kind);
  if (!name) return false;
  if (kind === 'taste') return owner !== undefined && owner.head.tag !== 'NAME';
  if (category?.word.endsWith('ing') && typeOfNoun(category.lemma) === undefined) return true;
  return isProduct(noun) && !OWNABLE.test(kind);
}

function typeOfKind(kind: Kind): EntityType {
  if (kind === 'group' || kind === 'evidentGroup') return 'ORGANIZATION';
  if (kind === 'project' || kind === 'evidentProject') return 'PROJECT';
  return kind === 'taste' || kind === 'pastime' ? 'CONCEPT' : 'THING';
}
