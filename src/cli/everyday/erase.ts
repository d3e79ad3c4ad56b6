import { EntityIdDocument, EraseDocument, type EraseMutation } from '../../client/generated.ts';
import { badInput, ReverieError } from '../../domain/errors.ts';
import { counted } from '../../domain/text/counted.ts';
import { oneLine } from '../../domain/text/one-line.ts';
import { command, found } from '../command.ts';
import { confirmErasure, isYes, YES } from '../confirm.ts';
import { limitOf, many, toggle } from '../inputs.ts';
import { listOf, sections, titled } from '../output.ts';
import type { Line } from '../style.ts';
import { DOCUMENT_COLUMNS, MEMORY_COLUMNS } from '../wording/memories.ts';
import { wordOf } from '../wording/words.ts';

type Erasure = EraseMutation['erase'];

export const eraseCommand = command({
  name: 'erase',
  summary: 'destroy something for good, with all that came of it',
  examples: ['erase --document-key boat.md --dry-run', 'erase --entity "Priya Nair"', 'erase ID --yes'],
  inputs: {
    ids: many('[ids...]', 'of documents, memories, entities, or what an agent keeps'),
    documentKeys: many('--document-key <key>', 'a document, by your name for it; repeat for more'),
    names: many('--entity <name>', 'an entity, with its facts and the passages that name it; repeat for more'),
    dryRun: toggle('--dry-run', 'only show what would go'),
    yes: YES,
    limit: limitOf('documents and passages', 20),
  },
  async run({ ids = [], documentKeys = [], names = [], dryRun, yes, limit }, { ask }) {
    if (ids.length + documentKeys.length + names.length === 0)
      throw badInput('Nothing is named. Give an id, --document-key or --entity.');
    const entityIds = [...ids];
    for (const name of names)
      entityIds.push(found(await ask(EntityIdDocument, { name }), `entity "${name}"`, 'entity list').id);
    // An id names one thing, and counts as nothing in the other two lists.
    const targets = { documentIds: ids, memoryIds: ids, entityIds, documentKeys, limit };
    const erase = async (dryRun: boolean): Promise<Erasure> => {
      const erasure = await ask(EraseDocument, { ...targets, dryRun });
      if (countsOf(erasure)) return erasure;
      throw new ReverieError('NOT_FOUND', 'Nothing in this space matches. Check the id or the key, and --space.');
    };
    if (!dryRun && !yes) await confirmErasure(previewLines(await erase(true)), isYes);
    return erase(dryRun);
  },
  show: (erasure, { dryRun }) =>
    dryRun ? previewLines(erasure) : [`Erased ${countsOf(erasure)}${redactedIn(erasure, 'took')}.`],
});

function countsOf({ documents, memories, derived, facts, entities }: Erasure): string {
  return [
    documents && counted(documents, 'document'),
    memories && counted(memories, 'passage'),
    derived && counted(derived, 'derived memory', 'derived memories'),
    facts && counted(facts, 'fact'),
    entities && counted(entities, 'entity', 'entities'),
  ]
    .filter(Boolean)
    .join(', ');
}

const redactedIn = ({ redacted }: Erasure, verb: string): string =>
  redacted > 0 ? `, and ${verb} words out of ${counted(redacted, 'other place')}` : '';

function previewLines(erasure: Erasure): Line[] {
  const { wholeDocuments = [], passages = [], redactions = [], documents, memories, redacted } = erasure;
  const part = (shown: unknown[], all: number): string => (shown.length < all ? ` (${shown.length} of ${all})` : '');
  return sections(
    titled(`Documents${part(wholeDocuments, documents)}`, listOf(wholeDocuments, DOCUMENT_COLUMNS)),
    titled(`Passages${part(passages, memories)}`, listOf(passages, MEMORY_COLUMNS)),
    titled(
      `What stays, with words taken out${part(redactions, redacted)}`,
      listOf(redactions, {
        Where: ({ place }) => wordOf(place),
        Now: ({ before }) => oneLine(before ?? ''),
        Afterwards: ({ after }) => oneLine(after ?? '(removed)'),
      }),
    ),
    [`This would erase ${countsOf(erasure)}${redactedIn(erasure, 'take')}.`],
  );
}
