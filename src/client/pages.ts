import { LIMITS } from '../domain/limits.ts';

export async function everyPage<Item>(
  read: (page: { limit: number; offset: number }) => Promise<Item[]>,
): Promise<Item[]> {
  const items: Item[] = [];
  for (let offset = 0; offset === items.length; offset += LIMITS.pageSize)
    items.push(...(await read({ limit: LIMITS.pageSize, offset })));
  return items;
}
