import { isPlainObject } from 'es-toolkit';
import { badInput } from '../domain/errors.ts';
import { checkAtMost, checkCount, checkList, checkWellFormed, LIMITS } from '../domain/limits.ts';
import { type ListName, listIds } from '../graph/lists.ts';
import type { Engine } from './engine.ts';

export interface ListInput {
  where?: object | null;
  sort?: object[] | null;
  limit: number;
  offset: number;
}

const DEFAULT_SORT: Record<ListName, object> = {
  documents: { occurredAt: 'DESC' },
  memories: { occurredAt: 'DESC' },
  entities: { name: 'ASC' },
};
const MOST_SORTS = 5;

/** Replaced memories are listed only for a filter that speaks of the state. */
export function list({ graph }: Engine, space: string, name: ListName, input: ListInput): Promise<string[]> {
  const { limit, offset } = input;
  checkCount('limit', limit, LIMITS.pageSize);
  if (offset < 0) throw badInput(`offset is ${offset}. Give 0 or more.`);
  checkAtMost('offset', offset, LIMITS.offset, 'items', 'Narrow the list with where.');
  checkList('sort', input.sort, MOST_SORTS);
  const fields: string[] = [];
  const where = checked('where', input.where ?? {}, fields) as object;
  const sort = (input.sort ?? []).flatMap((order) => Object.entries(order).filter(([, direction]) => direction));
  return listIds(graph, space, name, {
    where: name === 'memories' && !fields.includes('state') ? { ...where, state: { eq: 'ACTIVE' } } : where,
    sort: sort.length > 0 ? sort.map(([field, direction]) => ({ [field]: direction })) : [DEFAULT_SORT[name]],
    limit,
    offset,
  });
}

/** Counts a filter's terms into `fields`, and drops its nulls. Only `eq: null` means something: that there is no value. */
function checked(path: string, value: unknown, fields: string[]): unknown {
  if (typeof value === 'string') checkWellFormed(path, value);
  if (Array.isArray(value)) {
    checkList(path, value);
    return value.map((item) => checked(path, item, fields));
  }
  if (!isPlainObject(value)) return value;
  const given = Object.entries(value).filter(([field, inner]) => inner !== null || field === 'eq');
  fields.push(...(given.length > 0 ? given.map(([field]) => field) : ['']));
  checkAtMost('where', fields.length, LIMITS.whereTerms, 'terms or more', 'Simplify it, or use `in`.');
  return Object.fromEntries(given.map(([field, inner]) => [field, checked(`${path}.${field}`, inner, fields)]));
}
