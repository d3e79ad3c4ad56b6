import { compact, zip } from 'es-toolkit';
import { embeddableText } from '../../domain/passages/wording.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { questionsIn } from '../../language/passage.ts';
import type { Entry } from '../../memory/corpus/entry.ts';
import { bestOf, type Scores, scaled } from '../../memory/corpus/scores.ts';
import { type Search, unlessUnavailable } from '../candidates/search.ts';
import type { Ranked } from './ranker.ts';

const RERANKED = 30;
/** In terms. A longer turn's questions are seldom what the next one answers. */
const LONGEST_PROMPT = 70;

/** The cross-encoder's scaled scores for the best candidates. */
export async function rerank(search: Search, ranked: Ranked[]): Promise<Scores | undefined> {
  const { engine, question } = search;
  const best = ranked.slice(0, RERANKED).map(({ entry }) => entry);
  const texts = await textsOf(search, best);
  if (texts.size === 0) return undefined;
  const logits = await unlessUnavailable(search, 'RERANK was left out.', () =>
    engine.reranker.score(question.query, [...texts.values()]),
  );
  return logits && scaled(bestOf(zip([...texts.keys()], logits), RERANKED), true);
}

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
