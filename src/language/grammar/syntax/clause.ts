import type { Span } from '../../../domain/span.ts';
import type { Tail } from './complements.ts';
import type { Verb } from './phrase.ts';
import type { Opening } from './subjects.ts';

export interface Clause extends Tail, Span, Pick<Opening, 'source' | 'subjects'> {
  verb: Verb;
  /** The word that ties it to the clause before, or '' if none does. */
  link: string;
  /** It is put forward as true, and not ordered, supposed or only thought. Its verb may still be modal or negated. */
  asserted: boolean;
  /** The word that follows its first complement: "that" in "likes films that end badly". */
  sequel: string;
}
