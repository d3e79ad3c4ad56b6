import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { digestOf } from '../domain/digest.ts';
import { folders } from './definitions.ts';

/** Never in the home that is set, as the file itself may set that. A link to a trusted file is another file. */
const recordOf = (path: string): string =>
  join(folders.data, 'trusted', Buffer.from(digestOf([realpathSync(dirname(path)), basename(path)])).toString('hex'));

/** Trust is in the settings as they stood, so it ends when a pull changes them. */
export function isTrusted(path: string, settings: object): boolean {
  const record = recordOf(path);
  return existsSync(record) && readFileSync(record, 'utf8') === digestOf(settings);
}

export function trust(path: string, settings: object): void {
  const record = recordOf(path);
  mkdirSync(dirname(record), { recursive: true, mode: 0o700 });
  writeFileSync(record, digestOf(settings), { mode: 0o600 });
}

export function distrust(path: string): void {
  rmSync(recordOf(path), { force: true });
}
