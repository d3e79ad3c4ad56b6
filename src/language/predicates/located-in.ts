import { BUSINESSES, PLACES, SCHOOLS } from '../vocabulary/things.ts';
import { wordSet } from '../vocabulary/word-set.ts';
import { noun, verb } from './frames.ts';
import { MOVED_AWAY, MOVED_TO } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

const PREMISES = wordSet('headquarters headquarter hq office');

export const locatedIn: BuiltInPredicate = {
  name: 'located_in',
  definition: 'An organisation, a place or a thing is in a place.',
  singleValued: false,
  symmetric: false,
  objectType: 'PLACE',
  cues: 'located location based headquarters office',
  section: 'Places',
  wording: { present: 'is in', past: 'was in', question: 'Where is _?' },
  kinds: ['site', 'place'],
  verbs: [
    verb('hold', 'be_based', 'in of', { subject: 'evidentSite' }),
    verb('hold', 'be_headquartered be_located be_situated lie', 'in'),
    verb('hold', 'be be_located be_based', 'in', { owned: PREMISES }),
    verb('hold', 'be', 'in', { subject: 'evidentSite', loose: true }),
    verb('hold', 'have', 'in', { through: PREMISES }),
    verb('begin', 'move relocate', 'to', { subject: 'evidentOrganization', loose: true }),
    verb('begin', 'move relocate', 'to', { through: PREMISES }),
  ],
  nouns: [
    noun(new Set([...PLACES, ...BUSINESSES, ...SCHOOLS]), 'in'),
    noun('suburb district neighbourhood neighborhood borough capital', 'of'),
  ],
  patterns: {
    states: `S,?(?: which)?(?: is| was| are)?(?: an? (?:\\w+ ){0,2}\\w+)?(?: located| based| headquartered| situated| lies| stands)? in O
      |(?:offices?|headquarters)(?: is| are)? in O|S ${MOVED_TO}|O is home to S`,
    leaves: `S ${MOVED_AWAY}`,
    past: 'was',
  },
};
