import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { zip } from 'es-toolkit';
import { readText } from '../eval/suite/read.ts';
import { SetupError } from '../src/domain/errors.ts';
import { packageFile } from '../src/domain/package-file.ts';
import type { Embedder } from '../src/models/embedder.ts';
import type { Example } from './fit/classifier.ts';

const ROOT = packageFile('train', 'examples');

/** A line is a label, a tab and a text. `path` is a file or a folder of them, under train/examples. */
export function readExamples(path: string, labels: readonly string[]): Example[] {
  const whole = join(ROOT, path);
  const files = path.endsWith('.tsv') ? [whole] : readdirSync(whole).map((name) => join(whole, name));
  return files.sort().flatMap((file) =>
    readText(file)
      .split(/\r\n|[\r\n]/)
      .flatMap((line, at) => {
        if (line.trim() === '') return [];
        const [, label = '', text = ''] = /^(\w+)\s*\t([^\t]+)$/.exec(line.trim()) ?? [];
        if (labels.includes(label)) return { label, text };
        throw new SetupError(`${file}, line ${at + 1}: give one of ${labels.join(', ')}, one tab, and the text.`);
      }),
  );
}

export async function withVectors(embedder: Embedder, examples: Example[]): Promise<Example[]> {
  const vectors = await embedder.embed(examples.map(({ text }) => text));
  return zip(examples, vectors).map(([example, vector]) => ({ ...example, vector }));
}
