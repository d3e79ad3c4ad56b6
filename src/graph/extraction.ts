import type { EntityType } from '../domain/entities/entity.ts';
import type { InContext } from '../domain/facts/reading.ts';
import { only, type Runner, type Transaction } from './graph.ts';
import type { SpaceWrite } from './spaces.ts';

export interface SeenEntity {
  name: string;
  type: EntityType;
  /** The nearest passage that names it. */
  memoryId: string;
}

export function passagesInPlace(runner: Runner, space: string, ids: string[]): Promise<InContext[]> {
  return runner.run('extraction/passages', { space, ids });
}

/** Those that are in neither list have been erased. */
export async function standingOfPassages(
  runner: Runner,
  space: string,
  ids: string[],
): Promise<{ current: Set<string>; replaced: Set<string> }> {
  const { current, replaced } = only(
    await runner.run<{ current: string[]; replaced: string[] }>('extraction/standing', { space, ids }),
  );
  return { current: new Set(current), replaced: new Set(replaced) };
}

/** Ask before the passages are marked: only one that is read for the first time has any. */
export async function followersOf({ tx, space }: SpaceWrite, ids: string[]): Promise<string[]> {
  return only(await tx.run<{ ids: string[] }>('extraction/followers', { space, ids })).ids;
}

/** The passages whose verb alone tied someone to one of these entities. */
export async function passagesAwaitingType({ tx, space }: SpaceWrite, entityIds: Set<string>): Promise<string[]> {
  if (entityIds.size === 0) return [];
  return only(await tx.run<{ ids: string[] }>('extraction/awaiting-type', { space, ids: [...entityIds] })).ids;
}

/** `extracted` is false while a language model has still to read them. */
export function markRead(tx: Transaction, space: string, ids: string[], extracted: boolean): void {
  if (ids.length > 0) tx.send('extraction/mark', { space, ids, extracted });
}

export function entitiesSeenBy(runner: Runner, space: string, id: string): Promise<SeenEntity[]> {
  return runner.run('extraction/seen-before', { space, id });
}
