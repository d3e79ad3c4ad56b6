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
  predicate: PredicateName;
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

/** The kinds of subject and object that each predicate takes, unless a frame asks for more. */
const USUAL_KINDS = {
  works_at: ['person', 'organization'],
  lives_in: ['person', 'place'],
  born_in: ['person', 'place'],
  studied_at: ['person', 'school'],
  married_to: ['person', 'person'],
  member_of: ['person', 'group'],
  works_on: ['person', 'project'],
  reports_to: ['person', 'person'],
  founded: ['anyone', 'venture'],
  located_in: ['site', 'place'],
  owns: ['anyone', 'possession'],
  likes: ['person', 'taste'],
  dislikes: ['person', 'taste'],
  allergic_to: ['anyone', 'allergen'],
} as const satisfies Record<string, [Kind, Kind]>;

export type PredicateName = keyof typeof USUAL_KINDS;

export function senseOf(predicate: PredicateName, more?: Partial<Sense>): Sense {
  const [subject, object] = USUAL_KINDS[predicate];
  return { predicate, subject, object, ...more };
}
