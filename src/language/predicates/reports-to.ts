import { noun, REVERSED, verb } from './frames.ts';
import { IS_NAMED, OWN } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

export const reportsTo: BuiltInPredicate = {
  name: 'reports_to',
  definition: 'A person has another as their manager.',
  singleValued: false,
  symmetric: false,
  subjectType: 'PERSON',
  objectType: 'PERSON',
  cues: 'report manager boss supervisor',
  section: 'Work',
  wording: { present: 'reports to', past: 'reported to', question: 'Who does _ report to?' },
  kinds: ['person', 'person'],
  verbs: [
    verb('hold', 'report answer', 'to into'),
    verb('hold', 'work', 'under'),
    verb('hold', 'be_managed be_supervised', 'by'),
    verb('hold', 'manage supervise line-manage', 'object', { ...REVERSED, loose: true }),
  ],
  nouns: [
    noun('manager boss supervisor', 'owner', REVERSED),
    noun('report', 'owner', { object: 'evidentPerson', subject: 'evidentPerson' }),
  ],
  patterns: {
    states: `(?:(?<!(?:the|a) )(?:report|answer)(?:s|ed|ing)? (?:\\w+ly )?to|work(?:s|ed|ing)? under|(?:managed|supervised) by) O
      |${OWN}(?:line )?(?:manager|boss|supervisor)${IS_NAMED}|O (?:now )?(?:manages|supervises) S
      |O(?:,| is| was| became) (?:now )?${OWN}(?:manager|boss|supervisor)`,
    past: 'reported|answered|worked|was',
  },
};
