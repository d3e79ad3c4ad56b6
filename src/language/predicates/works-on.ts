import { noun, verb } from './frames.ts';
import { AS_ROLE, IS_NAMED, OWN } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

export const worksOn: BuiltInPredicate = {
  name: 'works_on',
  definition: 'A person works on a project or a product.',
  singleValued: false,
  symmetric: false,
  subjectType: 'PERSON',
  objectType: 'PROJECT',
  cues: 'work project building',
  section: 'Work',
  wording: { present: 'works on', past: 'worked on', question: 'What does _ work on?' },
  kinds: ['person', 'project'],
  verbs: [
    verb('hold', 'work collaborate', 'on'),
    verb('hold', 'contribute be_assigned be_staffed be be_involved', 'to on in', {
      object: 'evidentProject',
    }),
    verb('hold', 'lead run manage head_up head build develop maintain', 'object', {
      object: 'evidentProject',
    }),
    verb('begin', 'join take_over', 'object', { object: 'evidentProject' }),
    verb('begin', 'move switch start', 'to onto on', { object: 'evidentProject' }),
    verb('end', 'leave quit roll_off', 'object', { object: 'evidentProject' }),
  ],
  nouns: [
    noun('lead engineer developer designer manager maintainer contributor', 'on of for to', {
      object: 'evidentProject',
    }),
  ],
  patterns: {
    states: `(?:work(?:s|ed|ing)? ${AS_ROLE}on|(?:contribut\\w+|assigned) to|in charge of|(?:build|develop|lead|maintain)(?:s|ing)?|led) O
      |${OWN}project${IS_NAMED}`,
    leaves: '(?:finished|handed over) O',
    past: 'worked|led|was|were',
  },
};
