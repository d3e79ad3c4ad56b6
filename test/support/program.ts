// The command line in this process, for tests that run too many commands to start Node for each.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { Command } from 'commander';
import { Mutex } from 'es-toolkit';
import { vi } from 'vitest';
import { COMMANDS } from '../../src/cli/commands.ts';
import { runProgram } from '../../src/cli/program.ts';
import { bareEnvironment } from './command.ts';

/** With `act`, that is called in place of any command's own action. */
export function programOf(environment, act) {
  const program = new Command('reverie').enablePositionalOptions();
  for (const make of Object.values(COMMANDS).flat()) program.addCommand(make(environment));
  const configure = (command) => {
    command.exitOverride();
    if (act && command.commands.length === 0) command.action(() => act(command));
    command.commands.forEach(configure);
  };
  configure(program);
  return program;
}

const turns = new Mutex();

/** As `runReverie`. Commands take turns, since they share this process's streams. */
export async function runInProcess(args, { env, input = '', cwd = tmpdir() } = {}) {
  await turns.acquire();
  const printed = { stdout: '', stderr: '' };
  const home = process.cwd();
  const spies = [
    ...['stdout', 'stderr'].map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => {
        printed[name] += text;
        return true;
      }),
    ),
    vi.spyOn(process, 'stdin', 'get').mockImplementation(() => Readable.from([Buffer.from(input)])),
    vi.spyOn(process.stdout, 'on').mockReturnThis(),
    // An import would take over this process's signals.
    vi.spyOn(process, 'once').mockReturnThis(),
  ];
  const { argv } = process;
  process.argv = ['node', 'reverie', ...args];
  process.chdir(cwd);
  try {
    await runProgram({ ...bareEnvironment, ...env }, COMMANDS);
    return { code: process.exitCode ?? 0, ...printed };
  } finally {
    Object.assign(process, { argv, exitCode: undefined });
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
    turns.release();
  }
}

/** Gives what a command of the manual prints, and throws if it fails. The words may end in `<` and a file. */
export async function runExample(words, { env, cwd }) {
  const [args, input] = words.at(-2) === '<' ? [words.slice(0, -2), readFileSync(resolve(cwd, words.at(-1)))] : [words];
  const { code, stdout, stderr } = await runInProcess(args, { env, input, cwd });
  if (code !== 0) throw new Error(`It exited with ${code}: ${stderr}`);
  return stdout;
}
