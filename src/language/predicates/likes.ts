import { wordSet } from '../vocabulary/word-set.ts';
import { noun, REVERSED, verb } from './frames.ts';
import { BE, OWN, SOME } from './patterns.ts';
import type { BuiltInPredicate } from './predicate.ts';

export const likes: BuiltInPredicate = {
  name: 'likes',
  definition: 'A person has a lasting liking for something.',
  singleValued: false,
  symmetric: false,
  subjectType: 'PERSON',
  opposite: 'dislikes',
  cues: 'like love enjoy favourite favorite prefer hobby fan',
  importance: 7,
  section: 'Preferences',
  wording: { present: 'likes', past: 'liked', question: 'What does _ like?' },
  kinds: ['person', 'taste'],
  verbs: [
    verb('hold', 'like love enjoy adore prefer relish', 'object'),
    verb('hold', 'be_fond be_keen be_passionate be_obsessed be_crazy be_mad  be_hooked', 'of on about with'),
    verb('hold', 'be_partial', 'to'),
    verb('hold', 'be', 'into'),
  ],
  negatedVerbs: [verb('hold', 'get', 'of', { through: wordSet('enough') })],
  nouns: [
    noun('fan lover', 'of modifier'),
    noun('enthusiast buff addict', 'modifier'),
    noun('favourite favorite fave hobby passion', 'owner', REVERSED),
  ],
  patterns: {
    states: `(?:(?<!(?:look|sound|seem|feel)s? )like[sd]?|love[sd]?|enjoy(?:s|ed)?|adore[sd]?|prefers?|(?:fan|fond) of|keen on|${BE} (?:really )?into
      |(?:passion|soft spot) for|(?:mad|crazy|passionate) about|partial to|obsessed with|swears? by) O
      |${OWN}(?:favou?rite|hobby|passion) ${SOME}(?:is|are) O|O (?:is|are) ${OWN}(?:favou?rite|hobby|passion)`,
    leaves: '(?:gone|went) off O',
    past: 'liked|loved|enjoyed|adored|was|were',
    elsewhere: /aime|adora|adore|gust|gost|piace| mag |lieb|люб|喜欢|好き|좋아/u,
  },
};
