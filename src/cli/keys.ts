import { Command, Option } from 'commander';
import {
  CreateKeyDocument,
  type KeyLineFragment,
  type KeyRights,
  KeysDocument,
  RevokeKeyDocument,
} from '../client/generated.ts';
import { everyPage } from '../client/pages.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment, repeated, wholeNumber } from './options.ts';
import { printAside, printResult, tableOf } from './output.ts';

interface CreateFlags extends CommonFlags {
  rights: string;
  for?: string[];
  prefix?: string;
  rate?: number;
}

export function keysCommand(environment: Environment): Command {
  const subcommand = (name: string, description: string): Command =>
    addCommonOptions(new Command(name).description(description), ['url', 'key']);
  const list = subcommand('list', 'list the keys')
    .option('--all', 'revoked ones too')
    .action(async (flags: CommonFlags & { all?: boolean }) => {
      const { request } = clientFor(flags, environment);
      const keys = await everyPage(
        async (page) => (await request(KeysDocument, { ...page, all: flags.all ?? false })).keys,
      );
      printResult(flags.json, keys, () => (keys.length > 0 ? linesOf(keys) : ['There are no keys.']));
    });
  const create = subcommand('create', 'make a key, and print its secret')
    .argument('<name>', 'what the audit calls it')
    .addOption(new Option('--rights <rights>', 'what it may do').choices(['read', 'write', 'analyst']).default('read'))
    .option('--for <space>', 'a space that it opens; repeat for more', repeated)
    .option('--prefix <prefix>', 'it opens every space whose name begins so')
    .option('--rate <count>', 'its requests a minute', wholeNumber)
    .addHelpText('after', '\nExample:\n  reverie keys create helpdesk --rights write --prefix customer/')
    .action(async (name: string, flags: CreateFlags) => {
      const rights = flags.rights.toUpperCase() as KeyRights;
      const input = { name, rights, spaces: flags.for, prefix: flags.prefix, requestsPerMinute: flags.rate };
      const { createKey } = await clientFor(flags, environment).request(CreateKeyDocument, input);
      if (!flags.json) printAside(`Key ${createKey.key.id}. Its secret is shown only this once:`);
      printResult(flags.json, createKey, () => [createKey.secret]);
    });
  const revoke = subcommand('revoke', 'end a key, and close its sockets')
    .argument('<id>', 'as the list shows it')
    .action(async (id: string, flags: CommonFlags) => {
      const { revokeKey } = await clientFor(flags, environment).request(RevokeKeyDocument, { id });
      printResult(flags.json, revokeKey, () => linesOf([revokeKey]));
    });
  return new Command('keys')
    .description("list, create and revoke keys, with the operator's")
    .addCommand(list, { isDefault: true })
    .addCommand(create)
    .addCommand(revoke);
}

function linesOf(keys: KeyLineFragment[]): string[] {
  const rows = keys.map(({ id, name, rights, spaces, prefix, createdAt, revokedAt }) => [
    id,
    name,
    rights.toLowerCase(),
    [...spaces, ...(prefix === null ? [] : [`${prefix}*`])].join(' '),
    createdAt.slice(0, 10),
    revokedAt?.slice(0, 10) ?? '',
  ]);
  return tableOf([['Id', 'Name', 'Rights', 'Spaces', 'Created', 'Revoked'], ...rows]);
}
