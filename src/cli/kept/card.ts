import { CardDocument, CardsDocument, CardVersionsDocument, SaveCardDocument } from '../../client/generated.ts';
import { command } from '../command.ts';
import { ID, optional, pipeable, piped, replacing, required, toggle } from '../inputs.ts';
import { fieldsOf, indented, listOf, titled } from '../output.ts';
import { styled } from '../style.ts';
import { IF_VERSION, keptGroup, PROVENANCE, savedLines } from './verbs.ts';

const LINKING = {
  keywords: replacing('--keyword <word>', 'cards that share one are linked; repeat for more'),
  shareTags: toggle('--share-tags', 'let its nearest cards take some of its tags'),
  ...PROVENANCE,
};

const add = command({
  name: 'add',
  summary: 'make a card',
  examples: ['card add "Celadon glaze" "Needs a reduction firing to cone 10" --keyword glaze'],
  inputs: { title: required('<title>', 'its subject'), summary: piped('summary', 'what there is to say'), ...LINKING },
  run: (input, { ask }) => ask(SaveCardDocument, { input }),
  show: savedLines,
});

const edit = command({
  name: 'edit',
  summary: 'change a card; what is left out keeps its value',
  examples: ['card edit ID --summary - < celadon.md'],
  inputs: {
    id: ID,
    title: optional('--title <title>', 'its subject'),
    summary: pipeable('--summary <text>', 'what there is to say'),
    ...LINKING,
    version: IF_VERSION,
  },
  run: (input, { ask }) => ask(SaveCardDocument, { input }),
  show: savedLines,
});

export const cardCommand = keptGroup({
  noun: 'card',
  summary: 'what is known on one subject, linked to related cards',
  examples: ['card add "Celadon glaze" "Needs a reduction firing to cone 10" --keyword glaze', 'card show ID'],
  list: (variables, { ask }) => ask(CardsDocument, variables),
  read: (variables, { ask }) => ask(CardDocument, variables),
  versions: (variables, { ask }) => ask(CardVersionsDocument, variables),
  columns: { Title: ({ title }) => title },
  body: ({ title, summary, keywords }) => [
    styled('bold', title),
    indented(summary, ''),
    ...fieldsOf({ Keywords: keywords.join(', ') }),
  ],
  more: ({ links }) => [
    titled(
      'Linked cards',
      listOf(links, {
        Id: ({ card }) => card.id,
        Likeness: ({ similarity }) => similarity.toFixed(2),
        Shares: ({ sharedKeywords }) => sharedKeywords.join(', '),
        Title: ({ card }) => card.title,
      }),
    ),
  ],
  writers: [add, edit],
});
