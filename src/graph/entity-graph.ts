import { randomUUID } from 'node:crypto';
import { zip } from 'es-toolkit';
import type { Placing } from '../domain/dream/communities.ts';
import { messageOf } from '../domain/errors.ts';
import { only, type Runner } from './graph.ts';
import { spaceTokenOf } from './keywords.ts';
import { dropProjections, type Size } from './projections.ts';
import type { SpaceWrite } from './spaces.ts';
import type { Call } from './statements.ts';

export interface Rank {
  id: string;
  rank: number;
  specificity: number;
}

/** A figure that moves by less isn't written again. */
const TOLERANCE = 0.05;
/** The fine resolution grows with the graph, so that its communities stay at about a dozen members. */
const FINE = { least: 3, edgesPerStep: 2_000 };

/** Projects a space for one piece of work. What a crash leaves in GDS's catalog is dropped by the space's next. */
async function withProjection<Result>(
  runner: Runner,
  space: string,
  statement: 'entity-graph/project' | 'entity-graph/project-passages',
  work: (name: string, size: Size) => Promise<Result[]>,
): Promise<Result[]> {
  const prefix = `dream_${spaceTokenOf(space)}_`;
  const name = prefix + randomUUID();
  await dropProjections(runner, await runner.run<{ name: string }>('projections/list', { prefix }));
  try {
    const size = only(await runner.run<Size>(statement, { space, name }));
    return size.nodes > 0 ? await work(name, size) : [];
  } finally {
    await dropProjections(runner, [{ name }]);
  }
}

/** PageRank and specificity, for the entities whose figures are missing or have moved. */
export function changedRanks(runner: Runner, space: string): Promise<Rank[]> {
  return withProjection(runner, space, 'entity-graph/project', (name) =>
    runner.run<Rank>('entity-graph/rank', { space, name, tolerance: TOLERANCE }),
  );
}

export async function saveRanks({ tx, space }: SpaceWrite, rows: Rank[]): Promise<void> {
  await tx.run('entity-graph/save-ranks', { space, rows });
}

/** Leiden at two resolutions, and the size of the graph that it ran on. */
export async function placeEntities(runner: Runner, space: string): Promise<{ placings: Placing[]; edges: number }> {
  const [placed] = await withProjection(runner, space, 'entity-graph/project', async (name, { edges }) => {
    if (edges === 0) return [];
    const coarse = await leiden(runner, name, 1);
    const fine = await leiden(runner, name, Math.max(FINE.least, Math.round(edges / FINE.edgesPerStep)));
    return [
      { edges, placings: Array.from(coarse, ([id, label]) => ({ id, coarse: label, fine: fine.get(id) ?? id })) },
    ];
  });
  return placed ?? { placings: [], edges: 0 };
}

/** By entity, a label. Empty if no two belong together. */
async function leiden(runner: Runner, name: string, gamma: number): Promise<Map<string, string>> {
  type Labels = { ids: string[]; labels: number[] };
  const rows = await runner.run<Labels>('entity-graph/leiden', { name, gamma }).catch((error: unknown) => {
    // GDS 2.13 fails in this way when its first round moves no node.
    if (!messageOf(error).includes('LeidenResult.dendrogramManager()')) throw error;
    return [{ ids: [], labels: [] }];
  });
  const { ids, labels } = only(rows);
  return new Map(zip(ids, labels.map(String)));
}

/** The passages without which the graph would fall into parts, and those that are marked so. */
export async function bridgesOf(runner: Runner, space: string): Promise<{ found: string[]; marked: string[] }> {
  const idsFrom = async (...call: Call<{ ids: string[] }>): Promise<string[]> =>
    only(await runner.run<{ ids: string[] }>(...call)).ids;
  const found = await withProjection(runner, space, 'entity-graph/project-passages', (name) =>
    idsFrom('entity-graph/bridges', { name }),
  );
  return { found, marked: await idsFrom('entity-graph/marked-bridges', { space }) };
}

export async function markBridges({ tx, space }: SpaceWrite, rows: { id: string; bridge: boolean }[]): Promise<void> {
  await tx.run('entity-graph/mark-bridges', { space, rows });
}
