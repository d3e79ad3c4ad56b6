import type { Graph } from './graph.ts';
import { explanation, type StatementName } from './statements.ts';

/** What recalling, indexing and extracting read, about in the order in which a newcomer needs them. */
const READS: StatementName[] = [
  'spaces/closed',
  'recall/opening',
  'corpus/revisions',
  'corpus/sources',
  'vectors/changes',
  'recall/named-facts',
  'recall/links',
  'memories/with-facets',
  'replacements/chains',
  'entities/look-up',
  'recall/facts',
  'assertions/evidence',
  'entities/by-id',
  'recall/statements',
  'derived/in-view',
  'memories/following',
  'jobs/summary',
  'vectors/by-id',
  'vectors/upsert',
  'extraction/passages',
  'entities/lookalikes',
  'replacements/uncompared',
  'replacements/touching',
  'jobs/complete',
  'spaces/begin-write',
  'spaces/begin-upkeep',
];

/** What they run after a transaction's first change, where Neo4j wants plans of their own. */
const WRITES: StatementName[] = [
  'documents/by-key',
  'memories/of-turns',
  'documents/save',
  'memories/add',
  'memories/relink',
  'jobs/enqueue',
  'audit/add',
  'memories/use',
  'spaces/settings',
  'tracking/add',
  'spaces/lock',
  'memories/mark-indexed',
  'jobs/any',
  'replacements/touching',
  'replacements/save',
  'replacements/mark-compared',
  'spaces/begin-write',
  'extraction/standing',
  'entities/look-up',
  'mentions/topics',
  'entities/save',
  'mentions/titles-in',
  'mentions/add',
  'assertions/of-memories',
  'assertions/retracted',
  'assertions/add',
  'predicates/list',
  'entities/families',
  'assertions/in-scopes',
  'facts/in-scopes',
  'facts/add',
  'facts/update',
  'extraction/followers',
  'extraction/awaiting-type',
  'extraction/mark',
  'derived/supersede',
  'entities/save-aliases',
  'mentions/set-topics',
  'mentions/passages-with-title',
];

/** A Neo4j that has just started takes up to a second to plan a statement, so a first request would wait for many. */
export function planAhead(graph: Graph, stopping: AbortSignal): Promise<void> {
  return graph.inSession('read', async (session) => {
    const tx = session.beginTransaction();
    const plan = async (names: StatementName[]): Promise<void> => {
      for (const name of names) if (!stopping.aborted) await tx.run(...explanation(name));
    };
    await plan(READS);
    // It is never committed.
    await tx.run('CREATE ()');
    await plan(WRITES);
  });
}
