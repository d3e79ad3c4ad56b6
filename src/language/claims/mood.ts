import { NEGATION, NEGATION_ELSEWHERE } from '../negation.ts';
import { anyWord } from '../vocabulary/any-word.ts';
import { insist } from './rejection.ts';
import { type Statement, wordingOf } from './statement.ts';

/** Some patterns are in lower case only, to pass over names. So a sentence's own capital goes, unless it is a name's or a month's. */
const OPENING_CAPITAL = /^\P{L}*(?!(?:Will|May|Mai)\b)\p{Lu}/u;
const QUESTION = /[?？؟¿]|^\W*(?:do|does|did|is|are|was|were|has|have|can) /iu;
const UNREAL = anyWord(`if|unless|whether|suppose|supposing|imagine[sd]?|pretend\\w*|wish\\w*|hop(?:e[sd]?|ing)
  |want(?:s|ed)?|plan(?:s|ned|ning)? (?:to|on)|intend\\w*|dream\\w* (?:of|about|that)|consider(?:s|ing)|think\\w*|thought
  |guess\\w*|wonder\\w*|doubt\\w*|maybe|perhaps|probably|possibly|apparently|allegedly|supposedly|rumou?r\\w*
  |(?:going|about|due|set) to|tr(?:y|ies|ied|ying) to|appl(?:y|ies|ied|ying) (?:to|for|at)|almost|nearly
  |would|could|should|might|must|let's|claim(?:s|ed)|den(?:y|ies|ied)|false|untrue|refus\\w+|declin\\w+|turned down|offered`);
const FUTURE = /\b(?:will|may|shall|soon|tomorrow|next (?:week|month|year))\b|'ll\b|'d (?:like|love|rather|prefer)\b/;
const SET_ASIDE = anyWord('hardly|instead of|rather than');
const UNREAL_ELSEWHERE = anyWord(
  `si|veu[tx]|\\w+rait|wenn|möchte|will|vielleicht|no(?! \\p{Lu})|quier[eo]|ojalá|quer|talvez|mai|vuole|если|бы|хочет`,
  '',
);
const UNREAL_UNSPACED = /[想吗]|如果|希望|たい|싶/u;

/** These deny in form only: the first says that something ended, the second that something is or was disliked. */
const NO_LONGER = /\bno longer\b|(?:\bnot|n't)\b(?=[^,;]* any ?(?:more|longer)\b)/gi;
const CANNOT_STAND =
  /(?:\bcannot|\bnot|n't) (?:stand|bear|abide|like|enjoy|care for|a fan)\b(?![^,;]* any ?more)|\bno longer(?= (?:hat|dislik|loath|detest|despis))/gi;

/**
 * Questions, denials, wishes and plans state no fact. The whole sentence counts, since a model that has overlooked
 * "I doubt that" leaves it out of its quote too.
 */
export function checkMood(statement: Statement): void {
  const sentence = wordingOf(statement, statement.sentence).replace(OPENING_CAPITAL, (start) => start.toLowerCase());
  const plain = sentence.replace(statement.predicate === 'dislikes' ? CANNOT_STAND : NO_LONGER, ' ');
  const doubts = statement.english
    ? [UNREAL, FUTURE, NEGATION, SET_ASIDE]
    : [UNREAL_ELSEWHERE, UNREAL_UNSPACED, NEGATION_ELSEWHERE];
  insist(![QUESTION, ...doubts].some((doubt) => doubt.test(plain)), 'notAsserted');
}
