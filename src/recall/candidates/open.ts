import { uniq } from 'es-toolkit';
import type { Candidate } from '../../domain/ranking.ts';
import { type CorpusHead, sourcesOf } from '../../graph/corpus.ts';
import { searchKeywords } from '../../graph/keywords.ts';
import { Corpus } from '../../memory/corpus/corpus.ts';
import type { View } from '../../memory/corpus/view.ts';
import type { Engine } from '../../memory/engine.ts';
import type { Question } from '../question/question.ts';

/** The passages that pass the filter. If the space isn't in memory, only its best matches are read. */
export async function openView(
  { graph, corpora }: Engine,
  { space, terms, filter, depth }: Question,
  head: CorpusHead,
  similar: Promise<Candidate[]>,
): Promise<{ head: CorpusHead; view: View; notices: string[] }> {
  const opened = await corpora.open(space, head);
  if (opened.corpus) return { head, view: opened.corpus.view(filter), notices: [] };

  const matching = terms.length > 0 ? await searchKeywords(graph, space, terms, filter, depth) : [];
  const excerpt = new Corpus();
  const ids = uniq([...matching, ...(await similar).slice(0, depth)].map(({ id }) => id));
  for (const source of await sourcesOf(graph, space, ids)) excerpt.set(source);
  const notice = `Only the space's best matches in words and meaning were ranked. ${opened.reason}`;
  return { head, view: excerpt.view(filter), notices: [notice] };
}
