import { wordSet } from '../vocabulary/word-set.ts';
import { CLUB, noun, verb } from './frames.ts';
import { LEAVES, WAS } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

const PLAYER = { subject: 'player', loose: true } as const;
const PASTIME = { object: 'pastime', loose: true } as const;

export const memberOf: BuiltInPredicate = {
  name: 'member_of',
  definition: 'A person belongs to a club, team, band, party or other group that is not their employer.',
  singleValued: false,
  symmetric: false,
  subjectType: 'PERSON',
  objectType: 'ORGANIZATION',
  cues: 'member belong club team group joined',
  section: 'Work',
  wording: { present: 'is a member of', past: 'was a member of', question: 'What is _ a member of?' },
  kinds: ['person', 'group'],
  verbs: [
    verb('begin', 'join rejoin', 'object', CLUB),
    verb('begin', 'join rejoin', 'object', PLAYER),
    verb('end', 'leave quit', 'object', PLAYER),
    verb('begin', 'sign sign_up enlist be_elected be_admitted be_inducted', 'for with to in into', CLUB),
    verb('hold', 'belong', 'to', { subject: 'evidentPerson' }),
    verb('hold', 'belong', 'to', CLUB),
    verb('hold', 'sing play row drum dance', 'in with for', { ...CLUB, through: 'any' }),
    verb('hold', 'play', 'for', { through: 'any', loose: true }),
    verb('hold', 'be sit serve be_active', 'in on', CLUB),
    verb('hold', 'be', 'with at', { ...CLUB, needs: 'duration' }),
    verb('hold', 'be sit serve', 'of at', { needs: 'board' }),
    verb('end', 'leave quit', 'object', CLUB),
    verb('end', 'resign retire step_down drop_out be_expelled', 'from of', CLUB),
    verb('hold', 'have', 'of at with', { through: wordSet('membership') }),
    verb('end', 'cancel end give_up', 'of at with', { through: wordSet('membership') }),
    verb('begin', 'take_up', 'object', PASTIME),
    verb('end', 'give_up quit', 'object', PASTIME),
  ],
  nouns: [
    noun('member', 'of at in'),
    noun('member', 'modifier', { object: 'evidentGroup' }),
    noun('part captain treasurer singer drummer guitarist bassist vocalist', 'of in with for', {
      object: 'evidentGroup',
    }),
  ],
  patterns: {
    states: `(?:(?:member|part|captain) of|belong\\w* to|(?:re)?join(?:s|ed|ing)|signed up (?:to|with)|elected to) O
      |(?:play(?:s|ed)?|sings?|sang|sits?|sat|serv(?:es?|ed)|rows?) (?:\\w+ )?(?:in|for|with|on) O`,
    leaves: `${LEAVES}|expelled from O`,
    past: `belonged|played|sang|sat|served|${WAS}`,
    elsewhere: /membr|miembro|mitglied|medlem|член|成员|会員|회원/u,
  },
};
