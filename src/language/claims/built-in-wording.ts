import { BUILT_IN_PREDICATES } from '../predicates/built-in.ts';
import { anyWord } from '../vocabulary/any-word.ts';

const optional = (patterns?: string): RegExp | undefined => (patterns ? anyWord(patterns, '') : undefined);

export const BUILT_IN_WORDING: ReadonlyMap<string, { states: RegExp; leaves?: RegExp; past?: RegExp }> = new Map(
  BUILT_IN_PREDICATES.map(({ name, patterns: { states, leaves, past } }) => [
    name,
    { states: anyWord(states, ''), leaves: optional(leaves), past: optional(past) },
  ]),
);
