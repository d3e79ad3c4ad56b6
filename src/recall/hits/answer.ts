import type { CitedReplacement } from '../../domain/replacement.ts';
import type { OutdatedIn } from '../../memory/facts/outdated.ts';
import type { Question } from '../question/question.ts';
import type { RecalledFact } from './facts.ts';
import type { Hit } from './passages.ts';

/** What one space has on a question. */
export interface Answer {
  question: Question;
  hits: Hit[];
  facts: RecalledFact[];
  /** Read at the first call, if there is one. */
  outdated(): Promise<OutdatedIn>;
  /** The possible replacements of its hits, or by them. */
  conflicts(): Promise<CitedReplacement[]>;
  lowConfidence: boolean;
  notices: string[];
}
