import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Command } from 'commander';
import { type Restored, restoreSpace } from '../../client/archives.ts';
import { messageOf, SetupError } from '../../domain/errors.ts';
import { DEFAULT_SPACE } from '../../domain/space.ts';
import { type CommandMaker, command } from '../command.ts';
import { required } from '../inputs.ts';
import type { Environment } from '../options.ts';

export const restoreCommand: CommandMaker = (environment: Environment): Command =>
  command({
    name: 'restore',
    summary: 'bring an export back, under its own name or that of --space',
    examples: ['restore ash.jsonl.gz', 'reverie export --space ash | reverie restore --space birch -'],
    inputs: { file: required('<file>', 'decompressed if it ends in .gz; "-" is standard input') },
    run({ file }, { url, key, space }, flags) {
      const named = space !== DEFAULT_SPACE || (flags.space ?? environment.REVERIE_SPACE) !== undefined;
      return upload(file, { url, key, space: named ? space : undefined });
    },
    show: ({ space, documents, memories, entities }) => [
      `Restored ${space}. Documents: ${documents}, memories: ${memories}, entities: ${entities}.`,
      'Its vectors are being made; "reverie status" shows the jobs.',
    ],
    notes: ({ notices = [] }) => notices,
  })(environment);

function upload(file: string, target: Parameters<typeof restoreSpace>[0]): Promise<Restored> {
  let unreadable: unknown;
  // Ending the upload early has the server take back what it got, and its complaint would hide the cause.
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* open(file);
    } catch (error) {
      unreadable = error;
    }
  }
  return restoreSpace(target, chunks()).catch((error) => {
    throw unreadable
      ? new SetupError(`${file} can't be read (${messageOf(unreadable)}). Nothing was restored.`)
      : error;
  });
}

function open(file: string): Readable {
  if (file === '-') return process.stdin;
  // A pipeline passes any error on to its last stream, which is the one that is read.
  return /\.gz$/i.test(file) ? pipeline(createReadStream(file), createGunzip(), () => {}) : createReadStream(file);
}
