import { expect } from 'vitest';
import { runInProcess } from './program.ts';

/** A failure: one line on standard error, nothing on standard output, and this exit code. */
export const oneLine = (pattern, code = 1) => ({
  code,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^reverie: .*${pattern}.*\\n$`)),
});

/** Splits at spaces, except inside double quotes. */
const wordsOf = (line) => [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);

/** Runs command lines against a server, in the space `test`. `text` and `json` throw unless the command succeeds. */
export function cliAt(url) {
  const env = { REVERIE_URL: url, REVERIE_SPACE: 'test' };
  const run = (line, input) => runInProcess(wordsOf(line), { input, env });
  async function text(line, input) {
    const { code, stdout, stderr } = await run(line, input);
    if (code !== 0) throw new Error(`"reverie ${line}" exited with ${code}: ${stderr}`);
    return stdout;
  }
  return { env, run, text, json: async (line, input) => JSON.parse(await text(`${line} --json`, input)) };
}
