import type { KnownFact } from '../domain/dream/derived.ts';
import type { Memory } from '../domain/memory.ts';
import { LATEST } from '../domain/moment.ts';
import type { Span } from '../domain/span.ts';
import type { StoredFact } from './facts.ts';
import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

const FACTS_PER_PAGE = 500;
const RECURRING = { limit: 3_000, mostPassages: 300 };

/** Those of these passages that are still current, with their topics if they have been noted. Replaced words are blanked. */
export async function currentPassages(
  runner: Runner,
  space: string,
  ids: string[],
): Promise<{ memory: Memory; topics?: string[] }[]> {
  if (ids.length === 0) return [];
  type Row = { memory: Memory; topics?: string[]; replaced: Span[] };
  const rows = await runner.run<Row>('memories/material', { space, ids, knownAt: LATEST });
  return rows.flatMap(({ memory, topics, replaced }) => {
    const text = replaced.reduce((left, { from, to }) => left.slice(0, from).padEnd(to) + left.slice(to), memory.text);
    return replaced.length > 0 && !text.trim() ? [] : { memory: { ...memory, text }, topics };
  });
}

/** Newest first. */
export async function idsWithoutTopics(runner: Runner, space: string): Promise<string[]> {
  return only(await runner.run<{ ids: string[] }>('memories/without-topics', { space })).ids;
}

export async function saveTopics({ tx, space }: SpaceWrite, read: { id: string; topics: string[] }[]): Promise<void> {
  await tx.run('memories/set-topics', { space, rows: read.map(({ id, topics }) => ({ id, topics })) });
}

/** The topics that come up on most occasions, each with its passages. */
export async function recurringTopics(runner: Runner, space: string, fewest: number): Promise<Map<string, string[]>> {
  const rows = await runner.run<{ topic: string; ids: string[] }>('memories/recurring-topics', {
    space,
    fewest,
    ...RECURRING,
  });
  return new Map(rows.map(({ topic, ids }) => [topic, ids]));
}

export async function knownFacts(runner: Runner, space: string): Promise<KnownFact[]> {
  type Row = { row: StoredFact } & Pick<KnownFact, 'subject' | 'object' | 'evidenceId'>;
  const facts: KnownFact[] = [];
  for (let after: string | undefined = ''; after !== undefined; ) {
    const page: Row[] = await runner.run('facts/known', { space, after, limit: FACTS_PER_PAGE });
    for (const { row, ...names } of page) {
      const { assertionIds, replacedBy: _, ...fact } = row;
      facts.push({ ...fact, ...names, assertionId: assertionIds[0] as string });
    }
    after = page[FACTS_PER_PAGE - 1]?.row.id;
  }
  return facts;
}
