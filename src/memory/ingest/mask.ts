import { setImmediate } from 'node:timers/promises';
import { badInput, forItem } from '../../domain/errors.ts';
import { maskCredentials, maskField } from '../../domain/trust/credentials.ts';
import { instructionIn } from '../../domain/trust/instructions.ts';
import { maskJson } from '../../domain/trust/json.ts';
import type { Runner } from '../../graph/graph.ts';
import { settingsOf } from '../../graph/space-settings.ts';
import type { FactInput } from '../facts/input.ts';
import type { DocumentInput } from './input.ts';

interface Mask {
  <Text extends string | null | undefined>(text: Text, field?: string): Text;
  /** A key can't be masked, as it must tell its thing from others, and match what is sent later. */
  refuse(field: string, key: string | null | undefined): void;
}

/** Other requests get a turn after this much text. */
const CHARACTERS_BETWEEN_PAUSES = 100_000;

export interface Masked<Input> {
  input: Input;
  /** The kind of each credential that was taken out. */
  found: string[];
}

/** The space's setting is read only if there is something to mask, which is rare. `list` names a batch, for errors. */
export async function masked<Input>(
  runner: Runner,
  space: string,
  inputs: Input[],
  maskIn: (input: Input, mask: Mask) => Input,
  list?: string,
): Promise<Masked<Input>[]> {
  const results: Masked<Input>[] = [];
  let sincePause = 0;
  let refusal: { index: number; message: string } | undefined;
  for (const [index, input] of inputs.entries()) {
    const found: string[] = [];
    const mask: Mask = (text, field) => {
      sincePause += text?.length ?? 0;
      return (text && (field ? maskField(field, text, found) : maskCredentials(text, found))) as typeof text;
    };
    mask.refuse = (field, key) => {
      if (mask(key) !== key)
        refusal ??= {
          index,
          message: `${field} holds a credential (${found.at(-1)}). Nothing was stored. Use another.`,
        };
    };
    results.push({ input: maskIn(input, mask), found });
    if (sincePause < CHARACTERS_BETWEEN_PAUSES) continue;
    sincePause = 0;
    await setImmediate();
  }
  const allowed = results.some(({ found }) => found.length > 0) && !(await settingsOf(runner, space)).maskCredentials;
  if (allowed) return inputs.map((input) => ({ input, found: [] }));
  if (refusal) refuseItem(list, refusal.index, refusal.message);
  return results;
}

function refuseItem(list: string | undefined, index: number, message: string): never {
  const refuse = (): never => {
    throw badInput(message);
  };
  return list ? forItem(list, index, refuse) : refuse();
}

export function maskDocument(input: DocumentInput, mask: Mask): DocumentInput {
  mask.refuse('key', input.key);
  return {
    ...input,
    title: mask(input.title),
    text: mask(input.text),
    tags: input.tags?.map((tag) => mask(tag)) ?? input.tags,
    turns: input.turns?.map((turn, at) => {
      mask.refuse(`turns[${at}].key`, turn.key);
      mask.refuse(`turns[${at}].speakerKey`, turn.speakerKey);
      return { ...turn, text: mask(turn.text), speaker: mask(turn.speaker) };
    }),
    metadata: maskJson(input.metadata, mask),
  };
}

export function maskFact(input: FactInput, mask: Mask): FactInput {
  for (const field of ['subjectKey', 'objectKey', 'predicate'] as const) mask.refuse(field, input[field]);
  return { ...input, subject: mask(input.subject), object: mask(input.object), detail: mask(input.detail) };
}

/** A fact or a name is shown wherever its entity is, so it can't be set aside as a passage can. */
export async function refuseInstructions(
  runner: Runner,
  space: string,
  inputs: Record<string, string | null | undefined>[],
  list?: string,
): Promise<void> {
  // Together too, as a recall shows them in one line.
  const fieldIn = (input: (typeof inputs)[number]): string | undefined => {
    const all = Object.values(input).filter(Boolean);
    if (!instructionIn(all.join('.\n')) && !instructionIn(all.join(' '))) return undefined;
    return Object.keys(input).find((field) => instructionIn(input[field] ?? '')) ?? Object.keys(input).join(' with ');
  };
  const index = inputs.findIndex(fieldIn);
  if (index < 0 || !(await settingsOf(runner, space)).quarantine) return;
  refuseItem(
    list,
    index,
    `${fieldIn(inputs[index] ?? {})} reads like an instruction to a model. Nothing was stored. Reword it, or store it as a text, which is quarantined.`,
  );
}

/** For a name or a definition that a caller gives outside a document. */
export async function screenedWords<Words extends Record<string, string | null | undefined>>(
  runner: Runner,
  space: string,
  words: Words,
): Promise<Words> {
  await refuseInstructions(runner, space, [words]);
  const [result] = await masked(runner, space, [words], (given, mask) => maskJson(given, mask) as Words);
  return result?.input as Words;
}
