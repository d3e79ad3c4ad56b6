import { JOBS, OFFICES } from '../vocabulary/people.ts';
import { BELONGINGS, BUSINESSES, PLACES, SCHOOLS } from '../vocabulary/things.ts';
import { type WordSet, wordSet } from '../vocabulary/word-set.ts';
import {
  BORN_IN,
  FOUNDED,
  LIKES,
  LIVES_IN,
  LOCATED_IN,
  MARRIED_TO,
  MEMBER_OF,
  OWNS,
  REPORTS_TO,
  type Sense,
  STUDIED_AT,
  WORKS_AT,
  WORKS_ON,
} from './frame.ts';

/** A noun that relates whoever it describes to someone or something else: "a nurse at Whitmoor", "Omar's boss". */
export interface NounFrame extends Sense {
  nouns: WordSet;
  /** Prepositions, `owner` for a possessive, or `modifier` for the words before the noun. */
  roles: WordSet;
}

function frame(base: Sense, nouns: WordSet | string, roles: string, more?: Partial<NounFrame>): NounFrame {
  return { ...base, nouns: typeof nouns === 'string' ? wordSet(nouns) : nouns, roles: wordSet(roles), ...more };
}

const REVERSED = { reversed: true } as const;

/** For each thing that a noun is tied to, the first frame that fits is taken. */
export const NOUN_FRAMES: readonly NounFrame[] = [
  frame(MARRIED_TO, 'wife husband spouse hubby', 'owner of', REVERSED),
  frame(MARRIED_TO, 'widow widower', 'owner of', { ...REVERSED, ended: true }),
  frame(FOUNDED, 'founder co-founder cofounder', 'of owner at modifier'),
  frame(WORKS_ON, 'lead engineer developer designer manager maintainer contributor', 'on of for to', {
    object: 'evidentProject',
  }),
  frame(REPORTS_TO, 'manager boss supervisor', 'owner', REVERSED),
  frame(REPORTS_TO, 'report', 'owner', { object: 'evidentPerson', subject: 'evidentPerson' }),
  frame(MEMBER_OF, 'member', 'of at in'),
  frame(MEMBER_OF, 'member', 'modifier', { object: 'evidentGroup' }),
  frame(MEMBER_OF, 'part captain treasurer singer drummer guitarist bassist vocalist', 'of in with for', {
    object: 'evidentGroup',
  }),
  frame(STUDIED_AT, 'student undergraduate undergrad freshman sophomore pupil candidate', 'at'),
  frame(STUDIED_AT, 'student senior junior', 'of at modifier', { object: 'evidentSchool' }),
  frame(STUDIED_AT, 'graduate grad alumnus alumna alum', 'of from modifier', { ended: true }),
  frame(STUDIED_AT, 'mater university college school', 'owner', { ...REVERSED, object: 'evidentSchool' }),
  frame(WORKS_AT, JOBS, 'at'),
  frame(WORKS_AT, JOBS, 'for with', { object: 'employer', loose: true }),
  frame(WORKS_AT, OFFICES, 'of owner', { object: 'evidentOrganization', loose: true }),
  frame(WORKS_AT, 'ceo cto cfo coo cio cmo cpo employee', 'of owner modifier', { object: 'employer', loose: true }),
  frame(WORKS_AT, JOBS, 'owner', { object: 'evidentOrganization', loose: true }),
  frame(WORKS_AT, 'employer workplace', 'owner', REVERSED),
  frame(OWNS, 'owner co-owner proprietor', 'of owner'),
  frame(OWNS, 'subsidiary', 'of', REVERSED),
  frame(OWNS, BELONGINGS, 'owner', REVERSED),
  frame(LIVES_IN, 'resident', 'of in modifier'),
  frame(LIVES_IN, 'home', 'owner', { ...REVERSED, loose: true }),
  frame(BORN_IN, 'native', 'of modifier'),
  frame(BORN_IN, 'birthplace', 'owner', REVERSED),
  frame(LIKES, 'fan lover', 'of modifier'),
  frame(LIKES, 'enthusiast buff addict', 'modifier'),
  frame(LIKES, 'favourite favorite fave hobby passion', 'owner', REVERSED),
  frame(LOCATED_IN, new Set([...PLACES, ...BUSINESSES, ...SCHOOLS]), 'in'),
  frame(LOCATED_IN, 'suburb district neighbourhood neighborhood borough capital', 'of'),
];
