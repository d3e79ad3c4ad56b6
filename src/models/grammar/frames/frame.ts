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
  /** The words name the fact's object first: "Norrow hired Selin". */
  reversed?: boolean;
  /** The words are too loose to settle the types of the two. */
  loose?: boolean;
  /** The words themselves say that it is over: "a graduate of". */
  ended?: boolean;
}

function sense(predicate: string, subject: Kind, object: Kind): Sense {
  return { predicate, subject, object };
}

export const WORKS_AT: Sense = sense('works_at', 'person', 'organization');
export const LIVES_IN: Sense = sense('lives_in', 'person', 'place');
export const BORN_IN: Sense = sense('born_in', 'person', 'place');
export const STUDIED_AT: Sense = sense('studied_at', 'person', 'school');
export const MARRIED_TO: Sense = sense('married_to', 'person', 'person');
export const MEMBER_OF: Sense = sense('member_of', 'person', 'group');
export const WORKS_ON: Sense = sense('works_on', 'person', 'project');
export const REPORTS_TO: Sense = sense('reports_to', 'person', 'person');
export const FOUNDED: Sense = sense('founded', 'anyone', 'venture');
export const LOCATED_IN: Sense = sense('located_in', 'site', 'place');
export const OWNS: Sense = sense('owns', 'anyone', 'possession');
export const LIKES: Sense = sense('likes', 'person', 'taste');
export const DISLIKES: Sense = sense('dislikes', 'person', 'taste');
export const ALLERGIC_TO: Sense = sense('allergic_to', 'anyone', 'allergen');
