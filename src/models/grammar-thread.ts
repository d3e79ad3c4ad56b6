// The entry point of the thread that reads passages by grammar.
import { parentPort } from 'node:worker_threads';
import { readExcerpts } from './grammar/read.ts';
import { topicsIn } from './grammar/topics.ts';
import type { GrammarRequest } from './grammar-reader.ts';

parentPort?.on('message', (request: GrammarRequest) =>
  parentPort?.postMessage('excerpts' in request ? readExcerpts(request.excerpts) : request.texts.map(topicsIn)),
);
