import { type Entity, type LinkRung, mayShareName, typesFit } from '../../domain/entities/entity.ts';
import type { Mention } from '../../domain/facts/reading.ts';
import { normalKey } from '../../language/names.ts';
import type { Directory, Naming } from './directory.ts';

export interface Linked {
  entity: Entity;
  rung: LinkRung;
}

/** Keeps those that pass, unless none does. */
export function preferring<Item>(items: Item[], passes: (item: Item) => boolean): Item[] {
  const passing = items.filter(passes);
  return passing.length > 0 ? passing : items;
}

/**
 * The ladder's exact rungs: an identifier, then a name. A name that namesakes share gets an entity of its own if it is
 * `needed` for a fact, and otherwise none.
 */
export function linkMention(directory: Directory, mention: Mention, needed: boolean): Linked | undefined {
  const key = mention.key && normalKey(mention.key);
  const linked = findOrCreate(directory, mention, key, needed);
  if (!linked) return undefined;
  const { entity } = linked;
  if (key && entity.key === undefined) directory.update(entity, { key });
  directory.learnType(entity, mention);
  for (const name of [mention.name, ...mention.aliases]) directory.addAlias(entity, name, 'GIVEN');
  for (const name of mention.shortNames) directory.addAlias(entity, name, 'SHORT');
  return linked;
}

/** What acts like a person may be a pet. */
const couldBe = ({ type }: Entity, guess: Mention): boolean =>
  typesFit(type, guess.type) || (guess.type === 'PERSON' && type === 'THING');

function findOrCreate(
  directory: Directory,
  mention: Mention,
  key: string | undefined,
  needed: boolean,
): Linked | undefined {
  const keyed = key && directory.byKey(key);
  if (keyed) return { entity: keyed, rung: 'KEY' };
  const rootOf = ({ entity }: Naming): Entity => directory.rootOf(entity);
  const fitting = directory.distinct(
    directory
      .named(mention.name)
      .filter(({ entity, alias }) => entity.type !== 'VALUE' || (mention.type === 'VALUE' && !alias))
      .filter(({ alias }) => alias?.kind !== 'GIVEN' && alias?.kind !== 'SHORT')
      .filter((naming) => mayShareName(rootOf(naming), mention) && !(key && directory.isKeyed(naming.entity))),
  );
  const likeliest = preferring(
    preferring(
      preferring(fitting, (naming) => rootOf(naming).type === mention.type),
      (naming) => couldBe(rootOf(naming), mention),
    ),
    ({ entity }) => !directory.isKeyed(entity),
  );
  const [oldest] = likeliest;
  // Among those that nothing tells apart, a new one would only be one more.
  const alike = likeliest.every((naming) => rootOf(naming).type === mention.type && !directory.isKeyed(naming.entity));
  if (oldest && (likeliest.length === 1 || alike)) return { entity: oldest.entity, rung: 'NAME' };
  return oldest && !needed ? undefined : { entity: directory.create(mention.name, mention), rung: 'NEW' };
}
