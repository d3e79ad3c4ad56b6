import { type Entity, OWNER_WORD } from '../../domain/entities/entity.ts';
import type { Claim, Mention, Reading } from '../../domain/facts/reading.ts';
import type { Memory } from '../../domain/memory.ts';
import type { Wanted } from '../../graph/entities.ts';
import type { Link } from '../../graph/mentions.ts';
import { normalKey, normalName } from '../../language/names.ts';
import { builtIn } from '../../language/predicates/built-in.ts';
import type { Directory } from '../entities/directory.ts';
import { type Linked, linkMention } from '../entities/link.ts';
import { isCredible } from './excerpt.ts';

export interface ReadPassage {
  memory: Memory;
  reading: Reading;
}

export interface LinkedClaim extends Claim {
  subjectId: string;
  objectId: string;
  /** The earlier passages that supplied a name. */
  contextIds: string[];
}

export interface LinkedPassage {
  memory: Memory;
  links: Link[];
  claims: LinkedClaim[];
  /** The entity that it takes the title to name. */
  topic?: Entity;
}

export function plainMention(name: string, known?: 'PERSON'): Mention {
  return { name, type: known ?? 'UNKNOWN', typeKnown: known !== undefined, aliases: [], shortNames: [] };
}

export function contextIdsOf(referents: Claim['subject'][]): string[] {
  return referents.flatMap((referent) =>
    referent !== 'SPEAKER' && typeof referent.namedIn === 'object' ? referent.namedIn.id : [],
  );
}

export function wantedBy(passages: ReadPassage[]): Required<Omit<Wanted, 'ids'>> {
  const mentions = passages.flatMap(({ reading }) => reading.mentions);
  return {
    names: [
      ...mentions.flatMap(({ name, aliases, shortNames }) => [name, ...aliases, ...shortNames]),
      ...passages.flatMap(({ memory }) => memory.speaker ?? []),
    ],
    keys: [
      ...mentions.flatMap(({ key }) => (key ? normalKey(key) : [])),
      ...passages.flatMap(({ memory }) => memory.speakerKey ?? []),
    ],
  };
}

export function linkPassage(directory: Directory, { memory, reading }: ReadPassage, ownerId: string): LinkedPassage {
  const claims = reading.claims.filter((claim) => isCredible(memory, claim));
  const needed = new Set(claims.flatMap(({ subject, object }) => [subject, object]));
  // A speaker with a key is an entity whether or not they state a fact. They come first, so that their name finds them.
  const speakers = memory.speakerKey && (memory.speaker || memory.role === 'USER') ? (['SPEAKER'] as const) : [];
  const result: LinkedPassage = { memory, links: [], claims: [] };
  const ids = new Map<Claim['subject'], string>();
  for (const referent of new Set([...speakers, ...needed, ...reading.mentions])) {
    const mention = referent === 'SPEAKER' ? speakerOf(memory) : referent;
    const linked: Linked | undefined =
      referent === 'SPEAKER' && (memory.speaker ?? OWNER_WORD).toLowerCase() === OWNER_WORD
        ? linkOwner(directory, ownerId, mention.key)
        : linkMention(directory, mention, referent === 'SPEAKER' || needed.has(referent));
    if (!linked) continue;
    ids.set(referent, linked.entity.id);
    result.links.push(...linksOf(memory, mention, linked));
    if (mention.namedIn === 'TOPIC') result.topic = linked.entity;
  }
  for (const claim of claims) {
    const [subjectId, objectId] = [ids.get(claim.subject) as string, ids.get(claim.object) as string];
    if (subjectId !== objectId)
      result.claims.push({ ...claim, subjectId, objectId, contextIds: contextIdsOf([claim.subject, claim.object]) });
  }
  return result;
}

/** A verb alone is enough if the space knows its object to be a place, or an organisation. */
export function confirmByType(directory: Directory, passage: LinkedPassage): LinkedPassage {
  const isConfirmed = ({ modality, predicate, objectId }: LinkedClaim): boolean => {
    const entity = modality === 'TENTATIVE' ? directory.byId(objectId) : undefined;
    const root = entity && directory.rootOf(entity);
    return root?.typeKnown === true && root.type === builtIn(predicate)?.objectType;
  };
  return {
    ...passage,
    claims: passage.claims.map((claim) => (isConfirmed(claim) ? { ...claim, modality: undefined } : claim)),
  };
}

function speakerOf({ speaker = '', speakerKey }: Memory): Mention {
  return { ...plainMention(speaker, 'PERSON'), key: speakerKey };
}

/** The owner takes the first key that they speak under, unless it is another's already. */
function linkOwner(directory: Directory, ownerId: string, key: string | undefined): Linked {
  const entity = directory.owner(ownerId);
  if (key && entity.key === undefined && !directory.byKey(key)) directory.update(entity, { key });
  return { entity, rung: 'OWNER' };
}

/** Each name is credited to the passage that holds it, so that it goes when that is erased. */
function linksOf({ id }: Memory, mention: Mention, { entity, rung }: Linked): Link[] {
  const link = (memoryId: string, forms: string[]): Link => ({ memoryId, entityId: entity.id, rung, forms });
  const name = normalName(rung === 'OWNER' ? entity.name : mention.name);
  const others = [...mention.aliases, ...mention.shortNames].map(normalName);
  const key = mention.key ? [`@${normalKey(mention.key)}`] : [];
  if (typeof mention.namedIn !== 'object') return [link(id, [...new Set([name, ...others, ...key])])];
  return [link(mention.namedIn.id, [name, ...key]), ...(others.length > 0 ? [link(id, others)] : [])];
}
