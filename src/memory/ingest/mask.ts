import { setImmediate } from 'node:timers/promises';
import { cloneDeepWith } from 'es-toolkit';
import { maskCredentials, maskField } from '../../domain/trust/credentials.ts';
import type { Runner } from '../../graph/graph.ts';
import { settingsOf } from '../../graph/space-settings.ts';
import type { FactInput } from '../facts/input.ts';
import type { DocumentInput } from './input.ts';

type Mask = <Text extends string | null | undefined>(text: Text, field?: string) => Text;

/** Other requests get a turn after this much text. */
const CHARACTERS_BETWEEN_PAUSES = 100_000;

export interface Masked<Input> {
  input: Input;
  /** The kind of each credential that was taken out. */
  found: string[];
}

/** The space's setting is read only if there is something to mask, which is rare. */
export async function masked<Input>(
  runner: Runner,
  space: string,
  inputs: Input[],
  maskIn: (input: Input, mask: Mask) => Input,
): Promise<Masked<Input>[]> {
  const results: Masked<Input>[] = [];
  let sincePause = 0;
  for (const input of inputs) {
    const found: string[] = [];
    const mask: Mask = (text, field) => {
      sincePause += text?.length ?? 0;
      return (text && (field ? maskField(field, text, found) : maskCredentials(text, found))) as typeof text;
    };
    results.push({ input: maskIn(input, mask), found });
    if (sincePause < CHARACTERS_BETWEEN_PAUSES) continue;
    sincePause = 0;
    await setImmediate();
  }
  const allowed = results.some(({ found }) => found.length > 0) && !(await settingsOf(runner, space)).maskCredentials;
  return allowed ? inputs.map((input) => ({ input, found: [] })) : results;
}

/** Keys and tags are left as they are, since they must match what the caller sends later. */
export function maskDocument(input: DocumentInput, mask: Mask): DocumentInput {
  return {
    ...input,
    title: mask(input.title),
    text: mask(input.text),
    turns: input.turns?.map((turn) => ({ ...turn, text: mask(turn.text) })),
    metadata: cloneDeepWith(input.metadata, (value, field) =>
      typeof value === 'string' ? mask(value, field?.toString()) : undefined,
    ),
  };
}

export function maskFact(input: FactInput, mask: Mask): FactInput {
  return { ...input, subject: mask(input.subject), object: mask(input.object), detail: mask(input.detail) };
}
