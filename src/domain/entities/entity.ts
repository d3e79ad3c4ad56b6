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
  isOwner: boolean;
  recordedAt: number;
}
