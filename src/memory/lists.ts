import { isPlainObject } from 'es-toolkit';
import { badInput } from '../domain/errors.ts';
import { checkAtMost, checkCount, checkList, LIMITS } from '../domain/limits.ts';
import { parseMoment } from '../domain/moment.ts';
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
  communities: { size: 'DESC' },
};
const MOST_SORTS = 5;

export function checkWindow({ limit, offset }: Pick<ListInput, 'limit' | 'offset'>): void {
  checkCount('limit', limit, LIMITS.pageSize);
  if (offset < 0) throw badInput(`offset is ${offset}. Give 0 or more.`);
  checkAtMost('offset', offset, LIMITS.offset, 'items', 'Narrow the list with where.');
}

export function inWindow<Item>(items: Item[], window: Pick<ListInput, 'limit' | 'offset'>): Item[] {
  checkWindow(window);
  return items.slice(window.offset, window.offset + window.limit);
}

/** Replaced memories are listed only for a filter that speaks of the state. */
export function list({ graph }: Engine, space: string, name: ListName, input: ListInput): Promise<string[]> {
  const { limit, offset } = input;
  checkWindow(input);
  checkList('sort', input.sort, MOST_SORTS);
  const fields: string[] = [];
  const where = checked('where', input.where ?? {}, fields) as object;
  const sort = (input.sort ?? []).flatMap((order) => {
    const given = Object.entries(order).filter(([, direction]) => direction);
    // GraphQL doesn't keep the order of an object's fields.
    if (given.length > 1) throw badInput('sort has two fields in one item. Give each its own, in order.');
    return given;
  });
  return listIds(graph, space, name, {
    where: name === 'memories' && !fields.includes('state') ? { ...where, state: { eq: 'ACTIVE' } } : where,
    sort: sort.length > 0 ? sort.map(([field, direction]) => ({ [field]: direction })) : [DEFAULT_SORT[name]],
    limit,
    offset,
  });
}

/** The generator drops an empty test, which under OR or NOT turns the meaning round. */
const emptyTest = (path: string): Error => badInput(`${path} is empty. Give a test, or leave it out.`);

/** Counts a filter's terms into `fields`, and drops its nulls. Only `eq: null` means something: that there is no value. */
function checked(path: string, value: unknown, fields: string[]): unknown {
  if (typeof value === 'string') {
    return /At\.\w+$/.test(path) ? new Date(parseMoment(path, value).occurredAt).toISOString() : value;
  }
  if (Array.isArray(value)) {
    checkList(path, value);
    if (value.length === 0 && path.endsWith('.OR')) throw emptyTest(path);
    return value.map((item) => checked(path, item, fields));
  }
  if (!isPlainObject(value)) return value;
  const given = Object.entries(value).filter(([field, inner]) => inner !== null || field === 'eq');
  if (given.length === 0 && /\.(?:OR|NOT)\b/.test(path)) throw emptyTest(path);
  fields.push(...(given.length > 0 ? given.map(([field]) => field) : ['']));
  checkAtMost('where', fields.length, LIMITS.whereTerms, 'terms or more', 'Simplify it, or use `in`.');
  return Object.fromEntries(given.map(([field, inner]) => [field, checked(`${path}.${field}`, inner, fields)]));
}
