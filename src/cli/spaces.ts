import { Command } from 'commander';
import { SpacesDocument } from '../client/generated.ts';
import { everyPage } from '../client/pages.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment } from './options.ts';
import { printResult, tableOf } from './output.ts';

const CLOSURES = { ERASURE: 'being erased', RESTORE: 'being restored' };

export function spacesCommand(environment: Environment): Command {
  const command = new Command('spaces')
    .description('list the spaces that your key opens')
    .argument('[prefix]', 'only those whose names begin so', '');
  return addCommonOptions(command, ['url', 'key']).action(async (prefix: string, flags: CommonFlags) => {
    const { request } = clientFor(flags, environment);
    const spaces = await everyPage(async (page) => (await request(SpacesDocument, { ...page, prefix })).spaces);
    const rows = spaces.map(({ name, documents, changedAt, closedFor }) => [
      name,
      String(documents),
      closedFor ? CLOSURES[closedFor] : (changedAt?.slice(0, 10) ?? ''),
    ]);
    printResult(flags.json, spaces, () =>
      rows.length > 0 ? tableOf([['Space', 'Documents', 'Changed'], ...rows]) : ['There are no spaces.'],
    );
  });
}
