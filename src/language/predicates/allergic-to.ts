import { wordSet } from '../vocabulary/word-set.ts';
import { verb } from './frames.ts';
import type { BuiltInPredicate } from './predicate.ts';

export const allergicTo: BuiltInPredicate = {
  name: 'allergic_to',
  definition: 'Someone has an allergy to something.',
  singleValued: false,
  symmetric: false,
  subjectType: 'PERSON',
  cues: 'allergic allergy eat',
  importance: 10,
  section: 'Preferences',
  wording: { present: 'is allergic to', past: 'was allergic to', question: 'What is _ allergic to?' },
  kinds: ['anyone', 'allergen'],
  verbs: [
    verb('hold', 'be_allergic', 'to'),
    verb('hold', 'have', 'to', { through: wordSet('allergy') }),
    verb('begin', 'develop', 'to', { through: wordSet('allergy') }),
  ],
  patterns: {
    states: `(?:allergic(?: reaction)?|allergy) to O|O allergy|O gives? S (?:hives|a rash)`,
    leaves: '(?:outgrew|outgrown|grew out of) \\w+ (?:allergy to O|O allergy)',
    past: 'was|were',
    elsewhere: /al+[eé]rg|аллерг|过敏|アレルギー|알레르기/u,
  },
};
