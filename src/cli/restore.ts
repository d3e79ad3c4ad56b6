import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Command } from 'commander';
import { restoreSpace } from '../client/archives.ts';
import { badInput, messageOf } from '../domain/errors.ts';
import { DEFAULT_SPACE } from '../domain/space.ts';
import { addCommonOptions, type CommonFlags, clientFor, type Environment } from './options.ts';
import { printResult } from './output.ts';

export function restoreCommand(environment: Environment): Command {
  const command = new Command('restore')
    .description('bring an export back, under its own name or the one that --space gives')
    .argument('<file>', 'decompressed if it ends in .gz; "-" is standard input')
    .addHelpText(
      'after',
      '\nExamples:\n  reverie restore ash.jsonl.gz\n  reverie export --space ash | reverie restore --space birch -',
    );
  return addCommonOptions(command).action(async (file: string, flags: CommonFlags) => {
    const { url, key, space } = clientFor(flags, environment);
    const named = space !== DEFAULT_SPACE || (flags.space ?? environment.REVERIE_SPACE) !== undefined;
    let unreadable: unknown;
    // Ending the upload early has the server take back what it got, and its complaint would hide the cause.
    async function* chunks(): AsyncGenerator<Uint8Array> {
      try {
        yield* open(file);
      } catch (error) {
        unreadable = error;
      }
    }
    const restored = await restoreSpace({ url, key, space: named ? space : undefined }, chunks()).catch((error) => {
      throw unreadable ? badInput(`${file} can't be read (${messageOf(unreadable)}). Nothing was restored.`) : error;
    });
    const { documents, memories, entities } = restored;
    printResult(flags.json, restored, () => [
      `Restored ${restored.space}. Documents: ${documents}, memories: ${memories}, entities: ${entities}.`,
      'Its vectors are being made; "reverie status" shows the jobs.',
    ]);
  });
}

function open(file: string): Readable {
  if (file === '-') return process.stdin;
  // A pipeline passes any error on to its last stream, which is the one that is read.
  return /\.gz$/i.test(file) ? pipeline(createReadStream(file), createGunzip(), () => {}) : createReadStream(file);
}
