import { randomUUID } from 'node:crypto';
import { groupBy, uniq } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { ReverieError } from '../../domain/errors.ts';
import { checkList, LIMITS } from '../../domain/limits.ts';
import { type Memory, stateAt } from '../../domain/memory.ts';
import { LATEST } from '../../domain/moment.ts';
import { documentsAsKnown } from '../../graph/documents.ts';
import { memoriesWithFacets } from '../../graph/memories.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { extractJobs } from '../extraction/jobs.ts';
import { syncJobs } from '../indexing/jobs.ts';
import { applyPlans } from './apply.ts';
import type { Plan } from './plan.ts';

/** Replaces quarantined passages with ordinary ones of the same words, and answers with their ids. */
export function release({ graph, queue, clock }: Engine, author: Author, memoryIds: string[]): Promise<string[]> {
  checkList('memoryIds', memoryIds, LIMITS.pageSize);
  const { space } = author;
  return graph.transaction(async (tx) => {
    const write = await beginWrite(tx, author, 'RELEASE', clock.now());
    const held = await quarantined(write, memoryIds);
    const heirs = new Map(held.map((passage) => [passage, randomUUID()]));
    const heldIn = groupBy(held, ({ documentId }) => documentId);
    const plans = (await documentsAsKnown(tx, space, Object.keys(heldIn), LATEST)).map((document): Plan => {
      const expired = heldIn[document.id] as Memory[];
      return {
        outcome: 'UPDATED',
        document: { ...document, redescribed: false, retagged: false },
        changedAt: document.recordedAt,
        added: expired.map((old) => ({ ...old, id: heirs.get(old) as string, quarantine: undefined, released: true })),
        expired,
      };
    });
    const ids = await applyPlans(write, plans);
    queue.enqueue(tx, [...syncJobs(space, ids), ...extractJobs(space, [ids])]);
    return [...heirs.values()];
  });
}

async function quarantined({ tx, space }: SpaceWrite, ids: string[]): Promise<Memory[]> {
  const found = new Map((await memoriesWithFacets(tx, space, uniq(ids))).map(({ memory }) => [memory.id, memory]));
  const passages = ids.map((id, at) => {
    const passage = found.get(id);
    if (!passage) throw new ReverieError('NOT_FOUND', `memoryIds[${at}] names no passage in this space.`);
    if (stateAt(passage, LATEST) === 'QUARANTINED') return passage;
    throw new ReverieError('CONFLICT', `memoryIds[${at}] isn't quarantined. \`quarantine\` lists those that are.`);
  });
  return uniq(passages);
}
