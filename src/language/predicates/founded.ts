import { CLUB, COMPANY, EMPLOYER, noun, REVERSED, verb } from './frames.ts';
import { SOME } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

export const founded: BuiltInPredicate = {
  name: 'founded',
  definition: 'Someone started an organisation.',
  singleValued: false,
  symmetric: false,
  subjectType: 'PERSON',
  objectType: 'ORGANIZATION',
  cues: 'founded founder started established',
  importance: 7,
  section: 'Work',
  wording: { present: 'founded', past: 'founded', question: 'What did _ found?' },
  kinds: ['anyone', 'venture'],
  verbs: [
    verb('begin', 'found co-found cofound establish', 'object'),
    verb('begin', 'start set_up launch open form create', 'object', COMPANY),
    verb('begin', 'start set_up form', 'object', CLUB),
    verb('begin', 'start set_up', 'object', { ...EMPLOYER, needs: 'year' }),
    verb('begin', 'be_founded be_co-founded be_cofounded be_established be_started be_set_up', 'by', REVERSED),
  ],
  nouns: [noun('founder co-founder cofounder', 'of owner at modifier')],
  patterns: {
    states: `(?:(?:co-?)?found(?:ed|ing|ers? of)|started|established|set up|launched|formed) O
      |O,? (?:which )?(?:was )?(?:(?:co-?)?founded|started|established|set up) ${SOME}by S`,
    elsewhere: /fond[aé]|fund[aoó]|gründ|opgericht|основал|创办|创立|設立|설립/u,
  },
};
