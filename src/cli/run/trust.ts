import { resolve } from 'node:path';
import { Command } from 'commander';
import { SETTINGS, type SettingName } from '../../settings/definitions.ts';
import { DEFAULT_FILE, fileKeyOf, readSettings, readSettingsFile, sensitiveIn } from '../../settings/read.ts';
import { distrust, trust } from '../../settings/trusted-files.ts';
import { withExamples } from '../command.ts';
import { printResult } from '../output.ts';

export function trustCommand(): Command {
  const command = new Command('trust')
    .description(`let this folder's ${DEFAULT_FILE} say where text and keys go, until it changes`)
    .option('--remove', 'take the trust back')
    .option('--json', 'print the result as JSON')
    .helpOption('-h, --help', 'show this help')
    .action(({ remove, json }: { remove?: boolean; json?: boolean }) => {
      const file = resolve(DEFAULT_FILE);
      if (remove) {
        distrust(file);
        return printResult(json, { file, trusted: false }, () => [`${file} is no longer trusted.`]);
      }
      const sensitive = sensitiveIn(readSettingsFile(file));
      const names = Object.keys(sensitive) as SettingName[];
      const values = readSettings(names, { flags: { config: file }, environment: {} });
      trust(file, sensitive);
      const shown = (name: SettingName): string =>
        SETTINGS[name].secret && SETTINGS[name].placeholder !== 'url' ? '(hidden)' : JSON.stringify(values[name]);
      printResult(json, { file, trusted: true }, () => [
        `Trusted ${file}${names.length > 0 ? ', which sets:' : '.'}`,
        ...names.map((name) => `  ${fileKeyOf(name)} = ${shown(name)}`),
      ]);
    });
  return withExamples(command, ['trust', 'trust --remove']);
}
