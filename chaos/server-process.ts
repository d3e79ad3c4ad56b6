import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { packageFile } from '../src/domain/package-file.ts';

/** `reverie serve`, which can be killed and started again. */
export class ServerProcess {
  /** It changes at each start. */
  url = '';
  /** The one that it generated, if it needs one. */
  key?: string;
  /** All that it has logged. */
  readonly log: string[] = [];
  readonly #settings: NodeJS.ProcessEnv;
  readonly #folder: string;
  readonly #launcher: string[];
  #child?: ChildProcess;

  /** Of the user's settings it sees none, in variables or in a file. `launcher` is a command that runs it. */
  constructor(folder: string, settings: NodeJS.ProcessEnv, launcher: string[] = []) {
    this.#launcher = launcher;
    this.#folder = folder;
    this.#settings = settings;
  }

  async start(): Promise<void> {
    const serve = [process.execPath, packageFile('bin', 'reverie.js'), 'serve', '--json', '--port', '0'];
    const [program = '', ...args] = [...this.#launcher, ...serve];
    const child = spawn(program, args, { cwd: this.#folder, env: this.#settings });
    this.#child = child;
    createInterface(child.stderr).on('line', (line) => this.log.push(line));
    for await (const line of createInterface(child.stdout)) {
      ({ url: this.url, key: this.key } = JSON.parse(line));
      return;
    }
    throw new Error(`A server didn't start: ${this.log.at(-1)}`);
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  get running(): boolean {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  async end(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    if (this.#child && this.running && this.#child.kill(signal)) await once(this.#child, 'exit');
  }
}
