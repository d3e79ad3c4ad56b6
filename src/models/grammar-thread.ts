// The entry point of the thread that reads passages by grammar.
import { parentPort } from 'node:worker_threads';
import { readExcerpts } from './grammar/read.ts';
import { topicsIn } from './grammar/topics.ts';
import { isInDictionary } from './grammar/words/tagger.ts';
import type { GrammarRequest } from './grammar-reader.ts';

function answerTo(request: GrammarRequest): unknown[] {
  if ('excerpts' in request) return readExcerpts(request.excerpts);
  return 'texts' in request ? request.texts.map(topicsIn) : request.words.filter(isInDictionary);
}

parentPort?.on('message', (request: GrammarRequest) => parentPort?.postMessage(answerTo(request)));
