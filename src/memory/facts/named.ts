import { uniq } from 'es-toolkit';
import type { Fact } from '../../domain/facts/fact.ts';
import { entitiesById } from '../../graph/entities.ts';
import type { Runner } from '../../graph/graph.ts';

export async function withNames<One extends Fact>(
  graph: Runner,
  space: string,
  facts: One[],
): Promise<(One & { subject: string; object: string })[]> {
  const entities = await entitiesById(
    graph,
    space,
    uniq(facts.flatMap(({ subjectId, objectId }) => [subjectId, objectId])),
  );
  const names = new Map(entities.map(({ id, name }) => [id, name]));
  return facts.flatMap((fact) => {
    const [subject, object] = [names.get(fact.subjectId), names.get(fact.objectId)];
    // Unless it was erased a moment ago.
    return subject && object ? { ...fact, subject, object } : [];
  });
}
