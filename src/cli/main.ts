import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { ReverieError, SetupError } from '../domain/errors.ts';
import { packageFile } from '../domain/package-file.ts';
import { cypherCommand } from './cypher.ts';
import { doctorCommand } from './doctor.ts';
import { dreamCommand } from './dream.ts';
import { exportCommand } from './export.ts';
import { keysCommand } from './keys.ts';
import { printAside } from './output.ts';
import { recallCommand } from './recall.ts';
import { rememberCommand } from './remember.ts';
import { restoreCommand } from './restore.ts';
import { serveCommand } from './serve.ts';
import { spacesCommand } from './spaces.ts';
import { statusCommand } from './status.ts';
import { timelineCommand } from './timeline.ts';

const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
const program = new Command('reverie').description(description).version(version);
for (const command of [
  serveCommand,
  rememberCommand,
  recallCommand,
  timelineCommand,
  dreamCommand,
  cypherCommand,
  statusCommand,
  exportCommand,
  restoreCommand,
  spacesCommand,
  keysCommand,
  doctorCommand,
])
  program.addCommand(command(process.env));

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ReverieError || error instanceof SetupError)) throw error;
  const keyless = error instanceof ReverieError && error.code === 'UNAUTHENTICATED';
  printAside(
    `reverie: ${keyless ? "The server's key is missing or wrong. Give it in REVERIE_KEY, or with --key." : error.message}`,
  );
  process.exitCode = 1;
}
