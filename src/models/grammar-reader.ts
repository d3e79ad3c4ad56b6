import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Mutex } from 'es-toolkit';
import type { Excerpt, Reading } from '../domain/facts/reading.ts';
import { packageFile } from '../domain/package-file.ts';

const turns = new Mutex();
let thread: Worker | undefined;

/** Reads off the request thread. The thread starts on first use, and again after a failure has ended it. */
export async function readByGrammar(excerpts: Excerpt[]): Promise<Reading[]> {
  if (excerpts.length === 0) return [];
  await turns.acquire();
  thread ??= new Worker(packageFile('dist', 'src', 'models', 'grammar-thread.js'), { execArgv: [] });
  try {
    thread.ref();
    thread.postMessage(excerpts);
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
