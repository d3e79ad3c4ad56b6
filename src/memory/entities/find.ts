import { uniqBy } from 'es-toolkit';
import { type Entity, OWNER_WORD } from '../../domain/entities/entity.ts';
import { World } from '../../domain/facts/world.ts';
import { checkCount, checkName, LIMITS } from '../../domain/limits.ts';
import { LATEST } from '../../domain/moment.ts';
import { entityIdsByPrefix, lookUpEntities } from '../../graph/entities.ts';
import type { Runner } from '../../graph/graph.ts';
import { familiesOf } from '../../graph/merges.ts';
import { spaceHead } from '../../graph/spaces.ts';
import { normalKey, normalName } from '../../language/names.ts';
import { builtIn } from '../../language/predicates/built-in.ts';
import { Directory } from './directory.ts';
import { preferring } from './link.ts';
import { bestNamings, sharedName } from './stated.ts';

export interface Match {
  /** The one that has the name. */
  entity: Entity;
  /** The one that stands for it today. */
  root: Entity;
}

/** The history of these entities' merges. */
export async function worldOf(runner: Runner, space: string, entities: Entity[]): Promise<World> {
  const world = new World([], builtIn);
  const ids = entities.map(({ id }) => id);
  for (const family of await familiesOf(runner, space, ids)) world.addFamily(family);
  return world;
}

export async function rootsAt(
  runner: Runner,
  space: string,
  entities: Entity[],
  knownAt: number,
): Promise<(entity: Entity) => string> {
  if (knownAt === LATEST) return ({ rootId }) => rootId;
  const { rootOf } = (await worldOf(runner, space, entities)).at(knownAt);
  return ({ id }) => rootOf(id);
}

/** By id, name, alias or key. Namesakes that came after `knownAt` don't count, so they can't change what a name meant then. */
export async function findEntity(
  runner: Runner,
  space: string,
  field: string,
  name: string,
  knownAt: number = LATEST,
): Promise<Match | undefined> {
  checkName(field, name);
  const id = name === OWNER_WORD ? (await spaceHead(runner, space))?.ownerId : name;
  const key = normalKey(name);
  const directory = new Directory(
    await lookUpEntities(runner, space, { ids: [id ?? name], names: [name], keys: [key] }),
    0,
  );
  const matchOf = (entity?: Entity): Match | undefined => entity && { entity, root: directory.rootOf(entity) };
  const pinned = directory.byId(id ?? name);
  if (pinned || name === OWNER_WORD) return matchOf(pinned);

  const existing = directory.named(name).filter(({ entity }) => entity.recordedAt <= knownAt);
  const named = bestNamings(preferring(existing, ({ alias }) => (alias?.recordedAt ?? knownAt) <= knownAt)).map(
    ({ entity }) => entity,
  );
  const distinct = named.length > 1 ? uniqBy(named, await rootsAt(runner, space, named, knownAt)) : named;
  if (distinct.length <= 1) return matchOf(distinct[0] ?? directory.byKey(key));
  throw sharedName(field, name, knownAt === LATEST ? distinct.map((entity) => directory.rootOf(entity)) : distinct);
}

export function searchEntities(runner: Runner, space: string, prefix: string, first: number): Promise<string[]> {
  checkName('prefix', prefix);
  checkCount('first', first, LIMITS.pageSize);
  return entityIdsByPrefix(runner, space, normalName(prefix), first);
}
