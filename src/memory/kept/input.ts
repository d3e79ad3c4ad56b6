import { cloneDeepWith } from 'es-toolkit';
import { badInput } from '../../domain/errors.ts';
import { checkList, checkName, checkText, LIMITS } from '../../domain/limits.ts';
import { checkTimeZone, type Occurrence, readMoment } from '../../domain/moment.ts';
import type { Runner } from '../../graph/graph.ts';
import { checkTags } from '../ingest/input.ts';
import { type Masked, masked } from '../ingest/mask.ts';

/** GraphQL tells a field that is left out from one that is null. Here both keep the value that there is. */
export type Optional<Fields> = { [Field in keyof Fields]?: Fields[Field] | null };

/** What the inputs for kept things have in common. */
export type KeptInput = Optional<{
  id: string;
  version: number;
  title: string;
  occurredAt: string;
  timeZone: string;
  tags: string[];
  sourceIds: string[];
}>;

/** These must match what the caller sends later. */
const KEYS = ['name', 'session'];

export function checkKept({ id, title, occurredAt, timeZone, tags, sourceIds }: KeptInput): void {
  checkName('id', id);
  checkName('title', title);
  checkTimeZone('timeZone', timeZone);
  readMoment('occurredAt', occurredAt);
  checkTags(tags);
  checkList('sourceIds', sourceIds, LIMITS.items);
}

export function checkProse(field: string, text: string | null | undefined): void {
  if (text != null) checkText(field, text, LIMITS.noteLength, 'Store a longer text with remember.');
}

export function checkItem(field: string, text: string | null | undefined): void {
  if (text != null) checkText(field, text, LIMITS.itemLength);
}

export function checkItems(field: string, items: string[] | null | undefined): void {
  checkList(field, items, LIMITS.items);
  for (const [at, item] of (items ?? []).entries()) checkItem(`${field}[${at}]`, item);
}

/** For what a new thing must be given, and an old one has. */
export function needed<Value>(field: string, value: Value | null | undefined): Value {
  if (value == null) throw badInput(`${field} is missing. Give it, or give the id of the one to change.`);
  return value;
}

export function occurrenceIn({ occurredAt, timeZone }: KeptInput): Occurrence | undefined {
  return readMoment('occurredAt', occurredAt, timeZone);
}

export async function withoutCredentials<Input>(runner: Runner, space: string, input: Input): Promise<Masked<Input>> {
  const [result] = await masked(runner, space, [input], (given, mask) =>
    cloneDeepWith(given, (value, field) => {
      if (typeof value !== 'string') return undefined;
      if (KEYS.includes(String(field))) mask.refuse(String(field), value);
      return mask(value);
    }),
  );
  return result as Masked<Input>;
}
