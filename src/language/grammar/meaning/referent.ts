import type { EntityType } from '../../../domain/entities/entity.ts';
import type { Mention } from '../../../domain/facts/reading.ts';
import { FEMALE_NOUNS, HONORIFICS, MALE_NOUNS, PERSON_NOUNS } from '../../vocabulary/people.ts';
import {
  BELONGINGS,
  BUSINESSES,
  EVENTS,
  GROUPS,
  ORGANIZATION_WORDS,
  PLACES,
  PROJECTS,
  SCHOOLS,
} from '../../vocabulary/things.ts';
import { type WordSet, wordSet } from '../../vocabulary/word-set.ts';
import { GIVEN_NAMES, KNOWN_COMPANIES, KNOWN_PLACES, KNOWN_TOOLS } from '../words/gazetteer.ts';
import { isInDictionary } from '../words/tagger.ts';

export type Gender = 'female' | 'male';

/** A mention, with what is only needed while reading. */
export interface Referent {
  mention: Mention;
  /** Of the name, in lower case. */
  words: string[];
  /** The common noun that it was last called by. */
  category?: string;
  gender?: Gender;
  /** Written about as in a reference work: with dates of life, or by surname. */
  isNotable?: boolean;
}

export type Party = Referent | 'SPEAKER';

const PAPERWORK = wordSet(`note notes meeting sync review plan plans interview feedback onboarding update report roadmap
  agenda minutes summary profile birthday visit trip catch-up intro draft ideas list log journal diary`);
const WORKS = wordSet('film movie album song single novel book series show game opera poem painting ship species');
const TYPES_OF_NOUNS: [WordSet, EntityType][] = [
  [PERSON_NOUNS, 'PERSON'],
  [new Set([...BUSINESSES, ...SCHOOLS, ...GROUPS]), 'ORGANIZATION'],
  [PLACES, 'PLACE'],
  [new Set([...BELONGINGS, ...WORKS]), 'THING'],
  [PROJECTS, 'PROJECT'],
  [EVENTS, 'EVENT'],
];

export function wordsOf(name: string): string[] {
  return name.toLowerCase().replaceAll('.', '').split(/\s+/);
}

export function newReferent(name: string, type?: EntityType): Referent {
  const words = wordsOf(name);
  const mention = {
    name,
    type: type ?? guessType(words, isShapedLikePerson(name)),
    typeKnown: false,
    aliases: [],
    shortNames: [],
  };
  return { mention, words, gender: HONORIFICS.has(words[0] ?? '') ? genderOf(words[0]) : undefined };
}

export function typeOfNoun(noun: string | undefined): EntityType | undefined {
  return TYPES_OF_NOUNS.find(([nouns]) => nouns.has(noun ?? ''))?.[1];
}

export function genderOf(noun: string | undefined): Gender | undefined {
  if (FEMALE_NOUNS.has(noun ?? '')) return 'female';
  return MALE_NOUNS.has(noun ?? '') ? 'male' : undefined;
}

/** The word that says what a name is of: the last, or the one before "of". */
export function headWord({ words }: Pick<Referent, 'words'>): string {
  const link = words.findIndex((word) => word === 'of' || word === 'for');
  return (link > 0 ? words[link - 1] : words.findLast((word) => !/^\d/.test(word))) ?? '';
}

function guessType(words: string[], mayBePerson: boolean): EntityType {
  const [name, first, head] = [words.join(' '), words[0] ?? '', headWord({ words })];
  if (GIVEN_NAMES.has(name)) return 'PERSON';
  if (KNOWN_PLACES.has(name)) return 'PLACE';
  if (KNOWN_COMPANIES.has(name)) return 'ORGANIZATION';
  if (KNOWN_TOOLS.has(name)) return 'THING';
  if (words.length === 1) return 'UNKNOWN';
  if (first === 'project' || head === 'project') return 'PROJECT';
  if (SCHOOLS.has(head) || SCHOOLS.has(first) || GROUPS.has(head) || ORGANIZATION_WORDS.has(head))
    return 'ORGANIZATION';
  if (EVENTS.has(head) && head !== 'day') return 'EVENT';
  if (mayBePerson && (GIVEN_NAMES.has(first) || HONORIFICS.has(first))) return 'PERSON';
  if (PLACES.has(head) || /^(?:lake|mount|port|san|new|north|south|east|west)$/.test(first)) return 'PLACE';
  return EVENTS.has(head) ? 'EVENT' : 'UNKNOWN';
}

/** Known or guessed to be a person, or with a name like one: a few words, not all of them ordinary. */
export function looksPersonal({ mention, words }: Referent): boolean {
  if (mention.type !== 'UNKNOWN') return mention.type === 'PERSON';
  return words.length >= 2 && isShapedLikePerson(mention.name) && !isInDictionary(words[0] ?? '');
}

/** "Ada Vale", and not "Ada and Aurel", "Ada's plans" or "Ada Onboarding Notes". */
function isShapedLikePerson(name: string): boolean {
  const parts = name.split(/\s+/);
  const ordinary = parts
    .slice(1)
    .filter(
      (part) =>
        part.length > 2 &&
        isInDictionary(part.toLowerCase()) &&
        !GIVEN_NAMES.has(part.toLowerCase()) &&
        !/^(?:van|von|der|den|bin)$/i.test(part),
    );
  const isPlain = parts.every((part) => /^[\p{L}\p{M}.'’-]+$/u.test(part) && !/['’]s$/.test(part));
  const isSurname = (part: string): boolean => /^\p{Lu}/u.test(part) && !PAPERWORK.has(part.toLowerCase());
  const hasStrayWord = /^\p{Lu}/u.test(name) && parts.some((part) => /^\p{Ll}{6}/u.test(part));
  return (
    isPlain &&
    !hasStrayWord &&
    parts.length <= 6 &&
    !parts.includes('of') &&
    ordinary.length <= 2 &&
    ordinary.every(isSurname)
  );
}
