import { createHash } from 'node:crypto';
import { IANAZone } from 'luxon';
import { z } from 'zod';
import { messageOf } from '../../src/domain/errors.ts';
import { parseMoment } from '../../src/domain/moment.ts';

const words = z.string().regex(/\S/, 'it is blank');
const timeZone = z
  .string()
  .refine((name) => IANAZone.create(name).isValid, 'give an IANA name, such as "Europe/Lisbon"');
const moment = z.string().superRefine((text, context) => {
  try {
    parseMoment('it', text);
  } catch (error) {
    context.addIssue(messageOf(error));
  }
});

const turn = z.strictObject({ id: words, speaker: words, text: z.string() });

const document = z
  .strictObject({
    id: words,
    at: moment.optional(),
    timeZone: timeZone.optional(),
    title: z.string().optional(),
    text: words.optional(),
    turns: z.array(turn).min(1).optional(),
  })
  .refine(({ text, turns }) => (text === undefined) !== (turns === undefined), 'give either "text" or "turns"');

const step = z
  .strictObject({ remember: z.array(document).min(1).optional(), erase: z.array(words).min(1).optional() })
  .refine(({ remember, erase }) => !remember !== !erase, 'give either "remember" or "erase"');

const question = z.strictObject({
  text: words,
  task: words.optional(),
  at: moment.optional(),
  timeZone: timeZone.optional(),
  validAt: moment.optional(),
  family: words,
  template: words.optional(),
  gold: z.array(words),
  rivals: z.array(words).optional(),
  stale: z.array(words).optional(),
  holds: z.array(words).optional(),
  expected: z.array(words).optional(),
  forbidden: z.array(words).optional(),
});

/** Strict, since a misspelt field would otherwise change the figures without a word. */
export const spaceSchema = z.strictObject({
  space: words,
  documents: z.array(document).min(1),
  steps: z.array(step).optional(),
  questions: z.array(question).min(1),
});

export type Turn = z.infer<typeof turn>;
export type SuiteDocument = z.infer<typeof document>;
export type Step = z.infer<typeof step>;
export type Question = z.infer<typeof question>;
export type Space = z.infer<typeof spaceSchema>;

export interface Suite {
  name: string;
  /** A digest is of the space's line, so a space that is edited is never mistaken for one that is stored. */
  spaces: (Space & { digest: string })[];
}

/** The server sees only these, since a suite's own ids can give the answer away. */
export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** What gold should come before. */
export const rivalsOf = ({ rivals = [], stale = [] }: Question): string[] => [...rivals, ...stale];

/** Public suites have a few empty turns, which can't be stored. */
export function spokenTurns(turns: Turn[]): Turn[] {
  return turns.filter(({ text }) => text.trim() !== '');
}

export function everyDocument({ documents, steps = [] }: Space): SuiteDocument[] {
  return [...documents, ...steps.flatMap(({ remember = [] }) => remember)];
}
