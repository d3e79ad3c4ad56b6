import { uniq } from 'es-toolkit';
import type { Entity } from '../../../src/domain/entities/entity.ts';
import { LATEST } from '../../../src/domain/moment.ts';
import { lookUpEntities } from '../../../src/graph/entities.ts';
import type { Runner } from '../../../src/graph/graph.ts';
import { addMerge, distinctionsOf } from '../../../src/graph/merges.ts';
import { relatedIds } from '../../../src/graph/pages.ts';
import { type PairStatus, type SimilarPair, savePairStatuses, similarPairs } from '../../../src/graph/similar.ts';
import type { SpaceWrite } from '../../../src/graph/spaces.ts';
import { Directory } from '../../../src/memory/entities/directory.ts';
import { mayBeOne, mayMerge } from '../../../src/memory/entities/vetoes.ts';
import { refreshEntities } from '../../../src/memory/facts/refresh.ts';
import { judgePairs, type Namesake } from '../prompts/judge-pairs.ts';
import type { PassContext } from '../work/pass-context.ts';

const AT_ONCE = { rules: 200, model: 8 };
const MOST_PAIRS = 50_000;

type Judged = SimilarPair & { verdict: PairStatus; same?: boolean };

/** Lists the like names that may be one entity for review. With a model, it merges those that the model takes for one. */
export async function judgeLookalikes(context: PassContext): Promise<void> {
  const { engine, space, modelClient } = context;
  const verdicts: PairStatus[] = engine.languageModel ? ['NEW', 'REVIEW'] : ['NEW'];
  const pairs = await similarPairs(engine.graph, space, verdicts, { limit: MOST_PAIRS, offset: 0 });
  for await (const some of context.steps(pairs, () => (modelClient.author() ? AT_ONCE.model : AT_ONCE.rules))) {
    const judged = await judge(context, some);
    const same = judged.filter((pair) => pair.same);
    await context.commit(
      async (write) => {
        const listed = await savePairStatuses(write, judged);
        const merged: string[] = [];
        for (const pair of same) if (await merge(write, pair)) merged.push(pair.id);
        await refreshEntities(write, merged);
        return { 'pairs judged': listed, 'entities merged': merged.length };
      },
      { changesSpace: same.length > 0 },
    );
  }
}

async function entitiesOf(
  runner: Runner,
  space: string,
  pairs: SimilarPair[],
): Promise<(pair: SimilarPair) => [Entity, Entity] | undefined> {
  const directory = new Directory(
    await lookUpEntities(runner, space, { ids: pairs.flatMap(({ id, otherId }) => [id, otherId]) }),
    0,
  );
  return ({ id, otherId }) => {
    const [one, other] = [directory.byId(id), directory.byId(otherId)];
    return one && other && [directory.rootOf(one), directory.rootOf(other)];
  };
}

async function judge(context: PassContext, pairs: SimilarPair[]): Promise<Judged[]> {
  const { engine, space, modelClient } = context;
  const partiesTo = await entitiesOf(engine.graph, space, pairs);
  const open = pairs.filter((pair) => {
    const parties = partiesTo(pair);
    return parties && mayBeOne(...parties);
  });
  const parties = open.map((pair) => partiesTo(pair) as [Entity, Entity]);
  const answers = open.length > 0 && modelClient.author() ? await askAbout(context, parties) : undefined;
  return pairs.map((pair): Judged => {
    const same = answers?.[open.indexOf(pair)];
    if (!open.includes(pair) || same === false) return { ...pair, verdict: 'APART' };
    return { ...pair, same, verdict: answers ? 'UNSURE' : 'REVIEW' };
  });
}

async function askAbout(context: PassContext, pairs: [Entity, Entity][]): Promise<(boolean | undefined)[] | undefined> {
  const ids = uniq(pairs.flat().map(({ id }) => id));
  const mentions = await relatedIds(context.engine.graph, context.space, 'mentions', ids, {
    after: '',
    limit: 1,
    knownAt: LATEST,
  });
  const passages = await context.read.material([...mentions.values()].flatMap((page) => page.map(({ id }) => id)));
  const namesake = ({ id, name, type }: Entity): Namesake => ({
    name,
    type,
    example: passages.find((passage) => passage.id === mentions.get(id)?.[0]?.id)?.text,
  });
  return context.modelClient.ask((model) =>
    judgePairs(
      model,
      pairs.map(([a, b]) => [namesake(a), namesake(b)]),
    ),
  );
}

/** Looks again, under the lock. A caller's name stays, or else the older one. */
async function merge(write: SpaceWrite, pair: SimilarPair): Promise<boolean> {
  const { tx, space } = write;
  const [one, other] = (await entitiesOf(tx, space, [pair]))(pair) ?? [];
  if (!one || !other || !mayMerge(one, other, [one.name, other.name], 'MODEL')) return false;
  if ((await distinctionsOf(tx, space, [one.id])).get(one.id)?.includes(other.id)) return false;
  const stays = one.stated || (!other.stated && one.recordedAt < other.recordedAt);
  await addMerge(write, stays ? other.id : one.id, stays ? one.id : other.id, 'MODEL');
  return true;
}
