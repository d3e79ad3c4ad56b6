import { existsSync, readFileSync } from 'node:fs';
import { parse, TomlError } from 'smol-toml';
import { messageOf, SetupError } from '../domain/errors.ts';
import { type Definition, SETTINGS, type SettingName, type Settings } from './definitions.ts';

export interface SettingSources {
  flags: Partial<Record<SettingName, unknown>> & { config?: string };
  environment: Record<string, string | undefined>;
}

const DEFAULT_FILE = 'reverie.toml';
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

const fileKeyOf = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
export const flagOf = (name: SettingName): string => `--${fileKeyOf(name).replaceAll('_', '-')}`;
export const variableOf = (name: SettingName): string => `REVERIE_${fileKeyOf(name).toUpperCase()}`;

/** A flag beats a variable, which beats the file, which beats the default. Only the settings named are checked. */
export function readSettings<Name extends SettingName>(
  names: readonly Name[],
  { flags, environment }: SettingSources,
): Pick<Settings, Name> {
  const named = flags.config ?? (environment.REVERIE_CONFIG || undefined);
  const path = named ?? DEFAULT_FILE;
  const file = named !== undefined || existsSync(path) ? readFile(path) : {};
  const entries = names.map((name) => {
    const variable = environment[variableOf(name)];
    const offers: [source: string, value: unknown][] = [
      [flagOf(name), flags[name]],
      // An empty variable is an unset one, but an empty space must not quietly mean the default one.
      [variableOf(name), variable === '' && name !== 'space' ? undefined : variable],
      [`${fileKeyOf(name)} in ${path}`, file[fileKeyOf(name)]],
    ];
    const [source = name, value] = offers.find(([, offered]) => offered !== undefined) ?? [];
    return [name, checked(SETTINGS[name], source, value)];
  });
  return Object.fromEntries(entries);
}

export function defaultSettings(): Settings {
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].schema.parse(undefined)])) as Settings;
}

function checked({ schema, rule, secret }: Definition, source: string, value: unknown): unknown {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new SetupError(`${source} is ${secret ? 'not valid' : JSON.stringify(value)}. It must be ${rule}.`);
}

function readFile(path: string): Record<string, unknown> {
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
