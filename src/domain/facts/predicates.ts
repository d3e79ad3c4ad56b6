import type { EntityType } from '../entities/entity.ts';

export interface Predicate {
  name: string;
  definition: string;
  /** A subject has one object at a time, so a new one ends the last. */
  singleValued: boolean;
  symmetric: boolean;
}

export interface BuiltInPredicate extends Predicate {
  /** What its subject and object usually are. */
  subjectType?: EntityType;
  objectType?: EntityType;
  /** For the same object, each ends the other. */
  opposite?: string;
  /** Words of a question that ask for it. */
  cues: string;
}

const PLAIN = { singleValued: false, symmetric: false, subjectType: 'PERSON' } as const;

export const BUILT_IN_PREDICATES: readonly BuiltInPredicate[] = [
  {
    ...PLAIN,
    name: 'works_at',
    definition: 'A person is employed by an organisation. The detail is their job title.',
    singleValued: true,
    objectType: 'ORGANIZATION',
    cues: 'work job employer employed employee company career role hired joined quit',
  },
  {
    ...PLAIN,
    name: 'lives_in',
    definition: 'A person has their home in a place.',
    singleValued: true,
    objectType: 'PLACE',
    cues: 'live home moved reside based city address',
  },
  {
    ...PLAIN,
    name: 'born_in',
    definition: 'A person was born in a place.',
    objectType: 'PLACE',
    cues: 'born birth birthplace hometown',
  },
  {
    ...PLAIN,
    name: 'studied_at',
    definition: 'A person is or was a student at a school or university.',
    objectType: 'ORGANIZATION',
    cues: 'study student school university college degree graduate education',
  },
  {
    ...PLAIN,
    name: 'married_to',
    definition: 'Two people are married to each other.',
    symmetric: true,
    objectType: 'PERSON',
    cues: 'married marriage spouse wife husband wedding divorce',
  },
  {
    ...PLAIN,
    name: 'member_of',
    definition: 'A person belongs to a club, team, band, party or other group that is not their employer.',
    objectType: 'ORGANIZATION',
    cues: 'member belong club team group joined',
  },
  {
    ...PLAIN,
    name: 'works_on',
    definition: 'A person works on a project or a product.',
    objectType: 'PROJECT',
    cues: 'work project building',
  },
  {
    ...PLAIN,
    name: 'reports_to',
    definition: 'A person has another as their manager.',
    objectType: 'PERSON',
    cues: 'report manager boss supervisor',
  },
  {
    ...PLAIN,
    name: 'founded',
    definition: 'Someone started an organisation.',
    objectType: 'ORGANIZATION',
    cues: 'founded founder started established',
  },
  {
    ...PLAIN,
    name: 'located_in',
    definition: 'An organisation, a place or a thing is in a place.',
    subjectType: undefined,
    objectType: 'PLACE',
    cues: 'located location based headquarters office',
  },
  {
    ...PLAIN,
    name: 'owns',
    definition: 'Someone has a thing, an animal or a business as their own.',
    subjectType: undefined,
    cues: 'own owner bought buy sold sell pet',
  },
  {
    ...PLAIN,
    name: 'likes',
    definition: 'A person has a lasting liking for something.',
    opposite: 'dislikes',
    cues: 'like love enjoy favourite favorite prefer hobby fan',
  },
  {
    ...PLAIN,
    name: 'dislikes',
    definition: 'A person has a lasting dislike of something.',
    opposite: 'likes',
    cues: 'dislike hate avoid like',
  },
  {
    ...PLAIN,
    name: 'allergic_to',
    definition: 'Someone has an allergy to something.',
    cues: 'allergic allergy eat',
  },
];

const BY_NAME = new Map(BUILT_IN_PREDICATES.map((predicate) => [predicate.name, predicate]));

export function builtIn(name: string): BuiltInPredicate | undefined {
  return BY_NAME.get(name);
}
