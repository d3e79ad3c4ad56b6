import { type WordSet, wordSet } from '../vocabulary/word-set.ts';
import { type Phase, type PredicateName, type Sense, senseOf } from './frame.ts';

interface Conditions {
  /** The verb has a direct object with one of these nouns: "got a job at". Or any or none; or a name; or none or a
   * bare noun, as a subject of study is. Left out, it must have none. */
  through?: WordSet | 'any' | 'name' | 'subject';
  /** Something else that the clause must have. `meaning/conditions.ts` has the test for each. */
  needs?: 'duration' | 'years' | 'year' | 'now' | 'title' | 'board';
  /** The subject is one of these nouns, and the fact is about its owner: "Varnholt's office is in". */
  owned?: WordSet;
  /** The verb has two subjects, and they are the two sides of the fact. */
  mutual?: boolean;
  /** It never competes with another of its kind. */
  also?: boolean;
}

export interface VerbFrame extends Sense, Conditions {
  phase: Phase;
  keys: WordSet;
  /** Prepositions, or `object`. */
  roles: WordSet;
}

/** `keys` and `roles` are lists of words, as `wordSet` takes them. */
export function frame(
  predicate: PredicateName,
  phase: Phase,
  keys: string,
  roles: string,
  more?: Partial<Sense> & Conditions,
): VerbFrame {
  return { ...senseOf(predicate), phase, keys: wordSet(keys), roles: wordSet(roles), ...more };
}
