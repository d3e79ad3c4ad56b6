import { wordSet } from '../vocabulary/word-set.ts';
import { noun, REVERSED, verb } from './frames.ts';
import { IS_NAMED, OWN } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

export const marriedTo: BuiltInPredicate = {
  name: 'married_to',
  definition: 'Two people are married to each other.',
  singleValued: false,
  symmetric: true,
  subjectType: 'PERSON',
  objectType: 'PERSON',
  cues: 'married marriage spouse wife husband wedding divorce',
  importance: 8,
  section: 'Family',
  wording: { present: 'is married to', past: 'was married to', question: 'Who is _ married to?' },
  kinds: ['person', 'person'],
  verbs: [
    verb('begin', 'marry wed remarry', 'object'),
    verb('hold', 'be_married', 'to'),
    verb('end', 'divorce', 'object'),
    verb('end', 'be_divorced', 'from'),
    verb('begin', 'marry wed elope', '', { mutual: true }),
    verb('begin', 'tie', '', { mutual: true, through: wordSet('knot') }),
    verb('hold', 'be_married', '', { mutual: true }),
    verb('end', 'divorce be_divorced', '', { mutual: true }),
  ],
  nouns: [
    noun('wife husband spouse hubby', 'owner of', REVERSED),
    noun('widow widower', 'owner of', { ...REVERSED, ended: true }),
  ],
  patterns: {
    states: `(?:married(?: to)?|marries|wed|tied the knot with|(?:wife|husband|spouse) of) O|${OWN}(?:wife|husband|spouse)${IS_NAMED}
      |S and O (?:(?:got|are|were|have been) )?(?:married|wed|tied the knot)|O(?:,| is) ${OWN}(?:wife|husband|spouse)`,
    leaves: `divorced (?:from )?O|S and O (?:got |are )?divorced|${OWN}ex-(?:wife|husband)${IS_NAMED}`,
    past: '(?:was|were) married to',
    elsewhere: /marié|épous|casad|casou|casó|sposat|heirat|getrouwd|женат|замуж|结婚|結婚|결혼/u,
  },
};
