import { BUILT_IN_PREDICATES, builtIn } from '../../predicates/built-in.ts';
import type { NounFrame, Sense, VerbFrame } from '../../predicates/frames.ts';
import type { BuiltInPredicate } from '../../predicates/predicate.ts';
import { type WordSet, wordSet } from '../../vocabulary/word-set.ts';

export function senseOf(predicate: string, more?: Partial<Sense>): Sense {
  const [subject, object] = (builtIn(predicate) as BuiltInPredicate).kinds;
  return { predicate, subject, object, ...more };
}

function framesOf<Frame>(own: (predicate: BuiltInPredicate) => Frame[] | undefined): (Sense & Frame)[] {
  return BUILT_IN_PREDICATES.flatMap((one) => own(one)?.map((frame) => ({ ...senseOf(one.name), ...frame })) ?? []);
}

export const VERB_FRAMES: readonly VerbFrame[] = framesOf(({ verbs }) => verbs);
export const NEGATED_FRAMES: readonly VerbFrame[] = framesOf(({ negatedVerbs }) => negatedVerbs);
export const NOUN_FRAMES: readonly NounFrame[] = framesOf(({ nouns }) => nouns);

export const TASTE_VERBS: WordSet = wordSet('like love enjoy adore prefer dislike hate detest loathe despise stand');

export const FRAME_KEYS: WordSet = new Set([...VERB_FRAMES, ...NEGATED_FRAMES].flatMap(({ keys }) => [...keys]));

/** The verbs whose part of speech is worth a second look. */
export const FRAME_VERBS: WordSet = new Set([
  ...[...FRAME_KEYS].map((key) => key.split(' ')[0] ?? key).filter((verb) => !/^(?:be|have|do)$/.test(verb)),
  ...wordSet('use stop'),
]);
