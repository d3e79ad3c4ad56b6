import { compact, difference, groupBy, uniq } from 'es-toolkit';
import type { Document, Memory } from '../../domain/memory.ts';
import { LATEST } from '../../domain/moment.ts';
import { lengthOf } from '../../domain/passages/length.ts';
import { documentsAsKnown } from '../../graph/documents.ts';
import type { Runner } from '../../graph/graph.ts';
import { memoriesWithFacets, passagesOf } from '../../graph/memories.ts';
import { documentsUnder } from '../ingest/keys.ts';
import { type Sweep, sentencesLost, sweep } from './sweep.ts';

export interface Targets {
  documentIds: string[];
  documentKeys: string[];
  memoryIds: string[];
}

/** What an erasure does to one document. */
export interface Reach extends Sweep {
  document: Document;
  /** The document itself goes, and not only passages of it. */
  whole: boolean;
  /** Of the text that remains. */
  length: number;
}

export async function reachOf(
  runner: Runner,
  space: string,
  { documentIds, documentKeys, memoryIds }: Targets,
): Promise<Reach[]> {
  const named = (await memoriesWithFacets(runner, space, uniq(memoryIds))).map(({ memory }) => memory);
  const namedIn = groupBy(named, ({ documentId }) => documentId);
  const keyed = compact(await documentsUnder(runner, space, documentKeys));
  const wholes = new Set([...documentIds, ...keyed.map(({ id }) => id)]);
  const documents = await withVersions(runner, space, uniq([...wholes, ...Object.keys(namedIn)]));
  return documents.map(({ document, versions }) => {
    // A conversation's turns are seldom edited, and it may have a great many.
    const sentences = document.form === 'TEXT' && wholes.has(document.id) ? sentencesLost(versions, new Set()) : [];
    if (wholes.has(document.id)) return { ...wholeReach(document, versions), sentences };
    const turns = groupBy(versions, ({ turn }) => turn);
    const sweeps = Object.entries(groupBy(namedIn[document.id] ?? [], ({ turn }) => turn)).map(([turn, some]) =>
      sweep(some, turns[Number(turn)] ?? []),
    );
    const erased = sweeps.flatMap((swept) => swept.erased);
    return {
      document,
      whole: false,
      length: lengthOf(difference(versions, erased).filter(({ expiredAt }) => expiredAt === undefined)),
      erased,
      banned: sweeps.flatMap(({ banned }) => banned),
      sentences: sweeps.flatMap((swept) => swept.sentences ?? []),
      reheaded: sweeps.flatMap(({ reheaded }) => reheaded),
    };
  });
}

export function wholeReach(document: Document, versions: Memory[]): Reach {
  const banned = versions.map((passage) => ({ passage, words: passage.text }));
  return { document, whole: true, length: 0, erased: versions, banned, reheaded: [] };
}

/** Documents, each with every version of its passages. */
export async function withVersions(
  runner: Runner,
  space: string,
  ids: string[],
): Promise<{ document: Document; versions: Memory[] }[]> {
  const versionsIn = groupBy(await passagesOf(runner, space, ids, null), ({ documentId }) => documentId);
  const documents = await documentsAsKnown(runner, space, ids, LATEST);
  return documents.map((document) => ({ document, versions: versionsIn[document.id] ?? [] }));
}
