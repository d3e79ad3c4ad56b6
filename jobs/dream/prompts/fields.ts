import { clamp, uniq } from 'es-toolkit';
import { type ZodRawShape, type ZodType, z } from 'zod';
import type { Asker, Message } from '../../../src/models/ollama/language-model.ts';

export type Fields = Record<string, unknown>;

const [TRIVIAL, MIDDLING, VITAL] = [1, 5, 10];
const MOST_CITED = 5;
/** Fewer than in English prose, to allow for names and dates. */
const CHARACTERS_PER_TOKEN = 3;

export const IMPORTANCE: ZodType = z.int().min(TRIVIAL).max(VITAL);
export const IMPORTANCE_RULE = `importance: ${TRIVIAL} (small talk) to ${VITAL} (life-changing).`;

/** Decoding is held to the shape. Validation takes any object, so that a bad field or item doesn't cost the others. */
export async function askFor(model: Asker, messages: Message[], shape: ZodRawShape): Promise<Fields> {
  const { $schema: _dialect, ...format } = z.toJSONSchema(z.object(shape));
  return await model.ask(messages, z.looseObject({}).meta(format));
}

/** How many characters a reply has room for. One that runs over is lost whole. */
export function replyLength({ room }: Asker): number {
  return room.reply * CHARACTERS_PER_TOKEN;
}

/** How many items of this length to ask for. */
export function itemsThatFit(model: Asker, most: number, length: number): number {
  return clamp(Math.floor(replyLength(model) / length), 1, Math.ceil(most));
}

export function indexField(count: number): ZodType {
  return z
    .int()
    .min(0)
    .max(count - 1);
}

export function citedField(count: number): ZodType {
  return z.array(indexField(count)).min(1).max(Math.min(count, MOST_CITED));
}

export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function fieldsIn(value: unknown): Fields {
  return Object(value);
}

export function itemsIn(value: unknown): Fields[] {
  return listIn(value).map(fieldsIn);
}

/** On one line. Decoding cuts a text off at `longest`, so one of just that length is over-long too. */
export function textIn(value: unknown, longest: number): string | undefined {
  if (typeof value !== 'string' || value.length >= longest) return undefined;
  return (
    value
      .toWellFormed()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim() || undefined
  );
}

export function importanceIn(value: unknown): number {
  return typeof value === 'number' ? clamp(Math.round(value), TRIVIAL, VITAL) : MIDDLING;
}

export function indexIn(value: unknown, count: number): number | undefined {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < count ? value : undefined;
}

/** An index, or null for none. "None" says nothing of options that the model wasn't shown. */
export function choiceIn(value: unknown, shown: number, all: number): number | null | undefined {
  return value === null && shown === all ? null : indexIn(value, shown);
}

/** What the items with this `index` say in a field, unless they disagree. */
export function answerIn(items: unknown, index: number, field: string): unknown {
  const answers = uniq(
    itemsIn(items)
      .filter((item) => item.index === index)
      .map((item) => item[field]),
  );
  return answers.length === 1 ? answers[0] : undefined;
}
