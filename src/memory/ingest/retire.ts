import { compact, difference, groupBy, uniq } from 'es-toolkit';
import type { Author } from '../../domain/audit.ts';
import { badInput } from '../../domain/errors.ts';
import { checkList } from '../../domain/limits.ts';
import { LATEST } from '../../domain/moment.ts';
import { lengthOf } from '../../domain/passages/length.ts';
import { documentsAsKnown } from '../../graph/documents.ts';
import { memoriesWithFacets, passagesOf } from '../../graph/memories.ts';
import { beginWrite, spaceHead } from '../../graph/spaces.ts';
import type { Engine } from '../engine.ts';
import { extractJobs } from '../extraction/jobs.ts';
import { syncJobs } from '../indexing/jobs.ts';
import { applyPlans } from './apply.ts';
import { documentsUnder } from './keys.ts';
import type { Plan } from './plan.ts';

/** Replaces passages with nothing. Answers with how many. */
export function retire(
  { graph, queue, clock }: Engine,
  author: Author,
  { documentKeys, memoryIds }: { documentKeys: string[]; memoryIds: string[] },
): Promise<number> {
  checkList('documentKeys', documentKeys);
  checkList('memoryIds', memoryIds);
  const { space } = author;
  return graph.transaction(async (tx) => {
    if (!(await spaceHead(tx, space))) return 0;
    const write = await beginWrite(tx, author, 'RETIRE', clock.now());
    const wholeIds = new Set(compact(await documentsUnder(tx, space, documentKeys)).map(({ id }) => id));
    const named = (await memoriesWithFacets(tx, space, uniq(memoryIds))).map(({ memory }) => memory);
    if (named.some(({ kind }) => kind !== 'PASSAGE'))
      throw badInput('memoryIds names something that an agent keeps. Archive or edit that instead.');
    const namedIds = new Set(memoryIds);
    const ids = uniq([...wholeIds, ...named.map(({ documentId }) => documentId)]);
    const current = groupBy(await passagesOf(tx, space, ids, LATEST), ({ documentId }) => documentId);
    const plans = (await documentsAsKnown(tx, space, ids, LATEST)).flatMap((document): Plan | [] => {
      const passages = current[document.id] ?? [];
      const expired = passages.filter(({ id }) => wholeIds.has(document.id) || namedIds.has(id));
      if (expired.length === 0) return [];
      const length = lengthOf(difference(passages, expired));
      const changed = { ...document, length, redescribed: document.form === 'TEXT', retagged: false };
      return { outcome: 'UPDATED', document: changed, changedAt: document.recordedAt, added: [], expired };
    });
    const retired = await applyPlans(write, plans);
    queue.enqueue(tx, [...syncJobs(space, retired), ...extractJobs(space, [retired])]);
    return retired.length;
  });
}
