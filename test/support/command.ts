import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const BIN = resolve('bin/reverie.js');

/** The developer's own settings, and those that npm passes to scripts, must not reach the programs under test. */
export const bareEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(REVERIE_|npm_)/i.test(name)),
);

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'reverie test '));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

function launch(args, { env, bin = BIN, cwd = tmpdir() }) {
  return spawn(process.execPath, [bin, ...args], { cwd, env: { ...bareEnvironment, ...env } });
}

export async function runReverie(args, options = {}) {
  const child = launch(args, options);
  child.stdin.end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, stdout, stderr };
}

/** Runs `reverie serve` until the test ends. */
export async function serveReverie(options) {
  const child = launch(['serve', '--json', '--port', '0', '--reranker', 'none'], options);
  const errors = text(child.stderr);
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  for await (const line of createInterface(child.stdout)) return { ...JSON.parse(line), child, exited };
  throw new Error(`The server didn't start: ${await errors}`);
}
