import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Mutex } from 'es-toolkit';
import type { Excerpt, Reading } from '../../domain/facts/reading.ts';
import { packageFile } from '../../domain/package-file.ts';

export type GrammarRequest = { excerpts: Excerpt[] } | { texts: string[] } | { words: string[] };

const turns = new Mutex();
let thread: Worker | undefined;

export async function readByGrammar(excerpts: Excerpt[]): Promise<Reading[]> {
  return excerpts.length > 0 ? await inThread({ excerpts }) : [];
}

/** For each text, the nouns and names in it. */
export function readTopics(texts: string[]): Promise<string[][]> {
  return inThread({ texts });
}

/** Those that the dictionary has, which hardly any name is. They are given in lower case. */
export async function ordinaryWordsAmong(words: string[]): Promise<Set<string>> {
  return new Set(words.length > 0 ? await inThread<string>({ words }) : []);
}

/** Reads off the request thread. The thread starts on first use, and again after a failure has ended it. */
async function inThread<Result>(request: GrammarRequest): Promise<Result[]> {
  await turns.acquire();
  thread ??= new Worker(packageFile('dist', 'src', 'language', 'grammar', 'thread.js'), { execArgv: [] });
  try {
    thread.ref();
    thread.postMessage(request);
    const [readings] = await once(thread, 'message');
    thread.unref();
    return readings;
  } catch (error) {
    thread = undefined;
    throw error;
  } finally {
    turns.release();
  }
}
