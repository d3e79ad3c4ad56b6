export const ENTITY_TYPES = [
  'PERSON',
  'ORGANIZATION',
  'PLACE',
  'PROJECT',
  'EVENT',
  'THING',
  'CONCEPT',
  'VALUE',
  'UNKNOWN',
] as const;
export type EntityType = (typeof ENTITY_TYPES)[number];

export interface Typed {
  type: EntityType;
  /** The type was stated, or follows from the grammar. Only then can it keep namesakes apart. */
  typeKnown: boolean;
}

export interface Entity extends Typed {
  id: string;
  name: string;
  key?: string;
  /** The entity that stands for it today: itself, unless it has been merged. */
  rootId: string;
  /** A caller gave its name, so erasing the passages that hold that doesn't take it away. */
  stated: boolean;
  keyStated: boolean;
  /** Known only where names are resolved. */
  hasKeyedMember?: boolean;
  /** These two are a dream's. */
  rank?: number;
  specificity?: number;
  recordedAt: number;
}

/**
 * STATED by a caller; the FORMER name, from a text, of a renamed entity; GIVEN by a text, as in "also known as"; or a SHORT
 * form, which may mean someone else in another document.
 */
export type AliasKind = 'STATED' | 'FORMER' | 'GIVEN' | 'SHORT';

export interface Alias {
  entityId: string;
  name: string;
  kind: AliasKind;
  recordedAt: number;
}

/** How a name in a passage was matched to its entity. */
export type LinkRung = 'NEW' | 'KEY' | 'NAME' | 'TITLE' | 'OWNER';
/** What a merge rests on. */
export type Rung = 'MANUAL' | 'TOKENS' | 'ALIAS' | 'VECTOR' | 'MODEL';

export const OWNER_NAME = 'Owner';
/** What callers may write for the space's owner, whatever its name. */
export const OWNER_WORD = 'me';

const NEAR_TYPES: EntityType[][] = [
  ['ORGANIZATION', 'PROJECT'],
  ['PROJECT', 'EVENT', 'THING', 'CONCEPT'],
];

export function typesFit(a: EntityType, b: EntityType): boolean {
  if (a === 'VALUE' || b === 'VALUE') return a === b;
  return (
    a === b || a === 'UNKNOWN' || b === 'UNKNOWN' || NEAR_TYPES.some((near) => near.includes(a) && near.includes(b))
  );
}

/** Two of one name are one entity, unless both are known to be of different kinds. */
export function mayShareName(a: Typed, b: Typed): boolean {
  return typesFit(a.type, b.type) || !(a.typeKnown && b.typeKnown);
}

export interface EntityProvenance {
  entity: Entity;
  aliases: Alias[];
  /** Those of its normal names, and its key after an @, that a passage or a title still holds. */
  written: string[];
  /** Some assertion is about it. */
  asserted: boolean;
}
