import { groupBy, uniq } from 'es-toolkit';
import type { Document, Memory } from '../../domain/memory.ts';
import { LATEST } from '../../domain/moment.ts';
import { headingsWrittenIn } from '../../domain/passages/wording.ts';
import { documentsAsKnown, documentsByKey } from '../../graph/documents.ts';
import type { Runner } from '../../graph/graph.ts';
import { memoriesWithFacets, passagesOf } from '../../graph/memories.ts';
import { withCopies } from './copies.ts';

export interface Targets {
  documentIds: string[];
  documentKeys: string[];
  memoryIds: string[];
}

/** What an erasure does to one document. */
export interface Reach {
  document: Document;
  /** The document itself goes, and not only passages of it. */
  whole: boolean;
  erased: Memory[];
  /** The passages that stay, but lose a heading that an erased one spelled out. */
  reheaded: Memory[];
}

export async function reachOf(
  runner: Runner,
  space: string,
  { documentIds, documentKeys, memoryIds }: Targets,
): Promise<Reach[]> {
  const named = (await memoriesWithFacets(runner, space, uniq(memoryIds))).map(({ memory }) => memory);
  const namedIn = groupBy(named, ({ documentId }) => documentId);
  const keyed = await documentsByKey(runner, space, documentKeys);
  const wholes = new Set([...documentIds, ...keyed.map(({ id }) => id)]);
  const documents = await documentsAsKnown(runner, space, uniq([...wholes, ...Object.keys(namedIn)]), LATEST);
  const versionsIn = groupBy(
    await passagesOf(
      runner,
      space,
      documents.map(({ id }) => id),
      null,
    ),
    ({ documentId }) => documentId,
  );

  return documents.map((document) => {
    const versions = versionsIn[document.id] ?? [];
    if (wholes.has(document.id)) return { document, whole: true, erased: versions, reheaded: [] };
    const erased = withCopies(namedIn[document.id] ?? [], versions);
    return { document, whole: false, erased, reheaded: withoutHeadingsOf(erased, versions) };
  });
}

function withoutHeadingsOf(erased: Memory[], versions: Memory[]): Memory[] {
  const going = new Set(erased);
  const gone = new Set(
    erased.flatMap((passage) => headingsWrittenIn(passage).map((heading) => `${passage.turn} ${heading}`)),
  );
  return versions.flatMap((passage) => {
    const headings = passage.headings.filter((heading) => !gone.has(`${passage.turn} ${heading}`));
    return going.has(passage) || headings.length === passage.headings.length ? [] : [{ ...passage, headings }];
  });
}
