// Where a socket's owner can't be told, to read this file is the proof of being the server's account.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, SetupError } from '../domain/errors.ts';

const fileIn = (home: string): string => join(home, 'key');

export function readGeneratedKey(home: string): string | undefined {
  return inHome(home, () => (existsSync(fileIn(home)) && readFileSync(fileIn(home), 'utf8').trim()) || undefined);
}

export function ensureGeneratedKey(home: string): string {
  return (
    readGeneratedKey(home) ??
    inHome(home, () => {
      const key = randomBytes(32).toString('hex');
      mkdirSync(home, { recursive: true, mode: 0o700 });
      writeFileSync(fileIn(home), key, { mode: 0o600, flush: true });
      return key;
    })
  );
}

function inHome<Result>(home: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new SetupError(`The key in ${home} can't be used (${messageOf(cause)}). Correct REVERIE_HOME.`, { cause });
  }
}
