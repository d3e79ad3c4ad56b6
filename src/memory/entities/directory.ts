import { randomUUID } from 'node:crypto';
import { uniqBy } from 'es-toolkit';
import { type Alias, type AliasKind, type Entity, OWNER_NAME, type Typed } from '../../domain/entities/entity.ts';
import { normalName } from '../../language/names.ts';

/** An entity that goes by a name. With no alias, it is the entity's own. */
export interface Naming {
  entity: Entity;
  alias?: Alias;
}

const STRENGTH: AliasKind[] = ['SHORT', 'GIVEN', 'FORMER', 'STATED'];

/** The entities that one write may refer to, with what the write adds to them. */
export class Directory {
  readonly changed = new Set<Entity>();
  readonly changedAliases = new Set<Alias>();
  /** The ids of those with a new name, which may turn out to be another entity's. */
  readonly newlyNamed = new Set<string>();
  /** The ids of those that have turned out to be places or organisations. */
  readonly newlyTyped = new Set<string>();
  readonly #byId = new Map<string, Entity>();
  readonly #byKey = new Map<string, Entity>();
  readonly #byName = new Map<string, Naming[]>();
  readonly #now: number;
  readonly #ownerId?: string;

  constructor(found: { entity: Entity; aliases: Alias[] }[], now: number, ownerId?: string) {
    this.#now = now;
    this.#ownerId = ownerId;
    for (const row of found) {
      const entity = this.#byId.get(row.entity.id) ?? this.#enter(row.entity);
      for (const alias of row.aliases) this.#name(alias.name, { entity, alias });
    }
  }

  byId(id: string): Entity | undefined {
    return this.#byId.get(id);
  }

  byKey(key: string): Entity | undefined {
    return this.#byKey.get(key);
  }

  rootOf(entity: Entity): Entity {
    return this.#byId.get(entity.rootId) ?? entity;
  }

  /** Whether it has a key, or anything that it is one with has. */
  isKeyed(entity: Entity): boolean {
    return [entity, this.rootOf(entity)].some(({ key, hasKeyedMember }) => key !== undefined || hasKeyedMember);
  }

  /** Oldest first. A value answers only to its exact spelling. */
  named(name: string): Naming[] {
    return (this.#byName.get(normalName(name)) ?? [])
      .filter(({ entity }) => entity.type !== 'VALUE' || entity.name === name)
      .sort((a, b) => a.entity.recordedAt - b.entity.recordedAt);
  }

  /** One for each entity that stands today. */
  distinct(namings: Naming[]): Naming[] {
    return uniqBy(namings, ({ entity }) => entity.rootId);
  }

  create(name: string, { type, typeKnown }: Typed, id: string = randomUUID()): Entity {
    const entity = { id, name, type, typeKnown, rootId: id, stated: false, keyStated: false, recordedAt: this.#now };
    this.changed.add(this.#enter(entity));
    if (type !== 'VALUE') this.newlyNamed.add(id);
    return entity;
  }

  owner(ownerId: string): Entity {
    return this.byId(ownerId) ?? this.create(OWNER_NAME, { type: 'PERSON', typeKnown: true }, ownerId);
  }

  update(entity: Entity, changes: Partial<Entity>): void {
    if (Object.entries(changes).every(([field, value]) => entity[field as keyof Entity] === value)) return;
    this.changed.add(Object.assign(entity, changes));
    if (entity.key !== undefined) this.#byKey.set(entity.key, entity);
  }

  /** A guess gives way to a known type, and no type to a guess. */
  learnType(entity: Entity, { type, typeKnown }: Typed): void {
    for (const one of [entity, this.rootOf(entity)]) {
      const better = !one.typeKnown && (typeKnown || one.type === 'UNKNOWN');
      if (better && type !== 'UNKNOWN') this.update(one, { type, typeKnown });
      if (better && typeKnown && (type === 'PLACE' || type === 'ORGANIZATION')) this.newlyTyped.add(one.id);
    }
  }

  addAlias(entity: Entity, name: string, kind: AliasKind): void {
    const known = this.named(name).find((naming) => naming.entity === entity);
    if (known && (!known.alias || STRENGTH.indexOf(known.alias.kind) >= STRENGTH.indexOf(kind))) return;
    const alias = known?.alias ?? { entityId: entity.id, name, kind, recordedAt: this.#now };
    alias.kind = kind;
    if (!known) this.#name(name, { entity, alias });
    this.changedAliases.add(alias);
    if (kind !== 'SHORT') this.newlyNamed.add(entity.id);
  }

  #enter(entity: Entity): Entity {
    this.#byId.set(entity.id, entity);
    if (entity.key !== undefined) this.#byKey.set(entity.key, entity);
    this.#name(entity.name, { entity });
    return entity;
  }

  #name(name: string, naming: Naming): void {
    const normal = normalName(name);
    // "The owner" in a text is someone else.
    if (naming.entity.id === this.#ownerId && normal === normalName(OWNER_NAME)) return;
    const namings = this.#byName.get(normal) ?? [];
    namings.push(naming);
    this.#byName.set(normal, namings);
  }
}
