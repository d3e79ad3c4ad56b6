import { setImmediate } from 'node:timers/promises';
import { sumBy } from 'es-toolkit';
import { checkAtMost, LIMITS } from '../../domain/limits.ts';
import type { Cut } from '../../domain/memory.ts';
import { cutText, cutTurn } from '../../language/cutting/cut.ts';
import type { DocumentInput, TurnInput } from './input.ts';

/** What is replaced as a whole: a document's text, or one turn. */
export interface Unit {
  turn?: TurnInput;
  cuts: Cut[];
}

/** A checked input, cut into passages. This is the costly part of a write, so it is done before the space is locked. */
export interface Draft {
  /** The key as it was sent, which an erasure may have changed in `input`. */
  givenKey?: string;
  index: number;
  input: DocumentInput;
  units: Unit[];
  /** Erased words were left out of it. */
  isShortened?: boolean;
}

/** Other requests get a turn after this much text. */
const CHARACTERS_BETWEEN_PAUSES = 100_000;

export async function draftDocuments(inputs: DocumentInput[]): Promise<Draft[]> {
  const drafts = inputs.map((input, index): Draft => ({ index, input, units: [] }));
  let passages = 0;
  let sincePause = 0;
  for (const { input, units } of drafts) {
    for (const unit of unitsOf(input)) {
      units.push(unit);
      passages += unit.cuts.length;
      checkAtMost('documents', passages, LIMITS.passagesPerWrite, 'passages or more', 'Send them in several writes.');
      sincePause += sumBy(unit.cuts, ({ text }) => text.length);
      if (sincePause < CHARACTERS_BETWEEN_PAUSES) continue;
      sincePause = 0;
      await setImmediate();
    }
  }
  return drafts;
}

function* unitsOf({ key, title, text, turns }: DocumentInput): Generator<Unit> {
  if (text != null) yield { cuts: cutText(text, key ?? title ?? undefined) };
  for (const turn of turns ?? []) yield { turn, cuts: cutTurn(turn.text) };
}
