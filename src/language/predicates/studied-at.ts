import { DEGREES } from '../vocabulary/people.ts';
import { noun, REVERSED, verb } from './frames.ts';
import { SOME, WAS } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

const SCHOOL = { object: 'evidentSchool' } as const;

export const studiedAt: BuiltInPredicate = {
  name: 'studied_at',
  definition: 'A person is or was a student at a school or university.',
  singleValued: false,
  symmetric: false,
  subjectType: 'PERSON',
  objectType: 'ORGANIZATION',
  cues: 'study student school university college degree graduate education',
  section: 'Work',
  wording: { present: 'studied at', past: 'studied at', question: 'Where did _ study?' },
  kinds: ['person', 'school'],
  verbs: [
    verb('begin', 'start begin', 'at', { through: DEGREES }),
    verb('begin', 'start begin', 'at', { ...SCHOOL, needs: 'noTitle' }),
    verb('hold', 'study read major train', 'at', { through: 'any', ...SCHOOL }),
    verb('hold', 'study major be_educated be_enrolled', 'at', { through: 'subject' }),
    verb('hold', 'study be_educated be_enrolled', 'in', SCHOOL),
    verb('hold', 'attend', 'object', SCHOOL),
    verb('hold', 'go', 'to', SCHOOL),
    verb('hold', 'do pursue take continue', 'at from', { through: DEGREES }),
    verb('hold', 'have hold', 'from', { through: DEGREES, ended: true }),
    verb('begin', 'enrol enroll matriculate transfer', 'at in to', SCHOOL),
    verb('begin', 'enrol enroll matriculate', 'at'),
    verb('begin', 'enter', 'object', SCHOOL),
    verb('end', 'graduate be_graduated drop_out', 'from of at object', { through: 'any' }),
    verb('end', 'earn receive get obtain complete finish gain be_awarded', 'from at', {
      through: DEGREES,
    }),
  ],
  nouns: [
    noun('student undergraduate undergrad freshman sophomore pupil candidate', 'at'),
    noun('student senior junior', 'of at modifier', { object: 'evidentSchool' }),
    noun('graduate grad alumnus alumna alum', 'of from modifier', { ended: true }),
    noun('mater university college school', 'owner', { ...REVERSED, object: 'evidentSchool' }),
  ],
  patterns: {
    states: `(?:stud(?:y|ies|ied|ying|ent)|\\w*graduate|degree|enrol\\w+|phd|doctorate|master's|diploma|educated|pupil) ${SOME}(?:at|from) O
      |attend(?:s|ed|ing)? O|alumn\\w+ of O`,
    leaves: `graduated ${SOME}from O|dropped out of O`,
    past: `studied|attended|earned|got|did|${WAS}`,
    elsewhere: /[eé]tudi|estud|studi|учи[лт]|就读|毕业|卒業|졸업/u,
  },
};
