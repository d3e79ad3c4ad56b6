import { type Command, InvalidArgumentError } from 'commander';
import { type ClientOptions, connect, type Request } from '../client/client.ts';
import { urlOf } from '../settings/address.ts';
import { SETTINGS, type SettingName } from '../settings/definitions.ts';
import { flagOf, readSettings, type SettingSources, variableOf } from '../settings/read.ts';

export type Environment = NodeJS.ProcessEnv;
export type CommonFlags = SettingSources['flags'] & { json?: boolean };

export function addCommonOptions(
  command: Command,
  settings: readonly SettingName[] = ['url', 'space', 'key'],
): Command {
  for (const name of settings) {
    const { placeholder, meaning } = SETTINGS[name];
    command.option(`${flagOf(name)} <${placeholder}>`, `${meaning} (${variableOf(name)})`);
  }
  return command
    .option('--config <file>', 'read settings from this file, in place of ./reverie.toml (REVERIE_CONFIG)')
    .option('--json', 'print the result as JSON');
}

export function clientFor(flags: CommonFlags, environment: Environment): ClientOptions & { request: Request } {
  const settings = readSettings(['url', 'space', 'key', 'host', 'port', 'adminKey'], { flags, environment });
  const { space, url = urlOf(settings.host, settings.port) } = settings;
  // The admin key belongs to this machine's own server, and is never sent to another.
  const key = settings.key ?? (settings.url ? undefined : settings.adminKey);
  return { request: connect({ url, space, key }), space, url, key };
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
