import {
  DocumentDetailsDocument,
  DocumentIdsDocument,
  DocumentListDocument,
  DocumentPassagesDocument,
  DocumentsByKeyDocument,
  DocumentTextDocument,
  RetireDocument,
} from '../../client/generated.ts';
import { counted } from '../../domain/text/counted.ts';
import { command, cursorListCommand, found, group, listCommand } from '../command.ts';
import { choice, count, many, optional, required, withDefault } from '../inputs.ts';
import type { Client } from '../options.ts';
import { fieldsOf, indented, jsonOf, sections, titled } from '../output.ts';
import { DOCUMENT_COLUMNS, documentName, MEMORY_COLUMNS, MEMORY_KINDS } from '../wording/memories.ts';
import { minuteOf, wordOf } from '../wording/words.ts';
import { OCCURRED, occurredWithin } from './occurred.ts';

const NAME = required('<document>', 'its id, or your key for it');
const OPENING_LENGTH = 1_000;
const ORDERS = {
  DATE: { occurredAt: 'DESC' },
  CHANGED: { recordedAt: 'DESC' },
  KEY: { key: 'ASC' },
  TITLE: { title: 'ASC' },
} as const;

async function ofDocument<Part>(
  name: string,
  { request }: Client,
  read: (id: string) => Promise<Part | null>,
): Promise<Part> {
  const { byId, byKey } = await request(DocumentIdsDocument, { name, id: name });
  const id = (byId ?? byKey)?.id;
  return found(id === undefined ? null : await read(id), `document "${name}"`, 'document list');
}

const list = listCommand({
  name: 'list',
  summary: 'list the documents',
  examples: ['documents --tag boats', 'documents --key-prefix notes/ --sort changed'],
  inputs: {
    tags: many('--tag <tag>', 'only those with this tag; repeat to require more'),
    prefix: optional('--key-prefix <text>', 'only those whose keys begin so'),
    title: optional('--title <text>', 'only those whose titles hold this, in the same case'),
    kind: choice('--kind <kind>', 'only those of this kind', MEMORY_KINDS),
    ...OCCURRED,
    order: withDefault(choice('--sort <order>', 'their order', ['DATE', 'CHANGED', 'KEY', 'TITLE']), 'DATE'),
  },
  read({ tags, prefix, title, kind, order, ...dates }, page, { ask }) {
    const where = {
      AND: tags?.map((tag) => ({ tags: { includes: tag } })),
      key: prefix ? { startsWith: prefix } : undefined,
      title: title ? { contains: title } : undefined,
      kind: kind && { eq: kind },
      occurredAt: occurredWithin(dates),
    };
    return ask(DocumentListDocument, { where, sort: [ORDERS[order]], ...page });
  },
  columns: {
    Id: DOCUMENT_COLUMNS.Id,
    Date: DOCUMENT_COLUMNS.Date,
    Kind: ({ kind }) => kind !== 'PASSAGE' && wordOf(kind),
    Length: ({ length }) => length,
    Name: documentName,
  },
  none: 'No documents were found.',
});

const show = command({
  name: 'show',
  summary: 'show what is known of one, and how it begins',
  examples: ['document show boat.md'],
  inputs: { name: NAME },
  run: ({ name }, client) =>
    ofDocument(name, client, (id) => client.ask(DocumentDetailsDocument, { id, to: OPENING_LENGTH })),
  show: ({ id, key, title, occurredAt, recordedAt, tags, about, metadata, length, indexed, summary, text }) =>
    sections(
      fieldsOf({
        Id: id,
        Key: key,
        Title: title,
        Date: minuteOf(occurredAt),
        Changed: minuteOf(recordedAt),
        Tags: tags.join(', '),
        About: about?.name,
        Metadata: metadata != null && jsonOf(metadata),
        Length: counted(length, 'character'),
        State: !indexed && 'still being indexed',
      }),
      titled('Summary', summary ? [indented(summary.text)] : []),
      titled('Text', [indented(text.trimEnd())]),
    ),
  notes: ({ id, length, text }) => [text.length < length && `"reverie document text ${id}" prints all of it.`],
});

const text = command({
  name: 'text',
  summary: 'print its text, or a range of it',
  examples: ['document text boat.md', 'document text boat.md --from 2000 --to 4000'],
  inputs: {
    name: NAME,
    from: count('--from <offset>', 'where to begin, in UTF-16 units'),
    to: count('--to <offset>', 'where to end'),
  },
  run: ({ name, ...range }, client) =>
    ofDocument(name, client, (id) => client.ask(DocumentTextDocument, { id, ...range })),
  show: ({ text }) => [text.replace(/\r?\n$/, '')],
});

const passages = cursorListCommand({
  name: 'passages',
  summary: 'list its passages in order, with their ids',
  examples: ['document passages standup'],
  inputs: { name: NAME },
  read: async ({ name }, stretch, client) =>
    (await ofDocument(name, client, (id) => client.ask(DocumentPassagesDocument, { id, ...stretch }))).passages,
  columns: MEMORY_COLUMNS,
  none: 'It has no passages.',
});

const retire = command({
  name: 'retire',
  summary: 'take it out of recall, and keep its history',
  examples: ['document retire boat.md'],
  inputs: { key: required('<key>', 'your key for it') },
  async run({ key }, { ask }) {
    const [document = null] = await ask(DocumentsByKeyDocument, { keys: [key] });
    const { id } = found(document, `document "${key}"`, 'document list');
    return { id, passages: await ask(RetireDocument, { documentKeys: [key] }) };
  },
  show: ({ passages }) => [`Retired ${counted(passages, 'passage')}.`],
});

export const documentCommand = group(
  {
    name: 'document',
    aliases: ['documents'],
    summary: 'the texts and conversations that were stored',
    examples: ['documents --tag boats', 'document show boat.md'],
  },
  [list, show, text, passages, retire],
);
