/** How a passage speaks, whatever it speaks of. The cues are English, but for the question mark. */
export interface Manner {
  /** The share of it that is questions. */
  asking: number;
  /** Outside its questions, it says "I", "my" or "we". */
  personal: boolean;
  /** It gives a lasting trait of its speaker: a liking, a habit, a rule, a need or an identity. */
  stance: boolean;
  /** It reports something that its speaker did. */
  deed: boolean;
  /** These three say that it gives a time, a place and a number. */
  timed: boolean;
  placed: boolean;
  counted: boolean;
  /** How many names stand in its statements, other than at the start of one. */
  names: number;
}

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
const cue = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${patterns.join('|')})\\b`, 'i');

const SENTENCE = /[^.!?。！？\n]+[.!?。！？]*/g;
const QUESTION = /[?？]/;
/** In code, "i" is a counter. */
const PERSONAL = cue(`i(?='| (?!in\\b)[a-z])`, anyOf('my mine myself we our'));
const ADVERBS = `(?:${anyOf('\\w+ly much just also still even already do quite very rather kind_of')} ){0,3}`;
const ATTITUDES =
  anyOf(`like love adore enjoy prefer favou?r hate dislike despise detest loathe avoid refuse resent value
  prioriti[sz]e appreciate believe insist follow stick adhere practi[sc]e need require rely depend suffer struggle thrive
  find get feel learn tend care steer stay keep live work own use eat drink wear speak support object
  always never only exclusively usually normally rarely seldom often no_longer gave_up quit stopped
  don't do_not can't cannot can_only won't will_not will_only would_never must refrain`);
const STANCE = cue(
  `(?:i|we) ${ADVERBS}${ATTITUDES}`,
  `(?:i'm|i am|we're|we are) ${ADVERBS}(?!\\w+ing\\b|${anyOf('so sure glad sorry happy here curious about going')}\\b)\\w+`,
  `(?:i|we)(?: have|'ve got|'ve| ${ADVERBS}have) ${anyOf('an? no severe chronic always never been two three four')}`,
  `i(?:'d| would) ${ADVERBS}${anyOf('rather prefer')}`,
  `(?:my|our) (?:\\w+ ){0,2}${anyOf("favou?rite is are has can't cannot won't doesn't")}`,
  `${anyOf('makes? gives? bothers? annoys? scares? bores? suits? agrees?_with not_for')} me`,
);
const RULE = /(?:^|[.!:] )(?:please )?(?:never|always|avoid|don't|do not|no one|nobody|nothing)\b|\bmust\b/i;
const PAST_VERBS =
  anyOf(`\\w{2,}[^e\\W]ed was were had did went got took made saw met bought found came gave won began ran spent
  lost left sold paid wrote read built ate drove flew heard put sent taught tried been gone done taken`);
const DEED = cue(`(?:i|we)(?:'ve| have| had)? ${ADVERBS}${PAST_VERBS}`, `(?:took|cost|gave|got) (?:me|us)`);
const TIMED = cue(
  anyOf(
    'yesterday today tonight tomorrow ago recently lately since (?:19|20)\\d\\d (?:mon|tues|wednes|thurs|fri|satur|sun)day',
  ),
  `${anyOf('last next this past')} ${anyOf('\\w*day night week weekend month year summer winter spring fall autumn fri sat sun mon tues? wed thu(?:rs)?')}`,
  `${anyOf('hours? days? weeks? months? years?')}`,
);
const PLACED = /\b(?:in|at|to|from|near|around|visit(?:ed|ing)?) (?:the )?\p{Lu}\p{Ll}/u;
const NAME = /(?<=[\p{Ll}\d:] ["“']?)\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*/gu;
const COUNTED = cue(
  '\\d+\\w*',
  anyOf('two three four five six seven eight nine ten twelve twenty twice dozen hundred'),
);

export function mannerOf(written: string): Manner {
  const text = written.replaceAll('’', "'");
  const statements = (text.match(SENTENCE) ?? []).filter((sentence) => !QUESTION.test(sentence)).join('');
  return {
    asking: QUESTION.test(text) ? 1 - statements.length / text.length : 0,
    personal: PERSONAL.test(statements),
    stance: STANCE.test(statements) || RULE.test(statements),
    deed: DEED.test(text),
    timed: TIMED.test(text),
    placed: PLACED.test(statements),
    names: statements.match(NAME)?.length ?? 0,
    counted: COUNTED.test(text),
  };
}

export function questionsIn(text: string): string[] {
  return (text.match(SENTENCE) ?? []).filter((sentence) => QUESTION.test(sentence));
}
