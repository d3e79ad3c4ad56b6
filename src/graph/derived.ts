import { uniq } from 'es-toolkit';
import { type DerivedMemory, type Draft, KIND_OF_FORM } from '../domain/dream/derived.ts';
import { derivedText } from '../domain/passages/wording.ts';
import { indexTerms } from '../language/terms.ts';
import { only, type Runner } from './graph.ts';
import { spaceTokenOf } from './keywords.ts';
import type { SpaceWrite } from './spaces.ts';

/** What derived memories may rest on. `ids` are of memories, and may be of derived ones themselves. */
export interface Sources {
  ids?: string[];
  assertionIds?: string[];
  entityIds?: string[];
}

export interface NewDerived extends Draft {
  id: string;
  cacheKey: string;
  digest: string;
}

export interface Cached {
  cacheKey: string;
  id: string;
  digest: string;
}

const NO_SOURCES: Required<Sources> = { ids: [], assertionIds: [], entityIds: [] };

/** `writtenBy` names the dream and its pass. */
export async function addDerived(
  { tx, space, recordedAt, journal }: SpaceWrite,
  added: NewDerived[],
  writtenBy: string,
): Promise<void> {
  const drafts = added.map(({ facts = [], entityIds = [], ...draft }) => ({
    ...draft,
    facts: facts.map(({ assertionId }) => ({ assertionId })),
    entityIds: uniq([...entityIds, ...facts.flatMap(({ subjectId, objectId }) => [subjectId, objectId])]),
    citesAsserted: facts.some(({ evidenceId }) => !evidenceId),
    kind: KIND_OF_FORM[draft.form],
    derivedTerms: indexTerms([derivedText(draft), ...draft.keywords].join('\n')).join(' '),
  }));
  if (drafts.length > 0)
    await tx.run('derived/add', { space, spaceToken: spaceTokenOf(space), recordedAt, drafts, writtenBy });
  journal.note(
    'MEMORY',
    added.map(({ id }) => id),
    { after: 'ACTIVE' },
  );
}

/** Takes all that rests on these out of today's view, at any depth, and answers with how many that was. */
export async function supersedeDerived(write: SpaceWrite, sources: Sources): Promise<number> {
  if (!sources.ids?.length && !sources.assertionIds?.length) return 0;
  const { tx, space, recordedAt, journal } = write;
  const parameters = { space, recordedAt, ...NO_SOURCES, ...sources };
  const states = await tx.run<{ id: string; before: string }>('derived/supersede', parameters);
  for (const { id, before } of states) journal.note('MEMORY', [id], { before, after: 'SUPERSEDED' });
  return states.length;
}

/** Takes all that rests on these out of every view. The caller deletes them. */
export async function withdrawDerived({ tx, space }: SpaceWrite, sources: Sources): Promise<string[]> {
  return only(await tx.run<{ ids: string[] }>('derived/withdraw', { space, ...NO_SOURCES, ...sources })).ids;
}

export async function stillCurrent(
  { tx, space }: SpaceWrite,
  memoryIds: string[],
  factIds: string[],
): Promise<Set<string>> {
  return new Set(only(await tx.run<{ ids: string[] }>('derived/standing', { space, memoryIds, factIds })).ids);
}

export async function derivedById(runner: Runner, space: string, ids: readonly string[]): Promise<DerivedMemory[]> {
  if (ids.length === 0) return [];
  return (await runner.run<{ memory: DerivedMemory }>('derived/by-id', { space, ids })).map(({ memory }) => memory);
}

export function derivedByCacheKey(
  runner: Runner,
  space: string,
  cacheKeys: readonly string[],
  knownAt: number,
): Promise<Cached[]> {
  return runner.run('derived/by-cache-key', { space, cacheKeys, knownAt });
}

export async function versionsOfDerived(
  runner: Runner,
  space: string,
  ids: string[],
): Promise<{ id: string; earlierIds: string[] }[]> {
  return ids.length > 0 ? await runner.run('derived/versions', { space, ids }) : [];
}

/** By id, most telling first. */
export async function sourceIdsOf(
  runner: Runner,
  space: string,
  ids: readonly string[],
  first: number,
): Promise<Map<string, string[]>> {
  if (ids.length === 0) return new Map();
  const rows = await runner.run<{ id: string; sourceIds: string[] }>('derived/sources', { space, ids, first });
  return new Map(rows.map(({ id, sourceIds }) => [id, sourceIds]));
}

export async function idsWrittenBy(
  runner: Runner,
  space: string,
  passes: readonly string[],
  page: { limit: number; offset: number },
): Promise<Map<string, string[]>> {
  const rows = await runner.run<{ pass: string; ids: string[] }>('derived/written-by', { space, passes, ...page });
  return new Map(rows.map(({ pass, ids }) => [pass, ids]));
}
