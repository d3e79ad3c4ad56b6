import { minBy, uniq } from 'es-toolkit';
import { planTidying } from '../../domain/entities/tidy.ts';
import { assertionsFrom, type Derived, deleteAssertions, triplesOfEntities } from '../../graph/assertions.ts';
import { leaveCommunities } from '../../graph/communities.ts';
import { deleteAliases, deleteEntities, groundsOfEntities, saveEntities } from '../../graph/entities.ts';
import { entitiesNamedIn } from '../../graph/erasure.ts';
import { familiesOf } from '../../graph/merges.ts';
import type { SpaceWrite } from '../../graph/spaces.ts';
import { refreshFacts } from '../facts/refresh.ts';

/** What was made of some passages and titles. */
export interface Trail {
  assertions: Derived[];
  entityIds: string[];
}

export interface ErasedKnowledge {
  facts: number;
  entities: number;
}

/** Call it before they are deleted. */
export async function trailOf(write: SpaceWrite, memoryIds: string[], documentIds: string[]): Promise<Trail> {
  const assertions = await assertionsFrom(write, memoryIds);
  const named = await entitiesNamedIn(write, memoryIds, documentIds);
  return {
    assertions,
    entityIds: uniq([...named, ...assertions.flatMap(({ subjectId, objectId }) => [subjectId, objectId])]),
  };
}

/** Replays history without the erased assertions, then takes away the names and entities that nothing else holds. */
export async function eraseKnowledge(write: SpaceWrite, { assertions, entityIds }: Trail): Promise<ErasedKnowledge> {
  const erasedIds = new Set(assertions.map(({ id }) => id));
  await deleteAssertions(write, [...erasedIds]);
  const since = minBy(assertions, ({ recordedAt }) => recordedAt)?.recordedAt ?? write.recordedAt;
  const { deleted } = await refreshFacts(write, assertions, { since, erasedIds });
  return {
    facts: deleted.filter(({ assertionIds }) => assertionIds.every((id) => erasedIds.has(id))).length,
    entities: await tidyEntities(write, entityIds),
  };
}

async function tidyEntities(write: SpaceWrite, ids: string[]): Promise<number> {
  const families = await familiesOf(write.tx, write.space, ids);
  if (families.length === 0) return 0;
  const grounded = await groundsOfEntities(
    write,
    families.flat().map(({ id }) => id),
  );
  const { changed, lostAliases, lostIds, parted } = planTidying(grounded, families);
  await deleteAliases(write, lostAliases);
  await leaveCommunities(write, lostIds);
  await deleteEntities(write, lostIds);
  await saveEntities(write, changed);
  const since = minBy(parted, ({ recordedAt }) => recordedAt)?.recordedAt;
  if (since !== undefined) {
    const triples = await triplesOfEntities(write, uniq(parted.flatMap(({ familyIds }) => familyIds)));
    await refreshFacts(write, triples, { since, erasedIds: new Set() });
  }
  return lostIds.length;
}
