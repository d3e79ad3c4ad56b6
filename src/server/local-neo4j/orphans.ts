// Windows ends a process's children with it. Elsewhere, these two keep a Neo4j from outliving a server that was killed.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const CLEAN_STOP_MS = 20_000;
const POLL_MS = 100;

/** A shell waits on a pipe from this process, which closes however this process ends, and then stops the child. */
export function stopWithThisProcess(child: ChildProcess, onError: (error: Error) => void): void {
  if (process.platform === 'win32') return;
  const script = 'read -r released || kill "$1"';
  const watcher = spawn('/bin/sh', ['-c', script, 'reverie-watcher', String(child.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  watcher.on('error', onError).stdin.on('error', onError);
  child.once('exit', () => watcher.stdin.end('\n'));
}

/** Ends the Neo4j of an earlier server. Process ids are reused, so its command line must hold `mark`. */
export async function stopOrphan(pidFile: string, mark: string): Promise<void> {
  if (process.platform === 'win32' || !existsSync(pidFile)) return;
  const pid = Number(readFileSync(pidFile, 'utf8'));
  for (let waited = 0; pid > 0 && commandLineOf(pid).includes(mark); waited += POLL_MS) {
    if (waited === 0 || waited >= CLEAN_STOP_MS)
      unlessGone(() => process.kill(pid, waited === 0 ? 'SIGTERM' : 'SIGKILL'));
    await setTimeout(POLL_MS);
  }
}

function commandLineOf(pid: number): string {
  if (process.platform === 'linux') return unlessGone(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8')) ?? '';
  return spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout;
}

function unlessGone<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
