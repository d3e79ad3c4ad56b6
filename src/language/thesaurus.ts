import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { packageFile } from '../domain/package-file.ts';

/** Reads what scripts/make-thesaurus.mjs wrote. A line is parsed only when its term is asked for. */
export async function loadThesaurus(): Promise<Thesaurus> {
  const text = gunzipSync(await readFile(packageFile('assets', 'thesaurus.txt.gz'))).toString();
  const lines = new Map(text.split('\n').map((line) => line.split('\t') as [string, string]));
  return (asked: string) =>
    Array.from(lines.get(asked)?.matchAll(/(\w+):(\d+)/g) ?? [], ([, term = '', percent]) => ({
      term,
      cosine: Number(percent) / 100,
    }));
}

/** The terms that are close in meaning to one, each with a cosine. */
export type Thesaurus = (term: string) => { term: string; cosine: number }[];
