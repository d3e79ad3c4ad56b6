import { setImmediate } from 'node:timers/promises';
import { forItem } from '../../domain/errors.ts';
import { checkAtMost, checkList, LIMITS } from '../../domain/limits.ts';
import type { Cut } from '../../domain/memory.ts';
import { cutText, cutTurn } from '../../domain/passages/cut.ts';
import { checkDocument, type DocumentInput, type TurnInput } from './input.ts';

/** What is replaced as a whole: a document's text, or one turn. */
export interface Unit {
  turn?: TurnInput & { index: number };
  cuts: Cut[];
}

/** A checked input, cut into passages. This is the costly part of a write, so it is done before the space is locked. */
export interface Draft {
  index: number;
  input: DocumentInput;
  units: Unit[];
}

const PASSAGES_BETWEEN_PAUSES = 500;

export async function draftDocuments(inputs: DocumentInput[]): Promise<Draft[]> {
  checkList('documents', inputs, LIMITS.documentsPerWrite);
  for (const [index, input] of inputs.entries()) forItem('documents', index, () => checkDocument(input));
  const drafts: Draft[] = [];
  let passages = 0;
  let pausedAt = 0;
  for (const [index, input] of inputs.entries()) {
    const units = unitsOf(input);
    drafts.push({ index, input, units });
    for (const { cuts } of units) passages += cuts.length;
    checkAtMost('documents', passages, LIMITS.passagesPerWrite, 'passages or more', 'Send them in several writes.');
    if (passages - pausedAt < PASSAGES_BETWEEN_PAUSES) continue;
    pausedAt = passages;
    await setImmediate();
  }
  return drafts;
}

function unitsOf({ key, title, text, turns }: DocumentInput): Unit[] {
  if (text != null) return [{ cuts: cutText(text, key ?? title ?? undefined) }];
  return (turns ?? []).map((turn, index) => ({ turn: { ...turn, index }, cuts: cutTurn(turn.text) }));
}
