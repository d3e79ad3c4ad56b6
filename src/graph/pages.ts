import type { Runner } from './graph.ts';

const STATEMENTS = {
  mentions: 'mentions/of-entities',
  neighbours: 'entities/neighbours',
  passages: 'memories/page',
} as const;

export type Related = keyof typeof STATEMENTS;

export interface Listed {
  id: string;
  cursor: string;
}

/** For each of some entities or documents, the ids on one page of what is related to it. One call serves them all. */
export async function relatedIds(
  runner: Runner,
  space: string,
  related: Related,
  ids: readonly string[],
  page: { after: string; limit: number; knownAt: number },
): Promise<Map<string, Listed[]>> {
  const rows = await runner.run<{ id: string; items: Listed[] }>(STATEMENTS[related], { space, ids, ...page });
  return new Map(rows.map(({ id, items }) => [id, items]));
}
