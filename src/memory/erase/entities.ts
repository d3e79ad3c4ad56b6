import { compact, uniq } from 'es-toolkit';
import { isTelling, normalName, spellsOut } from '../../domain/entities/names.ts';
import { indexTerms } from '../../domain/text/terms.ts';
import type { Derived } from '../../graph/assertions.ts';
import { passagesWithWords, tiesOfEntities } from '../../graph/erasure-targets.ts';
import type { Runner } from '../../graph/graph.ts';

export interface EntityReach {
  entityIds: string[];
  memoryIds: string[];
  documentIds: string[];
  assertions: Derived[];
}

/**
 * What goes with some entities. Names are also looked for by their spelling, since extraction hasn't read every passage:
 * one may be waiting for it, or be a tool's output, a quotation, or quarantined.
 */
export async function reachOfEntities(runner: Runner, space: string, ids: string[]): Promise<EntityReach> {
  const ties = await tiesOfEntities(runner, space, ids);
  const entityIds = ties.map(({ id }) => id);
  const memoryIds = ties.flatMap((tied) => tied.memoryIds);
  const documentIds = ties.flatMap((tied) => tied.documentIds);
  for (const name of uniq(compact(ties.flatMap(({ names, key }) => [...names, key]))).filter(isTelling)) {
    const terms = indexTerms(name);
    const matches = terms.length > 0 ? await passagesWithWords(runner, space, terms, entityIds) : [];
    for (const { passage, othersNames } of matches) {
      // A namesake's, or part of a longer name.
      if (othersNames.some((other) => ` ${other} `.includes(` ${normalName(name)} `))) continue;
      const { id, documentId, title = '', speaker = '', text } = passage;
      if (spellsOut(title, name)) documentIds.push(documentId);
      else if (spellsOut(speaker, name) || spellsOut(text, name)) memoryIds.push(id);
    }
  }
  return { entityIds, memoryIds, documentIds, assertions: ties.flatMap(({ assertions }) => assertions) };
}
