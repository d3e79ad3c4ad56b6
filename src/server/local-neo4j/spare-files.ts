// A scrub's new files replace the old in steps that are each safe to repeat, so a start can finish what a kill cut off.
import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Neo4j's users, in its `system` database, stay where they are. */
const PARTS = [join('databases', 'neo4j'), join('transactions', 'neo4j')];

/** Inside `data`, which may be a disk of its own. */
export const spareHomeIn = (neo4jHome: string): string => join(neo4jHome, 'data', 'scrubbing');
const verifiedIn = (neo4jHome: string): string => join(neo4jHome, 'data', 'scrubbed');

export const removeTree = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 5 });

/** From here on, the new files are the database. Both Neo4js must be stopped. */
export function commitSpare(neo4jHome: string): Promise<void> {
  return move(spareHomeIn(neo4jHome), verifiedIn(neo4jHome));
}

/** Puts committed files in their place, and the old ones aside. */
export async function installSpare(neo4jHome: string): Promise<void> {
  const verified = verifiedIn(neo4jHome);
  if (!existsSync(verified)) return;
  for (const part of PARTS) {
    const [fresh, used] = [join(verified, 'neo4j', 'data', part), join(neo4jHome, 'data', part)];
    if (!existsSync(fresh)) continue;
    if (existsSync(used)) await move(used, join(verified, 'old', part));
    await move(fresh, used);
    // A warning may quote a value.
    await removeTree(join(neo4jHome, 'logs'));
  }
}

/** Once Neo4j has started on the new ones. */
export function removeOldFiles(neo4jHome: string): Promise<void> {
  return removeTree(verifiedIn(neo4jHome));
}

/** Flushed, so that a power cut can't undo one step and keep a later one. Windows can't open a folder. */
async function move(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await rename(from, to);
  for (const folder of process.platform === 'win32' ? [] : [dirname(to), dirname(from)]) {
    const handle = await open(folder);
    await handle.sync().finally(() => handle.close());
  }
}
