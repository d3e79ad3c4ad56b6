import type { Author } from '../../domain/audit.ts';
import type { Kept } from '../../domain/kept/kept.ts';
import { occurringAt } from '../../domain/moment.ts';
import { instructionIn } from '../../domain/trust/instructions.ts';
import type { Engine } from '../engine.ts';
import { noticesOf } from '../ingest/remember.ts';
import { markReplaced, type NoteMatch, similarTo, weigh } from './consolidation.ts';
import { checkKept, checkProse, type KeptInput, occurrenceIn } from './input.ts';
import { countUse } from './shelve.ts';
import { checkSources } from './sources.ts';
import { held, keep, writing } from './write.ts';

export interface NoteInput extends KeptInput {
  text: string;
  pinned: boolean;
  consolidate: boolean;
}

export interface WrittenNote {
  note: Kept;
  outcome: NoteMatch['outcome'];
  replaced?: Kept;
  similar: Kept[];
  notices: string[];
}

export function writeNote(engine: Engine, author: Author, given: NoteInput): Promise<WrittenNote> {
  checkKept(given);
  checkProse('text', given.text);
  return writing(engine, author, given, async (write, input) => {
    const { text, timeZone, sourceIds } = input;
    const stated = occurrenceIn(input);
    const occurrence = stated ?? occurringAt(write.now, timeZone ?? undefined);
    // What will be quarantined must not take a sound note with it.
    const weighed = input.consolidate && !(write.quarantines && instructionIn(text));
    const said = { text, occurrence, dated: stated !== undefined };
    const {
      outcome,
      note: old,
      near = [],
    }: NoteMatch = weighed ? await weigh(write, said) : { outcome: 'ADDED', near: [] };
    const note = await keep(write, 'NOTE', old, {
      // A repeat owes nothing to its new sources, so erasing them must not erase the note.
      ...(outcome !== 'NOOP' && { words: text, occurrence, timeZone, sourceIds }),
      tags: [...(old?.tags ?? []), ...(input.tags ?? [])],
      keeping: { pinned: input.pinned || undefined },
    });
    if (outcome === 'NOOP') {
      await checkSources(write, sourceIds ?? []);
      await countUse(write, note);
    }
    const replaced =
      outcome === 'SUPERSEDED'
        ? { ...(old as Kept), knownAt: write.recordedAt - 1 }
        : await markReplaced(write, note, near);
    const notices = noticesOf({ added: note.passages }, write.masked);
    return replaced
      ? { note, outcome: 'SUPERSEDED', replaced, similar: [], notices }
      : { note, outcome, similar: similarTo(text, near), notices };
  });
}

export function editNote(
  engine: Engine,
  author: Author,
  given: KeptInput & { id: string; text?: string | null },
): Promise<Kept> {
  checkKept(given);
  checkProse('text', given.text);
  return writing(engine, author, given, async (write, input) => {
    const { id, version, text, tags, timeZone } = input;
    const old = await held(write, ['NOTE'], id, version);
    return keep(write, 'NOTE', old, { words: text ?? undefined, occurrence: occurrenceIn(input), tags, timeZone });
  });
}
