// The entry point of the thread that reads passages by grammar.
import { parentPort } from 'node:worker_threads';
import type { Excerpt } from '../domain/facts/reading.ts';
import { readExcerpts } from './grammar/read.ts';

parentPort?.on('message', (excerpts: Excerpt[]) => parentPort?.postMessage(readExcerpts(excerpts)));
