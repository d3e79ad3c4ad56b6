import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse, TomlError } from 'smol-toml';
import { messageOf, SetupError } from '../domain/errors.ts';
import { type Definition, HARMLESS, SETTINGS, type SettingName, type Settings } from './definitions.ts';
import { isTrusted } from './trusted-files.ts';

export interface SettingSources {
  flags: Partial<Record<SettingName, unknown>> & { config?: string };
  environment: Record<string, string | undefined>;
}

export const DEFAULT_FILE = 'reverie.toml';
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const fileKeyOf = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
export const flagOf = (name: SettingName): string => `--${fileKeyOf(name).replaceAll('_', '-')}`;
export const variableOf = (name: SettingName): string => `REVERIE_${fileKeyOf(name).toUpperCase()}`;

/** A flag beats a variable, which beats the file, which beats the default. Only the settings named are checked. */
export function readSettings<Name extends SettingName>(
  names: readonly Name[],
  { flags, environment }: SettingSources,
): Pick<Settings, Name> {
  const named = flags.config ?? (environment.REVERIE_CONFIG || undefined);
  const path = named ?? DEFAULT_FILE;
  const file = named !== undefined || existsSync(path) ? readSettingsFile(path) : {};
  const entries = names.map((name) => {
    const variable = environment[variableOf(name)];
    const offers: [source: string, value: unknown][] = [
      [flagOf(name), flags[name]],
      // An empty variable is an unset one, but an empty space must not quietly mean the default one.
      [variableOf(name), variable === '' && name !== 'space' ? undefined : variable],
      [`${fileKeyOf(name)} in ${path}`, file[fileKeyOf(name)]],
    ];
    const offer = offers.find(([, offered]) => offered !== undefined);
    if (offer === offers.at(-1) && named === undefined) checkTrusted(path, file, name);
    const [source = name, value] = offer ?? [];
    return [name, checked(SETTINGS[name], source, value)];
  });
  return Object.fromEntries(entries);
}

export function defaultSettings(): Settings {
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].schema.parse(undefined)])) as Settings;
}

/** The settings in a file that need the user's trust. */
export function sensitiveIn(file: Record<string, unknown>): Partial<Record<SettingName, unknown>> {
  const names = SETTING_NAMES.filter((name) => !HARMLESS.has(name) && fileKeyOf(name) in file);
  return Object.fromEntries(names.map((name) => [name, file[fileKeyOf(name)]]));
}

/** To pass over the setting instead would send the user's own text to a server or a home that they didn't choose. */
function checkTrusted(path: string, file: Record<string, unknown>, name: SettingName): void {
  if (HARMLESS.has(name) || isTrusted(path, sensitiveIn(file))) return;
  throw new SetupError(
    `${resolve(path)} sets ${fileKeyOf(name)}, and you haven't trusted it, so nothing was done. A folder's file could send your text and keys anywhere. Read it, then run "reverie trust" here, or name it with --config.`,
  );
}

function checked({ schema, rule, secret }: Definition, source: string, value: unknown): unknown {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new SetupError(`${source} is ${secret ? 'not valid' : JSON.stringify(value)}. It must be ${rule}.`);
}

export function readSettingsFile(path: string): Record<string, unknown> {
  let file: Record<string, unknown>;
  try {
    file = parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (cause) {
    // The rest of the parser's message quotes the file, keys and all.
    const [reason] = messageOf(cause).split('\n');
    const place = cause instanceof TomlError ? `, line ${cause.line}` : '';
    throw new SetupError(`Couldn't read ${path}${place} (${reason}). It must be a TOML file in UTF-8.`, { cause });
  }
  const known = SETTING_NAMES.map(fileKeyOf);
  const unknown = Object.keys(file).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new SetupError(
      `${path} has ${JSON.stringify(unknown)}, which is no setting. Use one of: ${known.join(', ')}.`,
    );
  return file;
}
