import type { EntityType } from '../../domain/entities/entity.ts';
import type { Predicate } from '../../domain/facts/predicate.ts';
import type { Kind, NounFrame, Partly, VerbFrame } from './frames.ts';
import type { Patterns } from './patterns.ts';

export interface BuiltInPredicate extends Predicate {
  /** What its subject and object usually are. */
  subjectType?: EntityType;
  objectType?: EntityType;
  /** For the same object, each ends the other. */
  opposite?: string;
  /** Words of a question that ask for it. */
  cues: string;
  /** From 1 to 10, if its facts matter more than most. */
  importance?: number;
  /** Its heading in a profile. */
  section?: 'Work' | 'Places' | 'Family' | 'Preferences';
  /** The words while it holds, the words after, and how it is asked about. */
  wording: { present: string; past: string; question: string };
  /** What the grammar takes for its subject and object, unless a frame asks for more. */
  kinds: [Kind, Kind];
  /** For each object of a verb, and each thing that a noun is tied to, the first frame that fits is taken. */
  verbs: Partly<VerbFrame>[];
  nouns?: Partly<NounFrame>[];
  /** These state it only when they are negated: "can't stand", "don't care for". */
  negatedVerbs?: Partly<VerbFrame>[];
  patterns: Patterns;
}
