import { weights } from '../domain/weights.ts';
import { classify } from './classifier.ts';

/** Advice or a deed; an overview; what the assistant said; the last word on something; an earlier one; what has changed; any other particular. */
export const QUESTION_KINDS = ['request', 'broad', 'assistant', 'current', 'former', 'changes', 'fact'] as const;
type QuestionKind = (typeof QUESTION_KINDS)[number];

/** What an English question wants: the probability of each kind, and what its grammar shows. It only orders hits. */
export interface Intent extends Record<QuestionKind, number> {
  /** It speaks of the asker. */
  personal: boolean;
  /** These four say what kind of thing the answer is. */
  time: boolean;
  place: boolean;
  amount: boolean;
  name: boolean;
  /** Something that happened. */
  past: boolean;
}

const FIRST_PERSON = /\b(?:i|my|mine|myself|we|our|the user)\b|(?<!\b(?:tell|show|give|remind) )\bme\b/i;
const TIME = /(?:^|[,.?] )(?:when|since when|how long)\b|\b(?:what|which) (?:year|month|day|date|week)\b|\bago\?/i;
const PLACE =
  /\bwhere\b|\b(?:what|which) (?:\w+ )?(?:cit(?:y|ies)|countr(?:y|ies)|states?|towns?|places?|locations?)\b/i;
const AMOUNT = /\bhow (?:many|much|old|often|far|long)\b|\bwhat time\b/i;
const NAME = /\b(?:who|whom|which|names?|named|called|title)\b/i;
const PAST = /\b(?:did|was|were|has|have|had)\b/i;

/** It reads better with the query's vector, which must come from the embedder that the weights name. */
export function intentOf(query: string, vector?: Float32Array): Intent {
  const text = query.trim().replaceAll('’', "'");
  const { question, questionWithVector } = weights().classifiers;
  return {
    ...classify<QuestionKind>(vector ? questionWithVector : question, text, vector),
    personal: FIRST_PERSON.test(text),
    time: TIME.test(text),
    place: PLACE.test(text),
    amount: AMOUNT.test(text),
    name: NAME.test(text),
    past: PAST.test(text),
  };
}
