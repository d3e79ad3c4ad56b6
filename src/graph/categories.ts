import type { Filter } from '../domain/filter.ts';
import { only, type Runner } from './graph.ts';
import { filterParameters } from './keywords.ts';
import type { SpaceWrite } from './spaces.ts';

export interface Category {
  id: string;
  name: string;
  description: string;
}

/** The categories of one passage, who chose them, and for a dream's choice, from what. */
export interface Label {
  id: string;
  categoryIds: string[];
  by?: 'USER' | 'MODEL' | 'CLASSIFIER';
  basis?: string;
}

export async function listCategories(runner: Runner, space: string): Promise<Category[]> {
  return (await runner.run<{ category: Category }>('categories/list', { space })).map(({ category }) => category);
}

export async function saveCategory({ tx, space }: SpaceWrite, category: Category): Promise<void> {
  await tx.run('categories/save', { space, ...category });
}

export async function removeCategory({ tx, space }: SpaceWrite, id: string): Promise<void> {
  await tx.run('categories/delete', { space, id });
}

export async function categorySizes(runner: Runner, space: string): Promise<Map<string, number>> {
  const rows = await runner.run<{ id: string; size: number }>('categories/sizes', { space });
  return new Map(rows.map(({ id, size }) => [id, size]));
}

export async function categoriesOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
  knownAt: number,
): Promise<Map<string, Category[]>> {
  const rows = await runner.run<{ id: string; categories: Category[] }>('categories/of-memories', {
    space,
    ids,
    knownAt,
  });
  return new Map(rows.map(({ id, categories }) => [id, categories]));
}

/** The passages that are in any of these categories, and pass the filter. */
export async function passagesInCategories(
  runner: Runner,
  space: string,
  ids: string[],
  filter: Filter,
): Promise<string[]> {
  return only(await runner.run<{ ids: string[] }>('categories/members', { space, ids, ...filterParameters(filter) }))
    .ids;
}

/** Those that a person or the model chose, and given `bases`, those of the passages that were sorted on none of them. */
export function labelsToConsider(runner: Runner, space: string, bases: string[] | null): Promise<Label[]> {
  return runner.run('categories/labels', { space, bases });
}

/** Answers with how many passages' categories changed. */
export async function saveLabels({ tx, space, recordedAt }: SpaceWrite, rows: Label[]): Promise<number> {
  return only(await tx.run<{ count: number }>('categories/assign', { space, recordedAt, rows })).count;
}

export async function unsortedThemeIds(runner: Runner, space: string, first: number): Promise<string[]> {
  return only(await runner.run<{ ids: string[] }>('categories/suggestions', { space, first })).ids;
}
