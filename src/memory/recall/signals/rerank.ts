import { ReverieError } from '../../../domain/errors.ts';
import { type Opinion, type Scores, valueIn } from '../../../domain/fusion.ts';
import { embeddableText } from '../../../domain/passages/wording.ts';
import { memoriesWithFacets } from '../../../graph/memories.ts';
import type { Search } from '../ranking/search.ts';
import type { SignalSource, Standings } from './source.ts';

const RERANKED = 30;

export const rerank: SignalSource = {
  signal: 'RERANK',
  efforts: ['DEEP'],
  async judge({ engine, question, view, notices }: Search, { soFar }: Standings): Promise<Opinion | undefined> {
    const ids = [...soFar().keys()].slice(0, RERANKED).map(({ id }) => id);
    const memories = (await memoriesWithFacets(engine.graph, question.space, ids)).map(({ memory }) => memory);
    if (memories.length === 0) return undefined;
    let logits: number[];
    try {
      logits = await engine.reranker.score(question.query, memories.map(embeddableText));
    } catch (error) {
      if (!(error instanceof ReverieError)) throw error;
      notices.push(`RERANK was left out. ${error.message}`);
      return undefined;
    }
    const [worst, best] = [Math.min(...logits), Math.max(...logits)];
    const scores: Scores = new Map();
    for (const [at, { id }] of memories.entries()) {
      const entry = view.find(id);
      if (entry) scores.set(entry, best > worst ? ((logits[at] as number) - worst) / (best - worst) : 1);
    }
    // The model takes an earlier request for a good answer to a new one, and can't see what ties a text to a seed.
    const turn = question.intent.request ? 0.7 : 1.7;
    return { found: [], reasons: { read: { turn, text: 1, of: valueIn(scores) } } };
  },
};
