import { countBy, groupBy, maxBy } from 'es-toolkit';

export interface Community {
  id: string;
  /** 0 if entities are its members, and 1 if smaller communities are. */
  level: number;
  size: number;
  parentId?: string;
}

export interface Grouping extends Community {
  /** With those of its children. */
  memberIds: string[];
}

/** Where Leiden put an entity, at a coarse and at a fine resolution. */
export interface Placing {
  id: string;
  coarse: string;
  fine: string;
}

/** A larger one is split, if the fine resolution splits it. */
const LARGEST_WHOLE = 12;

/** Two levels at most. Each keeps the id of the earlier one that it shares most with, so that ids last between dreams. */
export function arrange(placings: Placing[], earlier: Grouping[], newId: () => string): Grouping[] {
  const idsOf = (some: Placing[]): string[] => some.map(({ id }) => id).sort();
  const families = Object.values(groupBy(placings, ({ coarse }) => coarse))
    .filter(({ length }) => length > 1)
    .map((members) => ({ memberIds: idsOf(members), parts: partsOf(members).map(idsOf) }));
  const leafId = heirsOf(
    families.flatMap(({ memberIds, parts }) => (parts.length > 1 ? parts : [memberIds])),
    earlier.filter(({ level }) => level === 0),
    newId,
  );
  const parentId = heirsOf(
    families.flatMap(({ memberIds, parts }) => (parts.length > 1 ? [memberIds] : [])),
    earlier.filter(({ level }) => level === 1),
    newId,
  );
  const sized = (id: string, level: number, memberIds: string[]): Grouping => ({
    id,
    level,
    memberIds,
    size: memberIds.length,
  });
  return families.flatMap(({ memberIds, parts }) => {
    if (parts.length < 2) return sized(leafId(memberIds), 0, memberIds);
    const parent = sized(parentId(memberIds), 1, memberIds);
    return [parent, ...parts.map((part) => ({ ...sized(leafId(part), 0, part), parentId: parent.id }))];
  });
}

/**
 * Leiden can regroup much of a graph for one more edge, and every summary would be written again. This leaves entities
 * where they were, and puts a new one where most of those are that Leiden put it with.
 */
export function staying(placings: Placing[], earlier: Grouping[]): Placing[] {
  const homes = new Map(
    earlier
      .filter(({ level }) => level === 0)
      .flatMap(({ id, parentId, memberIds }) =>
        memberIds.map((member) => [member, { coarse: parentId ?? id, fine: id }]),
      ),
  );
  const usualHome = (peers: Placing[]): Omit<Placing, 'id'> | undefined => {
    const known = Object.values(
      groupBy(
        peers.flatMap(({ id }) => homes.get(id) ?? []),
        ({ fine }) => fine,
      ),
    );
    return maxBy(known, ({ length }) => length)?.[0];
  };
  return Object.values(groupBy(placings, ({ coarse }) => coarse)).flatMap((family) => {
    // It has lost all its ties.
    if (family.length === 1) return family;
    const familyHome = usualHome(family);
    return Object.values(groupBy(family, ({ fine }) => fine)).flatMap((part) => {
      const partHome =
        usualHome(part) ?? (part.length === 1 ? familyHome : familyHome && { coarse: familyHome.coarse });
      return part.map((placing) => ({ ...placing, ...(homes.get(placing.id) ?? partHome) }));
    });
  });
}

/** An entity that the fine resolution leaves alone joins the largest part. */
function partsOf(members: Placing[]): Placing[][] {
  if (members.length <= LARGEST_WHOLE) return [members];
  const parts = Object.values(groupBy(members, ({ fine }) => fine));
  const largest = maxBy(parts, ({ length }) => length) as Placing[];
  const alone = parts.filter((part) => part.length === 1 && part !== largest);
  return parts
    .filter((part) => !alone.includes(part))
    .map((part) => (part === largest ? [...part, ...alone.flat()] : part));
}

function heirsOf(groups: string[][], earlier: Grouping[], newId: () => string): (group: string[]) => string {
  const homes = new Map(earlier.flatMap(({ id, memberIds }) => memberIds.map((member) => [member, id])));
  const claims = groups.flatMap((group) =>
    Object.entries(countBy(group, (member) => homes.get(member) ?? '')).map(([id, shared]) => ({ group, id, shared })),
  );
  const ids = new Map<string[], string>();
  const taken = new Set(['']);
  for (const { group, id } of claims.sort((a, b) => b.shared - a.shared)) {
    if (ids.has(group) || taken.has(id)) continue;
    ids.set(group, id);
    taken.add(id);
  }
  return (group) => ids.get(group) ?? newId();
}
