import { isEqual, maxBy } from 'es-toolkit';
import type { Alias, Entity, EntityProvenance } from '../../domain/entities/entity.ts';
import type { Relative } from '../../domain/facts/world.ts';
import { normalName } from '../../language/names.ts';

export interface Tidying {
  changed: Entity[];
  lostAliases: Alias[];
  lostIds: string[];
  /** Undone merges into a lost entity. History must be replayed as if they had never been made. */
  parted: { familyIds: string[]; recordedAt: number }[];
}

interface Losses {
  /** They go, whatever holds them. */
  doomed: Set<string>;
  /** A caller named them in a fact that has been erased, so only another fact keeps that name. */
  unstated: Set<string>;
}

/** After an erasure, an entity keeps only the names that something still gives it. With none left, it goes. */
export function planTidying(known: EntityProvenance[], families: Relative[][], { doomed, unstated }: Losses): Tidying {
  const lostAliases: Alias[] = [];
  const kept = new Map<string, Entity>();
  for (const one of known.filter(({ entity }) => !doomed.has(entity.id))) {
    const { entity, lost } = remainderOf(one, unstated.has(one.entity.id));
    lostAliases.push(...lost);
    if (entity) kept.set(entity.id, entity);
  }

  // One that others are merged into stays as their head, under one of their names.
  const entities = new Map(known.map(({ entity }) => [entity.id, entity]));
  const mergesOf = new Map(families.flat().map(({ id, merges }) => [id, merges]));
  for (const member of kept.values()) {
    const head = entities.get(mergesOf.get(member.id)?.find(({ expiredAt }) => expiredAt === undefined)?.intoId ?? '');
    if (head && !kept.has(head.id))
      kept.set(head.id, { ...head, name: member.name, key: head.keyStated ? head.key : undefined });
  }

  return {
    changed: [...kept.values()].filter((entity) => !isEqual(entity, { key: undefined, ...entities.get(entity.id) })),
    lostAliases,
    lostIds: [...entities.keys()].filter((id) => !kept.has(id)),
    parted: families.flatMap((family) =>
      family
        .flatMap(({ merges }) => merges)
        .filter(({ intoId }) => !kept.has(intoId))
        .map(({ recordedAt }) => ({ recordedAt, familyIds: family.map(({ id }) => id) })),
    ),
  };
}

function remainderOf(
  { entity, aliases, written, asserted }: EntityProvenance,
  unstated: boolean,
): { entity?: Entity; lost: Alias[] } {
  const isHeld = ({ name, kind }: Alias): boolean => kind === 'STATED' || written.includes(normalName(name));
  const stated = entity.stated && (asserted || !unstated);
  const named = stated || written.includes(normalName(entity.name));
  const heir = named ? undefined : maxBy(aliases.filter(isHeld), ({ name }) => name.length);
  const lost = aliases.filter((alias) => !isHeld(alias) || alias === heir);
  const key = entity.keyStated || written.includes(`@${entity.key}`) ? entity.key : undefined;
  if (heir) return { entity: { ...entity, key, name: heir.name, stated: heir.kind === 'STATED' }, lost };
  return { entity: named || asserted ? { ...entity, key, stated } : undefined, lost };
}
