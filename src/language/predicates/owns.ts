import { BELONGINGS } from '../vocabulary/things.ts';
import { noun, REVERSED, verb } from './frames.ts';
import { IS_NAMED, OWN } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

export const owns: BuiltInPredicate = {
  name: 'owns',
  definition: 'Someone has a thing, an animal or a business as their own.',
  singleValued: false,
  symmetric: false,
  cues: 'own owner bought buy sold sell pet',
  wording: { present: 'has', past: 'had', question: 'What does _ own?' },
  kinds: ['anyone', 'possession'],
  verbs: [
    verb('hold', 'own', 'object'),
    verb('hold', 'keep', 'object', { object: 'pet' }),
    verb('hold', 'have drive ride', 'object', { object: 'belonging' }),
    verb('hold', 'be_owned', 'by', REVERSED),
    verb('hold', 'belong', 'to', { ...REVERSED, subject: 'evidentPerson' }),
    verb('begin', 'buy purchase acquire inherit', 'object'),
    verb('begin', 'adopt rescue', 'object', { object: 'pet' }),
    verb('begin', 'get pick_up', 'object', { object: 'belonging' }),
    verb('begin', 'be_bought be_purchased be_acquired', 'by', REVERSED),
    verb('end', 'sell sell_off give_away trade_in scrap donate rehome', 'object'),
    verb('end', 'get_rid be_rid', 'of', { object: 'belonging' }),
  ],
  nouns: [
    noun('owner co-owner proprietor', 'of owner'),
    noun('subsidiary', 'of', REVERSED),
    noun(BELONGINGS, 'owner', REVERSED),
  ],
  patterns: {
    states: `(?:own(?:s|ed)?|owner of|bought|purchased|acquired|adopted|inherited) O|O (?:is |was )?(?:(?:owned|bought|acquired) by|belongs to) S
      |(?:ha(?:s|ve|d)|owns?|bought|adopted) an? (?:\\w+ )?(?:dog|cat|puppy|kitten|horse|pet|boat|car)${IS_NAMED}
      |${OWN}(?:dog|cat|puppy|kitten|horse|pet|boat|car)${IS_NAMED}`,
    leaves: '(?:sold|gave away) O',
    past: 'owned|had',
  },
};
