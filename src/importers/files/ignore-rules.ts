import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, posix, resolve } from 'node:path';
import { promisify } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import ignore, { type Ignore } from 'ignore';
import { xdgConfig } from 'xdg-basedir';

/** The patterns of one ignore file, which hold from its folder down. */
export interface Rules {
  folder: string;
  patterns: Ignore;
}

export function rulesIn(folder: string, bytes: Uint8Array): Rules {
  return { folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(legacyHookDecode(bytes)) };
}

/** As in git, the deepest file that speaks of a path decides. */
export function isIgnored(rules: Rules[], path: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(path.slice(folder.length).replace(/^\//, '') + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The path of the user's own ignore file. Without git there is none. */
async function globalList(): Promise<string> {
  const usual = join(xdgConfig ?? '', 'git', 'ignore');
  const ask = ['config', '--global', '--includes', '--path', '--default', usual, 'core.excludesFile'];
  const { stdout } = await promisify(execFile)('git', ask, { windowsHide: true }).catch(
    (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? { stdout: '' } : Promise.reject(error)),
  );
  return stdout.trim();
}

/** What a folder inherits in its repository. Whoever names an ignored folder wants it, so rules against it are dropped. */
export async function rulesAbove(path: string): Promise<Rules[]> {
  const files: [folder: string, name: string][] = [];
  let folder = path;
  while (!existsSync(posix.join(folder, '.git'))) {
    const parent = posix.dirname(folder);
    if (parent === folder || parent === '.') return [];
    folder = parent;
    files.unshift([folder, '.gitignore']);
  }
  files.unshift([folder, await globalList()], [folder, '.git/info/exclude']);
  const rules: Rules[] = [];
  for (const [base, name] of files.filter(([base, name]) => name && existsSync(resolve(base, name))))
    rules.push(rulesIn(base, await readFile(resolve(base, name))));
  return rules.filter((one) => one.folder === path || !isIgnored([one], path, true));
}
