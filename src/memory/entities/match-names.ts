import { uniq, uniqBy } from 'es-toolkit';
import type { Commit } from '../../../jobs/queue/job.ts';
import { byItself } from '../../domain/audit.ts';
import type { Entity, Rung } from '../../domain/entities/entity.ts';
import { dot } from '../../domain/vector.ts';
import { entityIdsByPrefix, lookUpEntities } from '../../graph/entities.ts';
import type { Runner } from '../../graph/graph.ts';
import { addMerge, distinctionsOf, type Lookalikes, lookalikesOf, memberIdsOf } from '../../graph/merges.ts';
import { beginWrite, type SpaceWrite } from '../../graph/spaces.ts';
import { normalName } from '../../language/names.ts';
import { STOP_WORDS } from '../../language/vocabulary/stop-words.ts';
import type { Engine } from '../engine.ts';
import { refreshEntities } from '../facts/refresh.ts';
import { embedEach } from '../indexing/embed-each.ts';
import { Directory } from './directory.ts';
import { lookAlike, mayMerge, SAME_NAME_COSINE } from './vetoes.ts';

/** For the rung ALIAS, `id` is the entity that is named by the other's alias. */
interface Pair {
  id: string;
  otherId: string;
  names: [string, string];
  rung: Rung;
}

const LADDER: Rung[] = ['TOKENS', 'ALIAS', 'VECTOR'];

/** The ladder's inexact rungs. Each match is a merge of two entities, so that it can be undone. */
export async function matchNames(engine: Engine, space: string, ids: string[]): Promise<Commit> {
  const compared = (await lookalikesOf(engine.graph, space, ids)).map(pairsOf);
  const directory = await directoryOf(engine.graph, space, compared.flat());
  const allowed = compared.map((pairs) => pairs.filter((pair) => rootsIfAllowed(directory, pair)));
  const isClose = await closenessOf(engine, allowed.flat());
  const chosen = allowed.flatMap((pairs) => choose(directory, pairs.filter(isClose)) ?? []);
  return async (tx) => {
    if (chosen.length === 0) return;
    const write = await beginWrite(tx, byItself(space), 'EXTRACT', engine.clock.now());
    const merged: string[] = [];
    for (const pair of chosen) if (await merge(write, pair)) merged.push(pair.id, pair.otherId);
    await refreshEntities(write, merged);
  };
}

function pairsOf({ id, name, lookalikes }: Lookalikes): Pair[] {
  return lookalikes.flatMap(({ id: otherId, name: otherName, way }): Pair[] => {
    const pair = { id, otherId, names: [name, otherName] as Pair['names'] };
    if (way === 'NEAR') return lookAlike(name, otherName) ? [{ ...pair, rung: 'VECTOR' }] : [];
    if (way === 'IS_ALIAS') return [{ ...pair, id: otherId, otherId: id, rung: 'ALIAS' }];
    return [{ ...pair, rung: way === 'TOKENS' ? 'TOKENS' : 'ALIAS' }];
  });
}

async function directoryOf(runner: Runner, space: string, pairs: Pair[]): Promise<Directory> {
  return new Directory(
    await lookUpEntities(runner, space, { ids: pairs.flatMap(({ id, otherId }) => [id, otherId]) }),
    0,
  );
}

function rootsIfAllowed(directory: Directory, { id, otherId, names, rung }: Pair): [Entity, Entity] | undefined {
  const [entity, other] = [directory.byId(id), directory.byId(otherId)];
  // An acronym that one organisation has taken doesn't join it to the next.
  if (!entity || !other || (rung === 'ALIAS' && entity.rootId !== id)) return undefined;
  const roots: [Entity, Entity] = [directory.rootOf(entity), directory.rootOf(other)];
  return mayMerge(...roots, names, rung) ? roots : undefined;
}

async function closenessOf({ vectors }: Engine, pairs: Pair[]): Promise<(pair: Pair) => boolean> {
  const names = uniq(pairs.filter(({ rung }) => rung === 'VECTOR').flatMap((pair) => pair.names));
  const embedded = await embedEach(vectors, names);
  const refusal = embedded.find((vector) => vector instanceof Error);
  if (refusal) throw refusal;
  const vectorOf = (name: string): Float32Array => embedded[names.indexOf(name)] as Float32Array;
  return ({ rung, names: [a, b] }) => rung !== 'VECTOR' || dot(vectorOf(a), vectorOf(b)) >= SAME_NAME_COSINE;
}

/** The match on the highest rung that has any. With two there, the name is ambiguous. */
function choose(directory: Directory, pairs: Pair[]): Pair[] | undefined {
  const rung = LADDER.find((step) => pairs.some((pair) => pair.rung === step));
  const distinct = uniqBy(
    pairs.filter((pair) => pair.rung === rung),
    (pair) => String(rootsIfAllowed(directory, pair)?.map(({ id }) => id)),
  );
  return distinct.filter(({ id }) => distinct.filter((rival) => rival.id === id).length === 1);
}

/** Looks again, under the lock. */
async function merge(write: SpaceWrite, pair: Pair): Promise<boolean> {
  const { tx, space } = write;
  const roots = rootsIfAllowed(await directoryOf(tx, space, [pair]), pair);
  if (!roots) return false;
  const [entity, other] = roots;
  if ((await distinctionsOf(tx, space, [entity.id])).get(entity.id)?.includes(other.id)) return false;
  if (pair.rung === 'ALIAS' && !(await isOnlyAnAlias(write, entity, other))) return false;
  // A caller's name stays; else the fuller one of an alias; else the older.
  const older = pair.rung !== 'ALIAS' && entity.recordedAt < other.recordedAt;
  const [merged, target] = entity.stated || (older && !other.stated) ? [other, entity] : [entity, other];
  await addMerge(write, merged.id, target.id, pair.rung);
  return true;
}

/** One man may be known as William, and the name still mean any of the space's other Williams. */
async function isOnlyAnAlias({ tx, space }: SpaceWrite, { id, name }: Entity, holder: Entity): Promise<boolean> {
  if (STOP_WORDS.has(normalName(name)) || (await memberIdsOf(tx, space, [id])).length > 1) return false;
  const longer = await entityIdsByPrefix(tx, space, `${normalName(name)} `, 2);
  return longer.every((rootId) => rootId === holder.id);
}
