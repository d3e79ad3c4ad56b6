import { JOBS, OFFICES } from '../vocabulary/people.ts';
import { BELONGINGS, BUSINESSES, PLACES, SCHOOLS } from '../vocabulary/things.ts';
import { type WordSet, wordSet } from '../vocabulary/word-set.ts';
import { type PredicateName, type Sense, senseOf } from './frame.ts';

/** A noun that relates whoever it describes to someone or something else: "a vet at Tarn", "Aurel's boss". */
export interface NounFrame extends Sense {
  nouns: WordSet;
  /** Prepositions, `owner` for a possessive, or `modifier` for the words before the noun. */
  roles: WordSet;
}

function frame(predicate: PredicateName, nouns: WordSet | string, roles: string, more?: Partial<NounFrame>): NounFrame {
  return {
    ...senseOf(predicate),
    nouns: typeof nouns === 'string' ? wordSet(nouns) : nouns,
    roles: wordSet(roles),
    ...more,
  };
}

const REVERSED = { reversed: true } as const;

/** For each thing that a noun is tied to, the first frame that fits is taken. */
export const NOUN_FRAMES: readonly NounFrame[] = [
  frame('married_to', 'wife husband spouse hubby', 'owner of', REVERSED),
  frame('married_to', 'widow widower', 'owner of', { ...REVERSED, ended: true }),
  frame('founded', 'founder co-founder cofounder', 'of owner at modifier'),
  frame('works_on', 'lead engineer developer designer manager maintainer contributor', 'on of for to', {
    object: 'evidentProject',
  }),
  frame('reports_to', 'manager boss supervisor', 'owner', REVERSED),
  frame('reports_to', 'report', 'owner', { object: 'evidentPerson', subject: 'evidentPerson' }),
  frame('member_of', 'member', 'of at in'),
  frame('member_of', 'member', 'modifier', { object: 'evidentGroup' }),
  frame('member_of', 'part captain treasurer singer drummer guitarist bassist vocalist', 'of in with for', {
    object: 'evidentGroup',
  }),
  frame('studied_at', 'student undergraduate undergrad freshman sophomore pupil candidate', 'at'),
  frame('studied_at', 'student senior junior', 'of at modifier', { object: 'evidentSchool' }),
  frame('studied_at', 'graduate grad alumnus alumna alum', 'of from modifier', { ended: true }),
  frame('studied_at', 'mater university college school', 'owner', { ...REVERSED, object: 'evidentSchool' }),
  frame('works_at', JOBS, 'at'),
  frame('works_at', JOBS, 'for with', { object: 'employer', loose: true }),
  frame('works_at', OFFICES, 'of owner', { object: 'evidentOrganization', loose: true }),
  frame('works_at', 'ceo cto cfo coo cio cmo cpo employee', 'of owner modifier', { object: 'employer', loose: true }),
  frame('works_at', JOBS, 'owner', { object: 'evidentOrganization', loose: true }),
  frame('works_at', 'employer workplace', 'owner', REVERSED),
  frame('owns', 'owner co-owner proprietor', 'of owner'),
  frame('owns', 'subsidiary', 'of', REVERSED),
  frame('owns', BELONGINGS, 'owner', REVERSED),
  frame('lives_in', 'resident', 'of in modifier'),
  frame('lives_in', 'home', 'owner', { ...REVERSED, loose: true }),
  frame('born_in', 'native', 'of modifier'),
  frame('born_in', 'birthplace', 'owner', REVERSED),
  frame('likes', 'fan lover', 'of modifier'),
  frame('likes', 'enthusiast buff addict', 'modifier'),
  frame('likes', 'favourite favorite fave hobby passion', 'owner', REVERSED),
  frame('located_in', new Set([...PLACES, ...BUSINESSES, ...SCHOOLS]), 'in'),
  frame('located_in', 'suburb district neighbourhood neighborhood borough capital', 'of'),
];
