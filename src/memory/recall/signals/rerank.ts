import { compact, zip } from 'es-toolkit';
import type { Entry } from '../../../domain/corpus/entry.ts';
import { questionsIn } from '../../../domain/corpus/manner.ts';
import { ReverieError } from '../../../domain/errors.ts';
import { bestOf, type Opinion, scaled, valueIn } from '../../../domain/fusion.ts';
import { embeddableText } from '../../../domain/passages/wording.ts';
import { memoriesWithFacets } from '../../../graph/memories.ts';
import type { Search } from '../ranking/search.ts';
import type { SignalSource, Standings } from './source.ts';

const RERANKED = 30;
/** In terms. A longer turn's questions are seldom what the next one answers. */
const LONGEST_PROMPT = 70;

export const rerank: SignalSource = {
  signal: 'RERANK',
  efforts: ['DEEP'],
  async judge(search: Search, { soFar }: Standings): Promise<Opinion | undefined> {
    const { engine, question, notices } = search;
    const texts = await textsOf(search, [...soFar().keys()].slice(0, RERANKED));
    if (texts.size === 0) return undefined;
    let logits: number[];
    try {
      logits = await engine.reranker.score(question.query, [...texts.values()]);
    } catch (error) {
      if (!(error instanceof ReverieError)) throw error;
      notices.push(`RERANK was left out. ${error.message}`);
      return undefined;
    }
    const scores = scaled(bestOf(zip([...texts.keys()], logits), RERANKED), true);
    // The model takes an earlier request for a good answer to a new one, and can't see what ties a text to a seed.
    const turn = question.intent.request ? 0 : 2.4;
    return { found: [], reasons: { read: { turn, text: 1, of: valueIn(scores) } } };
  },
};

/** A reply is read after the question that prompted it. */
async function textsOf({ engine, question, view }: Search, entries: Entry[]): Promise<Map<Entry, string>> {
  const prompts = entries.map((entry) => {
    const before = view.beside(entry, -1);
    return before && before.turn !== entry.turn && before.length < LONGEST_PROMPT ? before : undefined;
  });
  const ids = [...entries, ...compact(prompts)].map(({ id }) => id);
  const rows = await memoriesWithFacets(engine.graph, question.space, ids);
  const memories = new Map(rows.map(({ memory }) => [memory.id, memory]));
  const texts = new Map<Entry, string>();
  for (const [entry, prompt] of zip(entries, prompts)) {
    const memory = memories.get(entry.id);
    const asked = questionsIn(memories.get(prompt?.id ?? '')?.text ?? '');
    if (memory) texts.set(entry, [...asked, embeddableText(memory)].join('\n'));
  }
  return texts;
}
