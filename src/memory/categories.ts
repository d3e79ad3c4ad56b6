import { randomUUID } from 'node:crypto';
import { uniq } from 'es-toolkit';
import type { Author } from '../domain/audit.ts';
import { badInput, ReverieError } from '../domain/errors.ts';
import { checkAtMost, checkList, checkName, LIMITS } from '../domain/limits.ts';
import { LATEST } from '../domain/moment.ts';
import {
  type Category,
  categoriesOf,
  listCategories,
  removeCategory,
  saveCategory,
  saveLabels,
} from '../graph/categories.ts';
import type { Runner } from '../graph/graph.ts';
import { memoriesWithFacets } from '../graph/memories.ts';
import { beginWrite } from '../graph/spaces.ts';
import type { Engine } from './engine.ts';
import { screenedWords } from './ingest/mask.ts';

const keyOf = (name: string): string => name.trim().normalize().toLowerCase();
const named = (categories: Category[], name: string): Category | undefined =>
  categories.find((category) => keyOf(category.name) === keyOf(name));
const versionOf = ({ name, description }: Category): string => JSON.stringify({ name, description });

/** A misspelt name is an error, as it would otherwise hide everything without a word. A `further` space may lack any. */
export async function categoryIdsOf(
  runner: Runner,
  space: string,
  field: string,
  names: string[],
  further: boolean = false,
): Promise<string[]> {
  checkList(field, names, LIMITS.categories);
  const categories = await listCategories(runner, space);
  return uniq(
    names.flatMap((name) => {
      const category = named(categories, name);
      if (category || further) return category?.id ?? [];
      throw new ReverieError(
        'NOT_FOUND',
        `${field} has ${JSON.stringify(name.slice(0, 60))}, which is no category of this space. Define it with defineCategory.`,
      );
    }),
  );
}

export function defineCategory(
  { graph, clock }: Engine,
  author: Author,
  name: string,
  description: string,
): Promise<Category> {
  checkName('name', name);
  checkName('description', description);
  return graph.transaction(async (tx) => {
    const write = await beginWrite(tx, author, 'CATEGORISE', clock.now());
    const categories = await listCategories(tx, author.space);
    const words = await screenedWords(tx, author.space, { name: name.trim(), description: description.trim() });
    const held = named(categories, words.name);
    if (!held)
      checkAtMost('The space', categories.length + 1, LIMITS.categories, 'categories with this one', 'Delete one.');
    const category = { id: held?.id ?? randomUUID(), ...words };
    await saveCategory(write, category);
    write.journal.note('CATEGORY', [category.id], { before: held && versionOf(held), after: versionOf(category) });
    return category;
  });
}

export function deleteCategory({ graph, clock }: Engine, author: Author, name: string): Promise<boolean> {
  return graph.transaction(async (tx) => {
    const category = named(await listCategories(tx, author.space), name);
    if (!category) return false;
    const write = await beginWrite(tx, author, 'CATEGORISE', clock.now());
    await removeCategory(write, category.id);
    write.journal.note('CATEGORY', [category.id], { before: versionOf(category) });
    return true;
  });
}

/** No dream changes these passages' categories again, and the next one learns from them. */
export function setCategories(
  { graph, clock }: Engine,
  author: Author,
  memoryIds: string[],
  names: string[],
): Promise<string[]> {
  checkList('memoryIds', memoryIds, LIMITS.pageSize);
  if (memoryIds.length === 0) throw badInput('memoryIds is empty. Name at least one passage.');
  const ids = uniq(memoryIds);
  return graph.transaction(async (tx) => {
    const write = await beginWrite(tx, author, 'CATEGORISE', clock.now());
    const categoryIds = await categoryIdsOf(tx, author.space, 'categories', names);
    const known = new Set((await memoriesWithFacets(tx, author.space, ids)).map(({ memory }) => memory.id));
    const unknown = memoryIds.findIndex((id) => !known.has(id));
    if (unknown >= 0)
      throw new ReverieError(
        'NOT_FOUND',
        `memoryIds[${unknown}] names no passage in this space. Only passages have categories.`,
      );
    const held = await categoriesOf(tx, author.space, ids, LATEST);
    for (const id of ids) {
      const before = JSON.stringify(held.get(id)?.map((category) => category.id) ?? []);
      write.journal.note('LABELS', [id], { before, after: JSON.stringify(categoryIds) });
    }
    await saveLabels(
      write,
      ids.map((id) => ({ id, categoryIds, by: 'USER' })),
    );
    return ids;
  });
}
