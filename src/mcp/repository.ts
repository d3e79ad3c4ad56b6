import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { uniq } from 'es-toolkit';
import { messageOf, SetupError } from '../domain/errors.ts';
import { SPACE_NAME } from '../domain/space.ts';

type Git = (...args: string[]) => Promise<string[]>;

export interface Repository {
  space: string;
  /** The names that its space has had, the latest first. */
  earlierSpaces: string[];
  /** Records today's name, and those of the others that still hold something. */
  remember(held: string[]): Promise<void>;
}

export const PREFIX = 'repo/';
/** In git's own folder, which no clone copies and no commit can fill. */
const RECORD = 'reverie-spaces';
const HASH_LENGTH = 16;
const READABLE_LENGTH = 150;
/** Clones of clones, which might also name each other. */
const MOST_HOPS = 5;
/** `scheme://host/path`, or scp's `host:path`. One letter before the colon is a Windows drive. */
const ON_A_HOST = /^(?!file:)[^/\\]{2,}:/i;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, HASH_LENGTH);

/** Named for a remote, and not for a commit or a folder. */
export const isShared = (space: string): boolean => !new RegExp(`^${PREFIX}[\\da-f]{${HASH_LENGTH}}$`).test(space);

/** Undefined outside a repository. */
export async function readRepository(folder: string, environment: NodeJS.ProcessEnv): Promise<Repository | undefined> {
  const git = gitIn(folder, environment);
  const [space, [shared]] = await Promise.all([
    spaceOfRepository(folder, environment),
    git('rev-parse', '--git-common-dir'),
  ]);
  if (space === undefined || shared === undefined) return undefined;
  const record = resolve(folder, shared, RECORD);
  const recorded = existsSync(record) ? readFileSync(record, 'utf8').split('\n').filter(isOwnName) : undefined;
  // A clone of a template has its first commit, and none of the memory of another project that began from it.
  const wasCloned = async (): Promise<boolean> =>
    (await git('log', '--walk-reflogs', '--format=%gs', '--ignore-missing', 'HEAD', '--'))
      .at(-1)
      ?.startsWith('clone:') === true;
  const before = recorded ?? ((await wasCloned()) ? [] : await localSpacesOf(git, resolve(folder, shared)));
  return {
    space,
    earlierSpaces: before.filter((name) => name !== space),
    remember: async (held) => {
      const names = uniq([space, ...held]);
      if (String(names) === String(recorded)) return;
      await writeFile(record, `${names.join('\n')}\n`).catch((error: NodeJS.ErrnoException) => {
        // A repository that can't be written doesn't change its name either.
        if (!['EACCES', 'EPERM', 'EROFS'].includes(error.code ?? '')) throw error;
      });
    },
  };
}

const isOwnName = (name: string): boolean => name.startsWith(PREFIX) && SPACE_NAME.test(name);

/** By its first commit if it has one, and by its folder. */
async function localSpacesOf(git: Git, gitFolder: string): Promise<string[]> {
  const [root] = await git('rev-list', '--first-parent', '--max-parents=0', '--ignore-missing', 'HEAD', '--');
  return [root?.slice(0, HASH_LENGTH) ?? [], hashOf(realpathSync(gitFolder))].flat().map((name) => PREFIX + name);
}

/** The space that all clones and worktrees of a folder's repository share. Undefined outside a repository. */
export async function spaceOfRepository(
  folder: string,
  environment: NodeJS.ProcessEnv,
  hops: number = 0,
): Promise<string | undefined> {
  const git = gitIn(folder, environment);
  const [shared] = await git('rev-parse', '--git-common-dir');
  if (shared === undefined) return undefined;
  const remotes = await git('remote');
  const remote = remotes.find((name) => name === 'origin') ?? remotes[0];
  const [url] = remote === undefined ? [] : await git('remote', 'get-url', '--', remote);
  if (url && ON_A_HOST.test(url)) return spaceOfRemote(url);

  const source = url && (/^file:/i.test(url) ? fileURLToPath(url) : resolve(folder, shared, '..', url));
  const inherited =
    source && existsSync(source) && hops < MOST_HOPS && (await spaceOfRepository(source, environment, hops + 1));
  return inherited || (await localSpacesOf(git, resolve(folder, shared)))[0];
}

/** The same over SSH and HTTPS, and without the user, the password or the query, which may each hold a token. */
export function spaceOfRemote(url: string): string {
  const address = url.replace(/^(?:\w+::)?(?:[\w+.-]+:\/\/)?(?:[^/]*@)?/, '');
  const withPath = url.includes('://') ? address.replace(/^([^/]*?):\d*(?=\/|$)/, '$1') : address.replace(/:\/?/, '/');
  // An "@" that is left may end a password with a slash in it.
  if (withPath.includes('@')) return PREFIX + hashOf(withPath);
  const place = withPath.replace(/[?#].*/s, '').replace(/(?:\.git)?\/*$/, '');
  const name = PREFIX + place.toLowerCase();
  return SPACE_NAME.test(name) ? name : `${name.replace(/[^!-~]/g, '_').slice(0, READABLE_LENGTH)}-${hashOf(name)}`;
}

/** Gives the lines that git prints, and none outside a repository. */
function gitIn(folder: string, environment: NodeJS.ProcessEnv): Git {
  const options = { env: { ...environment, LC_ALL: 'C' }, windowsHide: true };
  return async (...args) => {
    try {
      const { stdout } = await promisify(execFile)('git', ['-C', folder, ...args], options);
      return stdout.split(/\r?\n/).filter(Boolean);
    } catch (cause) {
      const [reason = ''] = ((cause as { stderr?: string }).stderr || messageOf(cause)).split('\n');
      if (reason.includes('not a git repository')) return [];
      throw new SetupError(`git couldn't read ${folder} (${reason}). Mend that, or give --space for --repository.`, {
        cause,
      });
    }
  };
}
