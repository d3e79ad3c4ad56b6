import { minBy, uniq, uniqBy } from 'es-toolkit';
import type { EntityProvenance } from '../../domain/entities/entity.ts';
import { assertionsFrom, type Derived, deleteAssertions, triplesOfEntities } from '../../graph/assertions.ts';
import { forgetNames } from '../../graph/audit.ts';
import { leaveCommunities } from '../../graph/communities.ts';
import { deleteAliases, deleteEntities, provenanceOf, saveEntities } from '../../graph/entities.ts';
import { entitiesNamedIn } from '../../graph/erasure.ts';
import { familiesOf } from '../../graph/merges.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { refreshFacts } from '../facts/refresh.ts';
import { eraseLessonsNaming } from '../learning/erase.ts';
import { planTidying } from './tidy.ts';

/** What was made of some passages and titles. */
export interface Trail {
  assertions: Derived[];
  entityIds: string[];
  /** Those of the entities that are themselves being erased. */
  doomedIds: string[];
}

export interface ErasedKnowledge {
  facts: number;
  entities: number;
  /** Those that named the entities. */
  lessonIds: string[];
}

/** Call it before they are deleted. */
export async function trailOf(
  write: SpaceWrite,
  memoryIds: string[],
  documentIds: string[],
  more: Pick<Trail, 'assertions' | 'entityIds'>,
): Promise<Trail> {
  const assertions = uniqBy([...(await assertionsFrom(write, memoryIds)), ...more.assertions], ({ id }) => id);
  const named = await entitiesNamedIn(write, memoryIds, documentIds);
  return {
    assertions,
    entityIds: uniq([...named, ...more.entityIds, ...endsOf(assertions)]),
    doomedIds: more.entityIds,
  };
}

const endsOf = (assertions: Derived[]): string[] =>
  assertions.flatMap(({ subjectId, objectId }) => [subjectId, objectId]);

/** Replays history without the erased assertions, then takes away the names and entities that nothing else holds. */
export async function eraseKnowledge(write: SpaceWrite, trail: Trail): Promise<ErasedKnowledge> {
  const { assertions } = trail;
  const erasedIds = new Set(assertions.map(({ id }) => id));
  await deleteAssertions(write, [...erasedIds]);
  const since = minBy(assertions, ({ recordedAt }) => recordedAt)?.recordedAt ?? write.recordedAt;
  const { deleted } = await refreshFacts(write, assertions, { since, erasedIds });
  const lost = await tidyEntities(write, trail);
  return {
    facts: deleted.filter(({ assertionIds }) => assertionIds.every((id) => erasedIds.has(id))).length,
    entities: lost.length,
    lessonIds: await eraseLessonsNaming(write, lost),
  };
}

/** Answers with those that go. */
async function tidyEntities(
  write: SpaceWrite,
  { entityIds, assertions, doomedIds }: Trail,
): Promise<EntityProvenance[]> {
  const families = await familiesOf(write.tx, write.space, entityIds);
  if (families.length === 0) return [];
  const known = await provenanceOf(
    write,
    families.flat().map(({ id }) => id),
  );
  const { changed, lostAliases, lostIds, parted } = planTidying(known, families, {
    doomed: new Set(doomedIds),
    unstated: new Set(endsOf(assertions.filter(({ origin }) => origin === 'ASSERTED'))),
  });
  write.journal.note('ENTITY', lostIds, { after: 'ERASED' });
  await forgetNames(
    write.tx,
    write.space,
    uniq([...lostIds, ...changed.map(({ id }) => id), ...lostAliases.map(({ entityId }) => entityId)]),
  );
  await deleteAliases(write, lostAliases);
  await leaveCommunities(write, lostIds);
  await deleteEntities(write, lostIds);
  saveEntities(write, changed);
  const since = minBy(parted, ({ recordedAt }) => recordedAt)?.recordedAt;
  if (since !== undefined) {
    const triples = await triplesOfEntities(write, uniq(parted.flatMap(({ familyIds }) => familyIds)));
    await refreshFacts(write, triples, { since, erasedIds: new Set() });
  }
  const lost = new Set(lostIds);
  return known.filter(({ entity }) => lost.has(entity.id));
}
