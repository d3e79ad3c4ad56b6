import { minBy, partition } from 'es-toolkit';
import type { Role } from '../domain/memory.ts';
import { weights } from '../domain/weights.ts';
import { classify } from './classifier.ts';
import { isQuestion, sentencesOf } from './sentences.ts';
import { addressedIn, type Subject, subjectsOf } from './subjects.ts';

export const STATEMENT_KINDS = ['preference', 'rule', 'decision', 'other'] as const;
export type StatementKind = (typeof STATEMENT_KINDS)[number];

/** How an English passage speaks, whatever it speaks of. */
export interface Traits {
  /** The probabilities that it states a lasting liking or need, a standing instruction, and a settled choice. */
  preference: number;
  rule: number;
  decision: number;
  /** The probability that it states any of those. */
  lasting: number;
  /** The share of it that is questions. */
  asking: number;
  /** Outside its questions, it says "I", "my" or "we". */
  personal: boolean;
  /** Whom its statements are about. */
  subjects: readonly Subject[];
  /** The terms of the names by which it addresses someone. */
  addressed: readonly string[];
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

/** In code, "i" is a counter. */
const PERSONAL = cue(`i(?='| (?!in\\b)[a-z])`, anyOf('my mine myself we our'));
const ADVERBS = `(?:${anyOf('\\w+ly much just also still even already do quite very rather kind_of')} ){0,3}`;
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

/** By the sentence that is likeliest to last, as one is enough. */
export function statementKindOf(sentences: string[]): Record<StatementKind, number> {
  const kinds = sentences.map((sentence) => classify<StatementKind>(weights().classifiers.statement, sentence));
  return minBy(kinds, ({ other }) => other) ?? { preference: 0, rule: 0, decision: 0, other: 1 };
}

/** An assistant's likings and rules bind nobody, and its turns are most of a chat's text, so they aren't read for any. */
export function traitsOf(written: string, role?: Role): Traits {
  const text = written.replaceAll('’', "'");
  const sentences = sentencesOf(text).filter((sentence) => sentence.trim());
  const [questions, told] = partition(sentences, isQuestion);
  const statements = told.join('');
  const { preference, rule, decision, other } = statementKindOf(role === 'ASSISTANT' ? [] : sentences);
  return {
    preference,
    rule,
    decision,
    lasting: 1 - other,
    asking: questions.length > 0 ? 1 - statements.length / text.length : 0,
    personal: PERSONAL.test(statements),
    subjects: subjectsOf(told.length > 0 ? told : questions),
    addressed: addressedIn(role === 'USER' ? sentences : []),
    deed: DEED.test(text),
    timed: TIMED.test(text),
    placed: PLACED.test(statements),
    names: statements.match(NAME)?.length ?? 0,
    counted: COUNTED.test(text),
  };
}

export function questionsIn(text: string): string[] {
  return sentencesOf(text).filter(isQuestion);
}
