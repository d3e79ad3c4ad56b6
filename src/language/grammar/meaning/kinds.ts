import type { EntityType } from '../../../domain/entities/entity.ts';
import type { Kind } from '../../predicates/frames.ts';
import { PLAYERS, RANKS } from '../../vocabulary/people.ts';
import {
  BELONGINGS,
  BUSINESSES,
  GROUPS,
  ORGANIZATION_WORDS,
  PETS,
  PROJECTS,
  SCHOOLS,
} from '../../vocabulary/things.ts';
import { type WordSet, wordSet } from '../../vocabulary/word-set.ts';
import { KNOWN_TOOLS } from '../words/gazetteer.ts';
import { isInDictionary } from '../words/tagger.ts';
import { headWord, looksPersonal, type Party, type Referent } from './referent.ts';

const FAMOUS_SCHOOLS = wordSet('harvard yale princeton stanford mit caltech ucla nyu eth lse ucl cornell juilliard');

const GENERIC = new Set([...SCHOOLS, ...wordSet('board office department company museum council hospital church')]);
const NOT_NAMES = wordSet('god english spanish french german hr it qa tv');

function is({ mention }: Referent, ...types: EntityType[]): boolean {
  return types.includes(mention.type);
}

function isCalled(referent: Referent, nouns: WordSet): boolean {
  return nouns.has(referent.category ?? '') || nouns.has(headWord(referent));
}

function isSchool(referent: Referent): boolean {
  const { words } = referent;
  return (
    isCalled(referent, SCHOOLS) ||
    (words.length > 1 && words.some((word) => SCHOOLS.has(word))) ||
    FAMOUS_SCHOOLS.has(words[0] ?? '')
  );
}

function isGroup(referent: Referent): boolean {
  // A company may call itself a group too.
  return (
    !is(referent, 'PERSON', 'PLACE') &&
    (isCalled(referent, GROUPS) || referent.words.some((word) => /^(?:fc|sc|afc|cf)$/.test(word))) &&
    headWord(referent) !== 'group'
  );
}

function isEvidentOrganization(referent: Referent): boolean {
  return is(referent, 'ORGANIZATION') || (is(referent, 'UNKNOWN') && isCalled(referent, ORGANIZATION_WORDS));
}

/** A guess from a list yields to the grammar: people do work at Morgan Vale and study at York. */
function mayBe({ mention }: Referent, type: EntityType): boolean {
  return !mention.typeKnown || mention.type === type;
}

const TESTS: Record<Kind, (referent: Referent) => boolean> = {
  anyone: (one) => !is(one, 'EVENT', 'PROJECT', 'PLACE'),
  person: (one) => is(one, 'PERSON', 'UNKNOWN') || (one.words.length === 1 && is(one, 'PLACE') && mayBe(one, 'PERSON')),
  evidentPerson: looksPersonal,
  organization: (one) =>
    !is(one, 'EVENT', 'PROJECT') && !(is(one, 'PERSON') && (one.words.length === 1 || one.mention.typeKnown)),
  evidentOrganization: (one) => isEvidentOrganization(one) && !isGroup(one),
  // One is "at" a shop or a hospital for other reasons than work.
  firm: (one) => is(one, 'ORGANIZATION') && ORGANIZATION_WORDS.has(headWord(one)) && !BUSINESSES.has(headWord(one)),
  employer: (one) => is(one, 'ORGANIZATION', 'UNKNOWN') && !isGroup(one),
  group: (one) => is(one, 'ORGANIZATION', 'UNKNOWN'),
  evidentGroup: isGroup,
  school: (one) => !is(one, 'EVENT', 'PROJECT', 'THING'),
  evidentSchool: isSchool,
  place: (one) => is(one, 'PLACE', 'UNKNOWN') || (is(one, 'PERSON') && mayBe(one, 'PLACE') && one.words.length > 1),
  evidentSite: (one) => is(one, 'PLACE', 'ORGANIZATION'),
  player: (one) => PLAYERS.has(one.category ?? ''),
  site: (one) => is(one, 'PLACE', 'ORGANIZATION', 'UNKNOWN'),
  project: (one) => !is(one, 'PERSON', 'PLACE', 'EVENT'),
  evidentProject: (one) => is(one, 'PROJECT') || (is(one, 'UNKNOWN') && isCalled(one, PROJECTS)),
  venture: (one) => !is(one, 'EVENT') && !(is(one, 'PERSON') && one.mention.typeKnown),
  possession: (one) => !is(one, 'EVENT', 'PLACE', 'PERSON'),
  belonging: (one) => isCalled(one, BELONGINGS),
  pet: (one) => isCalled(one, PETS),
  taste: (one) => !is(one, 'PERSON') || one.words.length > 1,
  pastime: (one) => one.words.length === 1 && one.words[0]?.endsWith('ing') === true && isInDictionary(one.words[0]),
  allergen: (one) => !is(one, 'PERSON', 'PLACE', 'ORGANIZATION', 'EVENT'),
};

export function fits(party: Party, kind: Kind): boolean {
  if (party === 'SPEAKER') return kind === 'anyone' || kind === 'person' || kind === 'evidentPerson';
  const name = party.words.join(' ');
  if (kind !== 'taste' && NOT_NAMES.has(name)) return false;
  if (kind === 'person' && RANKS.has(party.words[0] ?? '') && (party.words[1] ?? 'of') === 'of') return false;
  // "the University" is short for a name that isn't here.
  if (party.words.length === 1 && GENERIC.has(name) && party.mention.name !== name) return false;
  if (kind === 'place' && (KNOWN_TOOLS.has(name) || /['’]s$/.test(name))) return false;
  return TESTS[kind](party);
}
