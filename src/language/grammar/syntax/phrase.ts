import type { Span } from '../../../domain/span.ts';
import type { Token } from '../words/token.ts';

export interface Noun extends Span {
  kind: 'noun';
  /** Without the determiner and the owner. */
  words: Token[];
  /** The last word: a noun, a name or a pronoun. */
  head: Token;
  /** The common noun that says what it is: "niece" in both "my niece" and "my niece Ida". */
  category?: Token;
  name?: Token;
  determiner?: string;
  owner?: Noun;
  /** The preposition before it. */
  governor?: string;
  /** The name that stands beside this description: "my niece, Ida". */
  apposed?: Noun;
  /** The names that stand beside this plural: "two cats, Tam and Tansy". */
  members?: Noun[];
}

export interface Verb extends Span {
  kind: 'verb';
  /** What frames are found by: a lemma with its particle ("take up"), or a participle or adjective ("be born"). */
  key: string;
  /** `plain` is the bare form with no auxiliary: an order, or the present after "I" or a plural. */
  form: 'finite' | 'plain' | 'participle' | 'gerund' | 'infinitive';
  hasAuxiliary: boolean;
  thirdPerson: boolean;
  past: boolean;
  perfect: boolean;
  progressive: boolean;
  negated: boolean;
  /** "can" counts as one only where it isn't part of the meaning, as it is in "can't stand". */
  modal: boolean;
  /** Set by a verb before it: "started working", "used to work". */
  phase?: 'begin' | 'end';
  /** After "used to". */
  habitual?: boolean;
  adverbs: string[];
}

export interface When extends Span {
  kind: 'date';
  /** The preposition before it, or '' if there is none. */
  marker: string;
  parts: Token[];
}

interface Link extends Span {
  kind: 'preposition' | 'conjunction' | 'comma' | 'break' | 'subordinator' | 'relative' | 'adverb' | 'other';
  word: string;
}

export type Phrase = Noun | Verb | When | Link;

/** A phrase, and the index of the first token after it. */
export interface Parsed<Found> {
  phrase: Found;
  end: number;
}

export function isKind(phrase: Phrase | undefined, ...kinds: Phrase['kind'][]): boolean {
  return phrase !== undefined && kinds.includes(phrase.kind);
}

export function wordOf(phrase: Phrase | undefined): string {
  return phrase && 'word' in phrase ? phrase.word : '';
}

export function nounAt(phrases: Phrase[], at: number): Noun | undefined {
  const phrase = phrases[at];
  return phrase?.kind === 'noun' ? phrase : undefined;
}
