import { noun, REVERSED, verb } from './frames.ts';
import { IS_NAMED, OWN, SOME } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

export const bornIn: BuiltInPredicate = {
  name: 'born_in',
  definition: 'A person was born in a place.',
  singleValued: false,
  symmetric: false,
  subjectType: 'PERSON',
  objectType: 'PLACE',
  cues: 'born birth birthplace hometown',
  importance: 7,
  section: 'Places',
  wording: { present: 'was born in', past: 'was born in', question: 'Where was _ born?' },
  kinds: ['person', 'place'],
  verbs: [verb('begin', 'be_born', 'in at')],
  nouns: [noun('native', 'of modifier'), noun('birthplace', 'owner', REVERSED)],
  patterns: {
    states: `born ${SOME}in O|native of O|${OWN}birthplace${IS_NAMED}`,
    elsewhere: / née? |naci[dó]|nasc| nat[oa] |geboren|född|urodz|родил|出生|生まれ|태어/u,
  },
};
