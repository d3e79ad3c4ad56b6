import type { Action, Author } from '../../domain/audit.ts';
import { type Entity, mayShareName, OWNER_WORD } from '../../domain/entities/entity.ts';
import { badInput, ReverieError } from '../../domain/errors.ts';
import { checkName } from '../../domain/limits.ts';
import { deleteAliases, entitiesById, saveAliases, saveEntities } from '../../graph/entities.ts';
import { addDistinction, addMerge, expireMerge } from '../../graph/merges.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import { normalName } from '../../language/names.ts';
import type { Engine } from '../engine.ts';
import { refreshEntities } from '../facts/refresh.ts';
import { screenedWords } from '../ingest/mask.ts';
import { openDirectory, saveDirectory } from './directories.ts';
import { findEntity, type Match } from './find.ts';

const conflict = (message: string): ReverieError => new ReverieError('CONFLICT', message);

/** Runs a change under the space's lock, and answers with the entity whose id it returns. */
function change(
  { graph, clock }: Engine,
  author: Author,
  action: Action,
  work: (write: SpaceWrite) => Promise<string>,
): Promise<Entity> {
  return graph.transaction(async (tx) => {
    const id = await work(await beginWrite(tx, author, action, clock.now()));
    return (await entitiesById(tx, author.space, [id]))[0] as Entity;
  });
}

async function required(write: SpaceWrite, field: string, name: string): Promise<Match> {
  if (name === OWNER_WORD) {
    const directory = await openDirectory(write, {});
    directory.update(directory.owner(write.ownerId), { stated: true });
    await saveDirectory(write, directory);
  }
  const match = await findEntity(write.tx, write.space, field, name);
  if (match) return match;
  throw new ReverieError('NOT_FOUND', `${field} names no entity in this space. Give an id, a name or an alias.`);
}

/** The caller's word overrides every veto but one: a value is never merged. */
export function mergeEntities(engine: Engine, author: Author, entity: string, into: string): Promise<Entity> {
  return change(engine, author, 'MERGE', async (write) => {
    const [{ root: merged }, { root: target }] = [
      await required(write, 'entity', entity),
      await required(write, 'into', into),
    ];
    if (merged.id === target.id) return target.id;
    if (merged.type === 'VALUE' || target.type === 'VALUE')
      throw badInput(
        `${merged.type === 'VALUE' ? 'entity' : 'into'} is a VALUE, which is never merged. Give another entity.`,
      );
    await addMerge(write, merged.id, target.id, 'MANUAL');
    await refreshEntities(write, [merged.id]);
    return target.id;
  });
}

export function unmergeEntity(engine: Engine, author: Author, name: string): Promise<Entity> {
  return change(engine, author, 'UNMERGE', async (write) => {
    const { entity, root } = await required(write, 'entity', name);
    if (entity.id === root.id)
      throw conflict("entity isn't merged into another. Give one of those that its `merges` field lists.");
    await separate(write, entity.id, root.id);
    return entity.id;
  });
}

export async function separate(write: SpaceWrite, id: string, fromId: string): Promise<void> {
  await expireMerge(write, id);
  // Or the ladder would merge them again.
  await addDistinction(write, id, fromId);
  await refreshEntities(write, [id]);
}

export function markDistinct(engine: Engine, author: Author, entity: string, from: string): Promise<Entity> {
  return change(engine, author, 'MARK_DISTINCT', async (write) => {
    const [{ root: one }, { root: other }] = [
      await required(write, 'entity', entity),
      await required(write, 'from', from),
    ];
    if (one.id === other.id)
      throw conflict('entity and from are one entity. If they were merged, undo that with unmergeEntity.');
    await addDistinction(write, one.id, other.id);
    return one.id;
  });
}

/** The old name stays as an alias. */
export function renameEntity(engine: Engine, author: Author, entity: string, given: string): Promise<Entity> {
  return change(engine, author, 'RENAME', async (write) => {
    const { name } = await screenedWords(write.tx, write.space, { name: given });
    const root = await nameable(write, entity, 'name', name);
    const { id: entityId, recordedAt } = root;
    saveEntities(write, [{ ...root, name: name.trim(), stated: true }]);
    await deleteAliases(write, [{ entityId, name, kind: 'STATED', recordedAt }]);
    if (normalName(root.name) !== normalName(name))
      saveAliases(write, [{ entityId, name: root.name, kind: root.stated ? 'STATED' : 'FORMER', recordedAt }]);
    write.journal.note('NAME', [entityId], { before: root.name, after: name.trim() });
    return entityId;
  });
}

export function addAlias(engine: Engine, author: Author, entity: string, given: string): Promise<Entity> {
  return change(engine, author, 'ADD_ALIAS', async (write) => {
    const { alias } = await screenedWords(write.tx, write.space, { alias: given });
    const { id } = await nameable(write, entity, 'alias', alias);
    const directory = await openDirectory(write, { ids: [id], names: [alias] });
    directory.addAlias(directory.byId(id) as Entity, alias.trim(), 'STATED');
    await saveDirectory(write, directory);
    write.journal.note('NAME', [id], { after: alias.trim() });
    return id;
  });
}

/** Refuses a name that would leave two entities with nothing to tell them apart. */
async function nameable(write: SpaceWrite, entity: string, field: string, name: string): Promise<Entity> {
  checkName(field, name);
  if (name.trim() === OWNER_WORD)
    throw badInput(`${field} is "${OWNER_WORD}", which always means the owner. Give another.`);
  const { root } = await required(write, 'entity', entity);
  if (root.type === 'VALUE')
    throw badInput('entity is a VALUE, which has only its own spelling. Assert another value.');
  const directory = await openDirectory(write, { names: [name] });
  const twin = directory
    .named(name)
    .filter(({ alias }) => alias?.kind !== 'SHORT')
    .map((naming) => directory.rootOf(naming.entity))
    .find((other) => other.id !== root.id && mayShareName(other, root) && !(other.key && root.key));
  if (twin) throw conflict(`${field} is taken by entity ${twin.id}. If the two are one, use mergeEntities.`);
  return root;
}
