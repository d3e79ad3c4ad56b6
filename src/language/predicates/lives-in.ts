import { wordSet } from '../vocabulary/word-set.ts';
import { noun, REVERSED, verb } from './frames.ts';
import { MOVED_AWAY, MOVED_TO, OWN, SOME, WAS } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

const MAYBE_HOME = { loose: true, ambiguous: true } as const;
const HOMES = wordSet('home house residence');

export const livesIn: BuiltInPredicate = {
  name: 'lives_in',
  definition: 'A person has their home in a place.',
  singleValued: true,
  symmetric: false,
  subjectType: 'PERSON',
  objectType: 'PLACE',
  cues: 'live home moved reside based city address',
  importance: 8,
  section: 'Places',
  wording: { present: 'lives in', past: 'lived in', question: 'Where does _ live?' },
  kinds: ['person', 'place'],
  verbs: [
    verb('hold', 'live reside dwell', 'in'),
    verb('hold', 'be_based be_settled', 'in of', { subject: 'evidentPerson' }),
    verb('hold', 'be', 'in', { subject: 'evidentPerson', needs: 'duration' }),
    verb('hold', 'rent make', 'in', { through: wordSet('home house flat apartment room place') }),
    verb('hold', 'spend', 'in', { needs: 'years', loose: true }),
    verb('end', 'grow_up be_raised', 'in'),
    verb('begin', 'move move_back move_over relocate', 'to', MAYBE_HOME),
    verb('begin', 'emigrate immigrate retire', 'to', { loose: true }),
    verb('begin', 'move', 'to', { through: HOMES }),
    verb('begin', 'settle settle_down resettle', 'in'),
    verb('end', 'move move_back move_away move_out relocate', 'from of', MAYBE_HOME),
    verb('end', 'emigrate immigrate', 'from of', { loose: true }),
    verb('hold', 'be', 'in', { owned: HOMES }),
  ],
  nouns: [noun('resident', 'of in modifier'), noun('home', 'owner', { ...REVERSED, loose: true })],
  patterns: {
    states: `(?:liv(?:e[sd]?|ing)|resid(?:es?|ed|ing)|based|settled(?: down)?) ${SOME}(?:in|on) O|${MOVED_TO}|resident of O
      |call(?:s|ed)? O home|(?:made \\w+ home|rents? an? \\w+) in O|${OWN}(?:home|flat|apartment|house) is (?:in )?O`,
    leaves: `${MOVED_AWAY}|left O for good`,
    past: `lived|resided|${WAS}`,
    elsewhere: /habit|\b(?:vit|vis|viv|mor[ao]|mud|leb|abit|bor)|wohn|woon|déménag|gezogen|mieszk|жив|переех|住|搬|살/u,
  },
};
