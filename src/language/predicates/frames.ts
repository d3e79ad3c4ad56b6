import { type WordSet, wordSet } from '../vocabulary/word-set.ts';

/** What a subject or an object has to be. `meaning/kinds.ts` has the test for each. */
export type Kind =
  | 'anyone'
  | 'person'
  | 'evidentPerson'
  | 'organization'
  | 'evidentOrganization'
  | 'firm'
  | 'employer'
  | 'group'
  | 'evidentGroup'
  | 'school'
  | 'evidentSchool'
  | 'place'
  | 'site'
  | 'evidentSite'
  | 'player'
  | 'project'
  | 'evidentProject'
  | 'venture'
  | 'possession'
  | 'belonging'
  | 'pet'
  | 'taste'
  | 'pastime'
  | 'allergen';

export type Phase = 'begin' | 'hold' | 'end';

/** The fact that a frame gives. Its two kinds are those of the fact's subject and object. */
export interface Sense {
  predicate: string;
  subject: Kind;
  object: Kind;
  /** The words name the fact's object first: "Varnholt hired Odile". */
  reversed?: boolean;
  /** The words are too loose to settle the types of the two. */
  loose?: boolean;
  /** People say this of software and gyms too, so the object must be known for a place or an employer. */
  ambiguous?: boolean;
  /** The words themselves say that it is over: "a graduate of". */
  ended?: boolean;
}

interface Conditions {
  /** The verb has a direct object with one of these nouns: "got a job at". Or any or none; or a name; or none or a
   * bare noun, as a subject of study is. Left out, it must have none. */
  through?: WordSet | 'any' | 'name' | 'subject';
  /** Something else that the clause must have. `meaning/conditions.ts` has the test for each. */
  needs?: 'duration' | 'years' | 'year' | 'now' | 'title' | 'board' | 'noTitle';
  /** The subject is one of these nouns, and the fact is about its owner: "Varnholt's office is in". */
  owned?: WordSet;
  /** The verb has two subjects, and they are the two sides of the fact. */
  mutual?: boolean;
  /** It never competes with another of its kind. */
  also?: boolean;
}

export interface VerbFrame extends Sense, Conditions {
  phase: Phase;
  keys: WordSet;
  /** Prepositions, or `object`. */
  roles: WordSet;
}

/** A noun that relates whoever it describes to someone or something else: "a vet at Tarn", "Aurel's boss". */
export interface NounFrame extends Sense {
  nouns: WordSet;
  /** Prepositions, `owner` for a possessive, or `modifier` for the words before the noun. */
  roles: WordSet;
}

/** A frame as a predicate's file gives it. The predicate supplies its name, and the kinds that are left out. */
export type Partly<Frame extends Sense> = Omit<Frame, keyof Sense> & Partial<Sense>;

/** `keys` and `roles` are lists of words, as `wordSet` takes them. */
export function verb(phase: Phase, keys: string, roles: string, more?: Partial<Sense> & Conditions): Partly<VerbFrame> {
  return { phase, keys: wordSet(keys), roles: wordSet(roles), ...more };
}

export function noun(nouns: WordSet | string, roles: string, more?: Partial<Sense>): Partly<NounFrame> {
  return { nouns: typeof nouns === 'string' ? wordSet(nouns) : nouns, roles: wordSet(roles), ...more };
}

export const EMPLOYER = { object: 'employer', loose: true } as const;
export const COMPANY = { object: 'evidentOrganization' } as const;
export const CLUB = { object: 'evidentGroup' } as const;
export const REVERSED = { reversed: true } as const;
