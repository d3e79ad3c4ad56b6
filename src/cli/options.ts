import { type Command, InvalidArgumentError } from 'commander';
import { type ClientOptions, connect, type Request } from '../client/client.ts';
import type { TypedDocumentString } from '../client/generated.ts';
import { urlOf } from '../settings/address.ts';
import { SETTINGS, type SettingName } from '../settings/definitions.ts';
import { flagOf, readSettings, type SettingSources, variableOf } from '../settings/read.ts';
import { keyFor } from './key.ts';

export type Environment = NodeJS.ProcessEnv;
export type CommonFlags = SettingSources['flags'] & { json?: boolean };

export interface Client extends ClientOptions {
  request: Request;
  /** Runs an operation that has one root field, and gives that field's value. */
  ask<Result, Variables>(
    operation: TypedDocumentString<Result, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Result[keyof Result]>;
}

export function addCommonOptions(
  command: Command,
  settings: readonly SettingName[] = ['url', 'space', 'key'],
): Command {
  command.optionsGroup('Common options:');
  for (const name of settings) {
    const { placeholder, meaning } = SETTINGS[name];
    command.option(`${flagOf(name)} <${placeholder}>`, `${meaning} (${variableOf(name)})`);
  }
  return command
    .option('--config <file>', 'read settings from this file, in place of ./reverie.toml (REVERIE_CONFIG)')
    .option('--json', 'print the result as JSON')
    .helpOption('-h, --help', 'show this help')
    .optionsGroup('Options:');
}

export async function clientFor(flags: CommonFlags, environment: Environment): Promise<Client> {
  const settings = readSettings(['url', 'space', 'key', 'host', 'port', 'adminKey', 'home'], { flags, environment });
  const { space, url = urlOf(settings.host, settings.port) } = settings;
  return clientOf({ url, space, key: await keyFor(url, settings) });
}

export function clientOf({ url, space, key }: ClientOptions): Client {
  const request = connect({ url, space, key });
  const ask: Client['ask'] = async (operation, variables) =>
    Object.values((await request(operation, variables)) as object)[0];
  return { request, ask, space, url, key };
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
