import { randomUUID } from 'node:crypto';
import { difference, groupBy } from 'es-toolkit';
import { badInput, ReverieError } from '../../domain/errors.ts';
import type { Description, Document, Memory, PassageContent } from '../../domain/memory.ts';
import { occurrenceOf, occurringAt, parseMoment } from '../../domain/moment.ts';
import { lengthAfter, lengthOf } from '../../domain/passages/length.ts';
import { type Revision, revise } from '../../domain/passages/revise.ts';
import type { DocumentChange } from '../../graph/documents.ts';
import type { NewPassage } from '../../graph/memories.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { normalKey } from '../../language/names.ts';
import { describe, sameDescription, sameTags } from './describe.ts';
import type { Draft } from './draft.ts';
import type { Held } from './held.ts';
import type { DocumentInput } from './input.ts';
import { screened } from './screen.ts';

/** What one input changes. */
export interface Plan {
  outcome: 'CREATED' | 'UPDATED' | 'UNCHANGED';
  document: DocumentChange;
  /** When the document last changed before. */
  changedAt?: number;
  added: NewPassage[];
  expired: Memory[];
}

interface Content {
  revisions: Revision[];
  turnCount: number;
}

export function planDocument(
  { salt, recordedAt, quarantines }: SpaceWrite,
  draft: Draft,
  held: Held | undefined,
  now: number,
): Plan {
  const old = held?.document;
  const form = formOf(draft.input, old);
  const description = describe({ ...draft.input, key: draft.givenKey ?? draft.input.key }, old, salt, now);
  const { revisions, turnCount } =
    form === 'TEXT' ? planText(draft, description, held) : planTurns(draft, description, held, now);

  const id = old?.id ?? randomUUID();
  const expired = revisions.flatMap((revision) => revision.expired);
  const added = screened(
    revisions.flatMap((revision) => revision.added),
    expired,
    quarantines,
  ).map((passage) => ({ ...passage, id: randomUUID(), documentId: id }));
  const rewritten = added.length + expired.length > 0;
  // A new text always makes a version, so that each has its recorded time, even one that only loses passages.
  const redescribed = old !== undefined && (!sameDescription(old, description) || (form === 'TEXT' && rewritten));
  const retagged = old !== undefined && !sameTags(old, description);
  if (old && !redescribed && !rewritten)
    return { outcome: 'UNCHANGED', document: { ...old, redescribed, retagged }, added, expired };
  const key = draft.input.key ?? undefined;
  const length = newLength(form, held, added, expired);
  const document = { ...description, id, key, form, turnCount, length, recordedAt, redescribed, retagged };
  return { outcome: old ? 'UPDATED' : 'CREATED', document, changedAt: old?.recordedAt, added, expired };
}

function newLength(
  form: Document['form'],
  held: Held | undefined,
  added: NewPassage[],
  expired: Memory[],
): number | undefined {
  const before = held?.passages ?? [];
  const after = [...difference(before, expired), ...added];
  if (form === 'TEXT' || !held) return lengthOf(after);
  // Only some of a conversation's turns were read, so a missing figure can't be made up for here.
  const { length } = held.document;
  return length === undefined ? undefined : lengthAfter(length, before, after);
}

function formOf({ text, turns }: DocumentInput, old: Document | undefined): Document['form'] {
  if (text != null && old?.form === 'CONVERSATION') {
    throw new ReverieError(
      'CONFLICT',
      'text is given, but this key names a conversation. Give turns, or use another key.',
    );
  }
  if (turns != null && old?.form === 'TEXT') {
    throw new ReverieError('CONFLICT', 'turns are given, but this key names a text. Give text, or use another key.');
  }
  if (old) return old.form;
  if (text == null && turns == null)
    throw badInput('text and turns are both missing, and the document is new. Give one of them.');
  return text == null ? 'CONVERSATION' : 'TEXT';
}

function planText({ units: [unit] }: Draft, description: Description, held: Held | undefined): Content {
  const passages = held?.passages ?? [];
  const wanted = (unit?.cuts ?? passages).map(
    ({ text, leading, trailing, headings }): PassageContent => ({
      ...occurrenceOf(description),
      text,
      leading,
      trailing,
      headings,
      title: description.title,
      turn: 0,
    }),
  );
  return { revisions: [revise(passages, wanted)], turnCount: 0 };
}

function planTurns({ input, units }: Draft, description: Description, held: Held | undefined, now: number): Content {
  const { title, timeZone } = description;
  const heldTurns = Object.values(groupBy(held?.passages ?? [], ({ turn }) => turn));
  const byKey = new Map(heldTurns.map((passages) => [passages[0]?.turnKey, passages]));
  const untouched = new Set(heldTurns);
  // A turn appended with no time was said now, and not when the conversation began.
  const appendedAt = input.occurredAt == null ? occurringAt(now, timeZone) : description;
  let turnCount = held?.document.turnCount ?? 0;

  const revisions = units.map(({ turn, cuts }) => {
    const passages = (turn?.key != null && byKey.get(turn.key)) || [];
    untouched.delete(passages);
    const [known] = passages;
    const occurrence =
      turn?.occurredAt == null ? (known ?? appendedAt) : parseMoment('occurredAt', turn.occurredAt, timeZone);
    const common = {
      ...occurrenceOf(occurrence),
      title,
      turn: known?.turn ?? ++turnCount,
      turnKey: turn?.key ?? undefined,
      speaker: turn?.speaker ?? undefined,
      speakerKey: turn?.speakerKey == null ? undefined : normalKey(turn.speakerKey),
      role: turn?.role,
      timeStated: turn?.occurredAt != null || (known ? known.timeStated : input.occurredAt != null),
    };
    return revise(
      passages,
      cuts.map((cut) => ({ ...cut, ...common })),
    );
  });
  // Passages are indexed with their title, so a new one renews the turns that weren't sent, too.
  for (const passages of untouched)
    revisions.push(
      revise(
        passages,
        passages.map((passage) => ({ ...passage, title })),
      ),
    );
  return { revisions, turnCount };
}
