import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf, Outage, SetupError } from '../../domain/errors.ts';
import type { Log } from '../../domain/log.ts';
import type { Connection } from '../../graph/connection.ts';
import { stopOrphan, stopWithThisProcess } from './orphans.ts';

export interface Launch {
  java: string;
  classPath: string;
  neo4jHome: string;
  options: string[];
  connection: Connection;
  log: Log;
}

const POLL_MS = 100;
/** Time enough to recover a large database after a crash. */
const LONGEST_START_MS = 10 * 60_000;
const CLEAN_STOP_MS = 30_000;

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;
const pidFileOf = (neo4jHome: string): string => join(neo4jHome, 'pid');
const homeArgument = (neo4jHome: string): string => `--home-dir=${neo4jHome}`;

export function stopEarlierNeo4j(neo4jHome: string): Promise<void> {
  return stopOrphan(pidFileOf(neo4jHome), homeArgument(neo4jHome));
}

export async function spawnNeo4j({ java, classPath, neo4jHome, options, log }: Launch): Promise<ChildProcess> {
  const program = [
    'org.neo4j.server.CommunityEntryPoint',
    homeArgument(neo4jHome),
    `--config-dir=${join(neo4jHome, 'conf')}`,
  ];
  mkdirSync(join(neo4jHome, 'logs'), { recursive: true });
  const output = openSync(join(neo4jHome, 'logs', 'neo4j.log'), 'a');
  // In a process group of its own, so that Ctrl-C reaches only the server, which finishes its work first.
  const child = spawn(java, [...options, '-cp', classPath, ...program], {
    stdio: ['ignore', output, output],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  closeSync(output);
  await once(child, 'spawn');
  try {
    writeFileSync(pidFileOf(neo4jHome), String(child.pid));
  } catch (error) {
    await killNeo4j(child);
    throw error;
  }
  stopWithThisProcess(child, (err) =>
    log.warn({ err }, 'If this server is killed, its Neo4j will run on until the next start.'),
  );
  return child;
}

export async function waitUntilReady(
  child: ChildProcess,
  { connection, neo4jHome }: Launch,
  isDiskFull: () => boolean,
): Promise<void> {
  // The driver is slow to load, so Neo4j gets going first.
  const [{ Graph }, { ping }] = await Promise.all([
    import('../../graph/graph.ts'),
    import('../../graph/requirements.ts'),
  ]);
  const graph = new Graph(connection);
  const failure = (problem: string, cause?: unknown): Error =>
    new SetupError(`The local Neo4j ${problem}. See ${join(neo4jHome, 'logs')}.`, { cause });
  try {
    for (let waited = 0; !hasEnded(child); waited += POLL_MS) {
      try {
        return await ping(graph);
      } catch (cause) {
        // Its process goes on when its database has failed to start.
        if (isDiskFull()) throw failure("can't start, as its disk is full", cause);
        if (!(cause instanceof Outage)) throw failure(`can't be used (${messageOf(cause)})`, cause);
        if (waited > LONGEST_START_MS) throw failure(`wasn't ready in ${LONGEST_START_MS / 60_000} minutes`, cause);
      }
      await delay(POLL_MS);
    }
  } finally {
    await graph.close();
  }
  throw failure('stopped while starting');
}

export async function killNeo4j(child: ChildProcess): Promise<void> {
  if (!hasEnded(child) && child.kill('SIGKILL')) await once(child, 'exit');
}

export async function stopNeo4j(child: ChildProcess): Promise<void> {
  if (hasEnded(child)) return;
  const impatience = setTimeout(() => child.kill('SIGKILL'), CLEAN_STOP_MS);
  child.kill('SIGTERM');
  await once(child, 'exit');
  clearTimeout(impatience);
}
