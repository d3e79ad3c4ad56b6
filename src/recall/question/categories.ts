import type { Filter } from '../../domain/filter.ts';
import { passagesInCategories } from '../../graph/categories.ts';
import type { Runner } from '../../graph/graph.ts';
import { categoryIdsOf } from '../../memory/categories.ts';
import type { Question } from './question.ts';

/** Dreams change categories too often for each vector to carry them, so their passages are looked up first. */
export async function withinCategories(
  graph: Runner,
  question: Question,
  names: string[] | null | undefined,
): Promise<Question> {
  if (!names) return question;
  const categoryIds = await categoryIdsOf(graph, question.space, 'filter.categories', names, question.further);
  const narrowed = async (filter: Filter): Promise<Filter> => ({
    ...filter,
    ids: await passagesInCategories(graph, question.space, categoryIds, {
      ...filter,
      kinds: undefined,
      states: ['ACTIVE', 'ARCHIVED', 'SUPERSEDED'],
    }),
  });
  const filter = await narrowed(question.filter);
  return { ...question, filter, factFilter: question.validAt ? await narrowed(question.factFilter) : filter };
}
