import {
  type Entity,
  type EntityType,
  mayShareName,
  OWNER_NAME,
  OWNER_WORD,
  type Typed,
  typesFit,
} from '../../domain/entities/entity.ts';
import { ReverieError } from '../../domain/errors.ts';
import { shorten } from '../../domain/text/shorten.ts';
import { normalKey } from '../../language/names.ts';
import type { Directory, Naming } from './directory.ts';
import { preferring } from './link.ts';

/** The subject or object of a fact, as a caller gives it. */
export interface Reference {
  field: string;
  /** An id, a name or an alias. */
  name: string;
  type?: EntityType;
  key?: string;
  /** What the predicate suggests. */
  usualType?: EntityType;
}

const MOST_LISTED = 20;

export function sharedName(field: string, name: string, entities: Entity[]): ReverieError {
  const listed = entities
    .slice(0, MOST_LISTED)
    .map(
      ({ id, type, key }) => `${id} (${type}${key === undefined ? '' : `, key ${JSON.stringify(shorten(key, 60))}`})`,
    );
  return new ReverieError(
    'CONFLICT',
    `${field} is ${JSON.stringify(shorten(name, 60))}, a name that ${entities.length} entities share: ${listed.join(', ')}. Give one of these ids.`,
  );
}

/** A short form counts only when no entity has the name in full. */
export function bestNamings(namings: Naming[]): Naming[] {
  return preferring(namings, ({ alias }) => alias?.kind !== 'SHORT');
}

/** Finds or makes the entity, and notes that a caller vouches for the name. */
export function resolveReference(directory: Directory, reference: Reference, ownerId: string): Entity {
  const { name, type, usualType = 'UNKNOWN' } = reference;
  const key = reference.key === undefined ? undefined : normalKey(reference.key);
  const typed = type && type !== 'UNKNOWN' ? { type, typeKnown: true } : { type: usualType, typeKnown: false };
  const pinned = pinnedBy(directory, reference, ownerId);
  const keyed = key === undefined ? undefined : directory.byKey(key);
  checkKey(reference, pinned, keyed);
  const entity = pinned ?? keyed ?? byName(directory, reference, typed) ?? directory.create(name, typed);
  if (!pinned) directory.addAlias(entity, name, 'STATED');
  const byOwnName = pinned || directory.named(name).some((naming) => naming.entity === entity && !naming.alias);
  if (byOwnName) directory.update(entity, { stated: true });
  if (key !== undefined) directory.update(keyed ?? entity, { key, keyStated: true });
  if (type !== 'VALUE') directory.learnType(entity, typed);
  return entity;
}

function pinnedBy(directory: Directory, { name, type }: Reference, ownerId: string): Entity | undefined {
  const entity = directory.byId(name);
  if (type === 'VALUE') return entity?.type === 'VALUE' ? entity : undefined;
  const meansOwner = name === OWNER_WORD || (name === OWNER_NAME && directory.byId(ownerId)?.name === name);
  return entity ?? (meansOwner ? directory.owner(ownerId) : undefined);
}

function checkKey({ field, key }: Reference, pinned: Entity | undefined, keyed: Entity | undefined): void {
  if (!pinned || key === undefined || keyed?.rootId === pinned.rootId) return;
  if (keyed)
    throw new ReverieError('CONFLICT', `${field}Key belongs to entity ${keyed.id}. Leave it out, or merge the two.`);
  if (pinned.key !== undefined)
    throw new ReverieError('CONFLICT', `${field}Key differs from the key that this entity has for good. Leave it out.`);
}

function byName(directory: Directory, { field, name, type, key }: Reference, typed: Typed): Entity | undefined {
  const fits = ({ entity, alias }: Naming): boolean => {
    const root = directory.rootOf(entity);
    if (key !== undefined && directory.isKeyed(entity)) return false;
    if (type === 'VALUE') return root.type === 'VALUE';
    return alias?.kind === 'SHORT' ? key === undefined && typesFit(root.type, typed.type) : mayShareName(root, typed);
  };
  const fitting = directory.distinct(bestNamings(directory.named(name).filter(fits)));
  const matches = preferring(fitting, ({ entity }) => directory.rootOf(entity).type === type);
  if (matches.length <= 1) return matches[0]?.entity;
  if (key !== undefined) return undefined;
  throw sharedName(
    field,
    name,
    matches.map(({ entity }) => directory.rootOf(entity)),
  );
}
