import { z } from 'zod';
import type { DocumentInput, NoteInput } from '../../client/generated-types.ts';
import { citationOf } from '../../domain/citation.ts';
import { badInput } from '../../domain/errors.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { Connection } from '../entry.ts';
import {
  EditNoteDocument,
  NoteDocument,
  type NoteWordsFragment,
  PinDocument,
  StoreDocumentDocument,
  WriteNoteDocument,
} from '../generated.ts';
import { findKept } from '../ids.ts';
import { label, notes, QUARANTINED, WITHHELD } from '../replies/quote.ts';
import { type Lines, optionalFlag, optionalList, optionalText, type Tool, tool } from '../tool.ts';

const WORDS_SHOWN = 600;
const SIMILAR_SHOWN = 160;

export const remember: Tool = tool({
  name: 'remember',
  description:
    'Store something worth knowing later, as one statement that stands alone. A repeat adds nothing; a correction replaces the earlier note. A long text, or one with a title or metadata, is stored as a document instead.',
  effect: 'adds',
  input: {
    text: z.string(),
    occurredAt: optionalText.describe('When it was said, if not now. ISO 8601: 2019, 2019-03-08'),
    tags: optionalList,
    pinned: optionalFlag.describe('Show in every briefing'),
    corrects: optionalText.describe('Id of the note to replace'),
    title: optionalText.describe('For a document'),
    metadata: z.record(z.string(), z.unknown()).optional().describe('For a document'),
  },
  run: async ({ corrects, pinned, title, metadata, ...note }, connection) => {
    if (title === undefined && metadata === undefined && note.text.length <= LIMITS.noteLength)
      return corrects ? correct(connection, corrects, { ...note, pinned }) : write(connection, { ...note, pinned });
    if (corrects || pinned)
      throw badInput(
        `Only a note can be pinned or corrected. Nothing was stored. Leave out title and metadata, and keep to ${LIMITS.noteLength} characters.`,
      );
    return store(connection, { ...note, title, metadata });
  },
});

/** By the id that recall will show for it. */
const citeNote = ({ id, document }: NoteWordsFragment): string => citationOf(document.passages.nodes[0]?.id ?? id);

function wordsOf({ state, text }: NoteWordsFragment): string {
  return state === 'QUARANTINED' ? WITHHELD : `> ${label(text, WORDS_SHOWN)}`;
}

async function write({ request }: Connection, input: NoteInput): Promise<Lines> {
  const { outcome, note, replaced, similar, notices } = (await request(WriteNoteDocument, { input })).writeNote;
  const lines = {
    ADDED: [
      `Added note ${citeNote(note)}.`,
      similar.length > 0 && 'These are like it. If it replaces one, archive that with set_status:',
      ...similar.map((other) => `> ${citeNote(other)} ${label(other.text, SIMILAR_SHOWN)}`),
    ],
    NOOP: [`A repeat, so nothing was added. Note ${citeNote(note)} already says:`, wordsOf(note)],
    SUPERSEDED: [
      replaced && replaced.id !== note.id
        ? `Added note ${citeNote(note)}. Note ${citeNote(replaced)} stays, marked as outdated. If it still holds, give it the status "normal" with set_status:`
        : `Updated note ${citeNote(note)}. It replaced these words; if they still hold, remember both in one text:`,
      replaced && wordsOf(replaced),
    ],
  };
  return [...lines[outcome], ...notes(notices)];
}

async function correct(connection: Connection, given: string, { pinned, ...changes }: NoteInput): Promise<Lines> {
  const { request } = connection;
  const id = await findKept(connection, given, ['note'], 'Remember the correction without "corrects".');
  const { note: before } = await request(NoteDocument, { id });
  const { editNote: after } = await request(EditNoteDocument, { id, ...changes });
  if (pinned) await request(PinDocument, { id, pinned });
  if (!before || before.version === after.version) return [`Note ${citeNote(after)} already has these words.`];
  return [
    `Updated note ${citeNote(after)}. It replaced these words:`,
    wordsOf(before),
    after.state === 'QUARANTINED' && QUARANTINED,
  ];
}

async function store({ request }: Connection, document: DocumentInput): Promise<Lines> {
  const { remember: results } = await request(StoreDocumentDocument, { document });
  return results.flatMap(({ document: stored, notices }) => [
    stored && `Added document ${citationOf(stored.id)}, of ${stored.length} characters.`,
    ...notes(notices),
  ]);
}
