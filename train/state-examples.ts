import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { partition } from 'es-toolkit';
import { readText } from '../eval/suite/read.ts';
import { packageFile } from '../src/domain/package-file.ts';
import type { Example } from './fit/classifier.ts';

/** Each is a list of lines, less their speakers. train/reader/examples/README.md has the format. */
function blocksIn(kind: string): string[][] {
  const folder = packageFile('train', 'reader', 'examples', kind);
  return readdirSync(folder)
    .sort()
    .flatMap((name) =>
      readText(join(folder, name))
        .replace(/^#.*/gm, '')
        .trim()
        .split(/\n\s*\n/),
    )
    .map((block) => block.split('\n').map((line) => line.trim().replace(/^(.) [A-Z][\w'-]+: /, '$1 ')));
}

const signed = (block: string[], signs: string, label: string): Example[] =>
  block.flatMap((line) => (signs.includes(line.charAt(0)) ? { label, text: line.slice(2) } : []));

/** What changes in the reader's examples, against what never does, and against small talk and questions. */
export function stateExamples(questions: Pick<Example, 'text'>[]): Example[] {
  const [changing, steady] = partition(['changes', 'memories', 'steady', 'answers'].flatMap(blocksIn), (block) =>
    block.some((line) => line.startsWith('>')),
  );
  return [
    ...changing.flatMap((block) => [...signed(block, '=~', 'state'), ...signed(block, '>^', 'change')]),
    ...steady.flatMap((block) => [...signed(block, '=~', 'steady'), ...signed(block, '-', 'idle')]),
    ...questions.map(({ text }) => ({ label: 'idle', text })),
  ];
}
