import { Neo4jError } from 'neo4j-driver';
import type { Line, Properties } from '../../domain/archive/format.ts';
import { badInput } from '../../domain/errors.ts';
import { only, type Runner } from '../graph.ts';
import { spaceTokenOf } from '../keywords.ts';
import { fromArchive } from './values.ts';

/** The edges that are looked up by their space. */
const EDGES_WITH_SPACE = ['FACT', 'REPLACES', 'SIMILAR_TO', 'USED_WITH'];

/** Answers with Neo4j's ids of them, in order. */
export async function addNodes(tx: Runner, space: string, lines: Line<'node'>[]): Promise<string[]> {
  const rows = lines.map(({ node: labels, properties }, at) => {
    const spaceToken = labels[0] === 'Memory' ? spaceTokenOf(space) : null;
    const imported = labels[0] === 'AuditEvent' || null;
    return { at, labels, properties: { ...fromArchive(properties), space, spaceToken, imported, indexedIn: null } };
  });
  return only(await tx.run<{ refs: string[] }>('archives/add-nodes', { rows }).catch(explain)).refs;
}

export async function addEdges(tx: Runner, space: string, lines: Line<'edge'>[], refs: string[]): Promise<void> {
  const rows = lines.map(({ edge: type, from, to, properties }) => {
    if (!refs[from] || !refs[to]) throw badInput('An edge of the export ends at no node. Nothing was restored.');
    const own = { ...fromArchive(properties), space: EDGES_WITH_SPACE.includes(type) ? space : null };
    return { type, from: refs[from], to: refs[to], properties: own };
  });
  await tx.run('archives/add-edges', { rows }).catch(explain);
}

/** Gives the space its own state back, which also opens it. */
export async function openRestored(tx: Runner, space: string, { state }: Line<'state'>, now: number): Promise<void> {
  await tx.run('archives/open', { space, now, state: fromArchive(state as Properties) });
}

function explain(error: unknown): never {
  if (!(error instanceof Neo4jError && /ConstraintValidationFailed|TypeError|ArgumentError/.test(error.code)))
    throw error;
  throw badInput('The export holds something twice, or a value that no export has. Nothing was restored.');
}
