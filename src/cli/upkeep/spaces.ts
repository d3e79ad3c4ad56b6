import {
  ConfigureDocument,
  EraseSpaceDocument,
  RenameSpaceDocument,
  SettingsDocument,
  type SettingsQuery,
  SpacesDocument,
  StatusDocument,
} from '../../client/generated.ts';
import { badInput, ReverieError } from '../../domain/errors.ts';
import { SPACE_NAME, SPACE_NAME_RULE } from '../../domain/space.ts';
import { counted } from '../../domain/text/counted.ts';
import { dayOf } from '../../domain/text/day-of.ts';
import { command, group, listCommand } from '../command.ts';
import { confirmErasure, isYes, YES } from '../confirm.ts';
import { type Input, optional, required, yesOrNo } from '../inputs.ts';
import { clientOf, wholeNumber } from '../options.ts';
import { fieldsOf } from '../output.ts';
import type { Line } from '../style.ts';

const CLOSURES = { ERASURE: 'being erased', RESTORE: 'being restored' };

const list = listCommand({
  name: 'list',
  summary: 'list the spaces that your key opens',
  examples: ['spaces', 'spaces --prefix customer/'],
  spaceless: true,
  inputs: { prefix: optional('--prefix <prefix>', 'only those whose names begin so') },
  read: ({ prefix = '' }, page, { ask }) => ask(SpacesDocument, { prefix, ...page }),
  columns: {
    Space: ({ name }) => name,
    Documents: ({ documents }) => documents,
    Changed: ({ changedAt, closedFor }) => (closedFor ? CLOSURES[closedFor] : changedAt && dayOf(changedAt)),
  },
  none: 'There are no spaces.',
});

function settingsLines({ maskCredentials, quarantine, eraseAfterDays }: SettingsQuery['settings']): Line[] {
  return fieldsOf({
    'Mask credentials': String(maskCredentials),
    Quarantine: String(quarantine),
    'Erase after': eraseAfterDays === null ? 'never' : counted(eraseAfterDays, 'day'),
  });
}

const show = command({
  name: 'show',
  summary: "show a space's settings",
  examples: ['space show --space ash'],
  inputs: {},
  run: (_, { ask }) => ask(SettingsDocument, {}),
  show: settingsLines,
});

/** Commander turns a parsed null into an empty text, so the word is kept until the line is read. */
const ERASE_AFTER: Input<number | 'never' | undefined> = {
  syntax: '--erase-after <days|never>',
  meaning: 'erase what is older than this, now and every hour',
  parse: (text: string): number | 'never' => (text === 'never' ? text : wholeNumber(text)),
};

const edit = command({
  name: 'edit',
  summary: "change a space's settings; what is left out keeps its value",
  examples: ['space edit --quarantine false', 'space edit --space ash --erase-after 365'],
  inputs: {
    maskCredentials: yesOrNo('--mask-credentials', 'mask credentials before they are stored'),
    quarantine: yesOrNo('--quarantine', 'set aside passages that read like instructions to a model'),
    days: ERASE_AFTER,
    yes: YES,
  },
  async run({ days, yes, ...settings }, { ask, space }) {
    if (typeof days === 'number' && !yes)
      await confirmErasure([`This would erase all in ${space} that is older than ${counted(days, 'day')}.`], isYes);
    return ask(ConfigureDocument, { ...settings, eraseAfterDays: days === 'never' ? null : days });
  },
  show: settingsLines,
});

const noSuchSpace = (name: string): ReverieError =>
  new ReverieError('NOT_FOUND', `There is no space "${name}". "reverie spaces" lists them.`);

const rename = command({
  name: 'rename',
  summary: 'move a space to a name that holds nothing',
  examples: ['space rename --space ash birch'],
  inputs: { to: required('<new>', 'its new name') },
  async run({ to }, { ask, space }) {
    if (await ask(RenameSpaceDocument, { to })) return { space: to };
    throw noSuchSpace(space);
  },
  show: ({ space }) => [`The space is now ${space}.`],
});

const erase = command({
  name: 'erase',
  summary: 'destroy a whole space, with its settings and audit',
  examples: ['space erase demo'],
  spaceless: true,
  inputs: { name: required('<name>', 'the space'), yes: YES },
  async run({ name, yes }, client) {
    if (!SPACE_NAME.test(name))
      throw badInput(`${JSON.stringify(name)} is no space's name. It must be ${SPACE_NAME_RULE}.`);
    const { ask } = clientOf({ ...client, space: name });
    if (!yes) {
      const { documents, facts } = await ask(StatusDocument, {});
      const stake = `This would erase the space ${name}: ${counted(documents, 'document')}, ${counted(facts, 'fact')}, and all its history.`;
      await confirmErasure([stake], (answer) => answer === name, "It can't be undone. To go on, type its name:");
    }
    if (await ask(EraseSpaceDocument, { name })) return { space: name };
    throw noSuchSpace(name);
  },
  show: ({ space }) => [`Erased the space ${space}.`],
});

export const spaceCommand = group(
  {
    name: 'space',
    aliases: ['spaces'],
    summary: 'separate memories, and their settings',
    examples: ['spaces', 'space show', 'space erase demo'],
  },
  [list, show, edit, rename, erase],
);
