// What `reverie mcp` and `reverie hook` share. An agent's client runs both, and the same flags must give the same memory.
import { devNull } from 'node:os';
import type { Command } from 'commander';
import { connect } from '../../client/client.ts';
import { type Entry, type Reach, readEntry } from '../../mcp/entry.ts';
import { followRepository } from '../../mcp/follow.ts';
import { isShared, readRepository } from '../../mcp/repository.ts';
import type { Settings } from '../../settings/definitions.ts';
import { readSettings, SETTING_NAMES } from '../../settings/read.ts';
import { LocalServer } from '../background/local-server.ts';
import { keyFor } from '../key.ts';
import { addCommonOptions, type CommonFlags, type Environment, repeated, wholeNumber } from '../options.ts';

export interface EntryFlags extends CommonFlags {
  repository?: string | true;
  alsoSpace?: string[];
  wait: number;
}

interface ClientEntry {
  entry: Entry;
  reach: Reach;
  settings: Settings;
  /** Absent if the entry names a server. */
  local?: LocalServer;
}

/** Most clients give a call up after a minute. */
const WAIT_SECONDS = 45;

export function addEntryOptions(command: Command): Command {
  command
    .option('--repository [folder]', "work in the git repository's own space; outside one, in --space")
    .option('--also-space <name>', 'a further space that recall reads; repeat for more', repeated)
    .option('--wait <seconds>', 'how long a call waits for a server that is starting', wholeNumber, WAIT_SECONDS);
  return addCommonOptions(command, ['url', 'space', 'key', 'home', 'port', 'logLevel']).addHelpText(
    'after',
    '\nIt starts the local server if none is running, unless it is given --url. It reads a settings file only if one is named.',
  );
}

export async function readClientEntry(given: EntryFlags, environment: Environment): Promise<ClientEntry> {
  // A client runs it in any folder, and a repository's own reverie.toml could send the user's memories and key anywhere.
  const flags = { ...given, config: given.config ?? (environment.REVERIE_CONFIG || devNull) };
  const settings = readSettings(SETTING_NAMES, { flags, environment });
  const folder = flags.repository === true ? environment.CLAUDE_PROJECT_DIR || '.' : flags.repository;
  const repository = folder ? await readRepository(folder, environment) : undefined;
  const entry = readEntry(repository?.space ?? settings.space, flags.alsoSpace ?? []);
  const local = settings.url ? undefined : new LocalServer(settings, environment);
  const reach: Reach = async (signal) => {
    const url = local ? await local.reach(flags.wait, signal) : (settings.url as string);
    const key = await keyFor(url, settings);
    return (space) => connect({ url, space, key });
  };
  const follow = folder && repository ? follower(entry, folder, environment) : undefined;
  return { entry: { ...entry, follow }, reach, settings, local };
}

/** Asks git at each call until the space is a remote's, which is never moved. */
function follower(entry: Entry, folder: string, environment: Environment): Entry['follow'] {
  let settled: Entry | undefined;
  return async (requestIn) => {
    const repository = settled ? undefined : await readRepository(folder, environment);
    if (!repository) return settled ?? entry;
    const followed = await followRepository(entry, repository, requestIn);
    if (isShared(followed.space)) settled = followed;
    return followed;
  };
}
