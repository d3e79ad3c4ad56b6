// The entry point of the thread that reads passages by grammar.
import { parentPort } from 'node:worker_threads';
import { readExcerpts } from './read.ts';
import type { GrammarRequest } from './reader.ts';
import { topicsIn } from './topics.ts';
import { isInDictionary } from './words/tagger.ts';

function answerTo(request: GrammarRequest): unknown[] {
  if ('excerpts' in request) return readExcerpts(request.excerpts);
  return 'texts' in request ? request.texts.map(topicsIn) : request.words.filter(isInDictionary);
}

parentPort?.on('message', (request: GrammarRequest) => parentPort?.postMessage(answerTo(request)));
