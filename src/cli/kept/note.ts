import {
  EditNoteDocument,
  NoteDocument,
  NotesDocument,
  NoteVersionsDocument,
  WriteNoteDocument,
} from '../../client/generated.ts';
import type { NoteOutcome } from '../../client/generated-types.ts';
import { command } from '../command.ts';
import { ID, optional, pipeable, piped, TAGS, TIME_ZONE, toggle } from '../inputs.ts';
import { indented } from '../output.ts';
import { previewOf } from '../wording/words.ts';
import { IF_VERSION, keptGroup, PROVENANCE, savedLines } from './verbs.ts';

const OUTCOMES: Record<NoteOutcome, string> = { ADDED: 'Noted', NOOP: 'Already noted', SUPERSEDED: 'Corrected' };
const WHEN = { occurredAt: optional('--occurred-at <moment>', 'when it was noted'), timeZone: TIME_ZONE };

const add = command({
  name: 'add',
  summary: 'keep a note; a repeat adds nothing, and a correction replaces the note that it corrects',
  examples: ['note add "Deploys go out on Tuesdays"', 'note add --pin --tag health "I am allergic to walnuts"'],
  inputs: {
    text: piped('text', 'words that stand alone'),
    pinned: toggle('--pin', 'pin it too'),
    separate: toggle('--separate', 'make a new note, whatever the others say'),
    ...WHEN,
    ...PROVENANCE,
  },
  run: ({ separate, ...input }, { ask }) => ask(WriteNoteDocument, { input: { ...input, consolidate: !separate } }),
  show: ({ outcome, note, replaced }) => [
    `${OUTCOMES[replaced && replaced.id !== note.id ? 'ADDED' : outcome]} ${note.id}`,
  ],
  notes: ({ note, replaced, notices }) => [
    replaced &&
      (replaced.id === note.id
        ? `it replaces "${previewOf(replaced.text)}"`
        : `"${previewOf(replaced.text)}" stays, marked as outdated. If both hold, run: reverie note unarchive ${replaced.id}`),
    ...notices,
  ],
});

const edit = command({
  name: 'edit',
  summary: 'change a note; what is left out keeps its value',
  examples: ['note edit ID --text "Deploys go out on Thursdays"'],
  inputs: { id: ID, text: pipeable('--text <text>', 'its new words'), ...WHEN, tags: TAGS, version: IF_VERSION },
  run: (values, { ask }) => ask(EditNoteDocument, values),
  show: savedLines,
});

export const noteCommand = keptGroup({
  noun: 'note',
  summary: 'short statements that are worth keeping',
  examples: ['note add "Deploys go out on Tuesdays"', 'notes --pinned'],
  list: (variables, { ask }) => ask(NotesDocument, variables),
  read: (variables, { ask }) => ask(NoteDocument, variables),
  versions: (variables, { ask }) => ask(NoteVersionsDocument, variables),
  columns: { Text: ({ text, laterNote }) => `${laterNote ? '(outdated) ' : ''}${previewOf(text)}` },
  body: ({ text, laterNote }) => [indented(text, ''), ...(laterNote ? ['', `Outdated by note ${laterNote.id}`] : [])],
  writers: [add, edit],
});
