import { verb } from './frames.ts';
import type { BuiltInPredicate } from './predicate.ts';

export const dislikes: BuiltInPredicate = {
  name: 'dislikes',
  definition: 'A person has a lasting dislike of something.',
  singleValued: false,
  symmetric: false,
  subjectType: 'PERSON',
  opposite: 'likes',
  cues: 'dislike hate avoid like',
  importance: 7,
  section: 'Preferences',
  wording: { present: 'dislikes', past: 'disliked', question: 'What does _ dislike?' },
  kinds: ['person', 'taste'],
  verbs: [verb('hold', 'dislike hate detest loathe despise abhor', 'object'), verb('begin', 'go_off', 'object')],
  negatedVerbs: [
    verb('hold', 'like enjoy stand bear abide stomach', 'object'),
    verb('hold', 'be_fond be_keen be_crazy', 'of on about'),
    verb('hold', 'care', 'for'),
    verb('hold', 'be', 'into'),
  ],
  patterns: {
    states: `(?:dislike[sd]?|hate[sd]?|loathe[sd]?|detest(?:s|ed)?|despise[sd]?|aversion to|sick of
      |(?:cannot|not|\\w+n't) (?:stand|bear|abide|like|enjoy|care for|a fan of)) O`,
    past: 'disliked|hated|loathed|detested',
    elsewhere: /d[eé]test|odi[ao]|odei|hass|ненави|讨厌|嫌い|싫어/u,
  },
};
