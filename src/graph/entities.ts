import { uniq } from 'es-toolkit';
import type { Alias, Entity, EntityProvenance } from '../domain/entities/entity.ts';
import { anchorOf, normalName, tokenSet } from '../language/names.ts';
import { only, type Runner } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

export interface Found {
  entity: Entity;
  aliases: Alias[];
  /** False for one that only stands for a match. */
  isMatch: boolean;
}

export interface Wanted {
  ids?: string[];
  keys?: string[];
  names?: string[];
}

export async function entitiesById(runner: Runner, space: string, ids: readonly string[]): Promise<Entity[]> {
  if (ids.length === 0) return [];
  return (await runner.run<{ entity: Entity }>('entities/by-id', { space, ids })).map(({ entity }) => entity);
}

/** With the aliases that matched. The entities that they are merged into come too. */
export async function lookUpEntities(runner: Runner, space: string, wanted: Wanted): Promise<Found[]> {
  const { ids = [], keys = [], names = [] } = wanted;
  if (ids.length + keys.length + names.length === 0) return [];
  const normalNames = uniq(names.map(normalName));
  return await runner.run<Found>('entities/look-up', { space, ids: uniq(ids), keys: uniq(keys), normalNames });
}

export function saveEntities({ tx, space, recordedAt }: SpaceWrite, changed: Entity[]): void {
  const entities = changed.map((entity) => ({
    ...entity,
    normalName: normalName(entity.name),
    tokens: entity.type === 'VALUE' ? undefined : tokenSet(entity.name),
    anchor: anchorOf(entity.name),
  }));
  if (entities.length > 0) tx.send('entities/save', { space, recordedAt, entities });
}

const aliasRows = (aliases: Alias[]): object[] =>
  aliases.map((alias) => ({ ...alias, normalName: normalName(alias.name) }));

export function saveAliases({ tx, space, recordedAt }: SpaceWrite, aliases: Alias[]): void {
  if (aliases.length > 0) tx.send('entities/save-aliases', { space, recordedAt, aliases: aliasRows(aliases) });
}

export async function deleteAliases({ tx, space }: SpaceWrite, aliases: Alias[]): Promise<void> {
  if (aliases.length > 0) await tx.run('entities/delete-aliases', { space, aliases: aliasRows(aliases) });
}

export async function deleteEntities({ tx, space }: SpaceWrite, ids: string[]): Promise<void> {
  if (ids.length > 0) await tx.run('entities/delete', { space, ids });
}

/** By id: its own name, its aliases, and those of all that is merged into it. */
export async function namesOf(runner: Runner, space: string, ids: readonly string[]): Promise<Map<string, string[]>> {
  const rows = await runner.run<{ id: string; names: string[] }>('entities/names', { space, ids });
  return new Map(rows.map(({ id, names }) => [id, names]));
}

export function provenanceOf({ tx, space }: SpaceWrite, ids: string[]): Promise<EntityProvenance[]> {
  return tx.run('entities/provenance', { space, ids });
}

export async function entityIdsByPrefix(
  runner: Runner,
  space: string,
  prefix: string,
  first: number,
): Promise<string[]> {
  // Several names can lead to one entity, so more are read than are wanted.
  const rows = await runner.run<{ id: string }>('entities/search', { space, prefix, first, depth: 4 * first + 100 });
  return rows.map(({ id }) => id);
}

export async function countEntities(runner: Runner, space: string): Promise<number> {
  return only(await runner.run<{ count: number }>('entities/count', { space })).count;
}
