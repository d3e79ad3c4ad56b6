import { compact, once, sumBy, uniq } from 'es-toolkit';
import { hasRight } from '../src/domain/caller.ts';
import { checkCount, checkList, LIMITS } from '../src/domain/limits.ts';
import { countCommunities } from '../src/graph/communities.ts';
import { countEntities } from '../src/graph/entities.ts';
import { countFacts } from '../src/graph/facts.ts';
import { memorySizes } from '../src/graph/memories.ts';
import { diskProblem } from '../src/memory/health.ts';
import { examineStores } from '../src/memory/indexing/doctor.ts';
import type { Context } from './context.ts';
import type { Resolvers } from './generated.ts';
import type { StatusView } from './views.ts';

// Each count is read only if it is asked for, as clients poll `pendingJobs` many times a second.
const statusOf = ({ engine, space }: Context): StatusView => ({
  jobs: once(() => engine.queue.summary(space)),
  sizes: once(() => memorySizes(engine.graph, space)),
});

export const statusResolvers: Resolvers = {
  Query: {
    status: (_, __, context) => statusOf(context),
    jobs: (_, { state, first, after }, { engine, space }) => {
      checkCount('first', first, LIMITS.pageSize);
      return engine.queue.list(space, state ?? null, first, after ?? '');
    },
  },
  Mutation: {
    retryJobs: (_, { ids }, { engine: { graph, queue }, space }) => {
      checkList('ids', ids);
      return graph.transaction((tx) => queue.retry(tx, space, { jobIds: ids ?? undefined }));
    },
    doctor: (_, { repair }, { engine }) => examineStores(engine, repair),
    scrub: (_, __, { engine }) => engine.scrubber.now(),
    rebuildVectors: async (_, __, context) => {
      await context.engine.vectors.rebuild();
      return statusOf(context);
    },
  },
  Status: {
    documents: (_, __, { loaders, space }) => loaders.documentCounts.load(space),
    memories: async ({ sizes }) => sumBy(await sizes(), ({ state, count }) => (state === 'ACTIVE' ? count : 0)),
    sizes: ({ sizes }) => sizes(),
    communities: (_, __, { engine, space }) => countCommunities(engine.graph, space),
    entities: (_, __, { engine, space }) => countEntities(engine.graph, space),
    facts: (_, __, { engine, space }) => countFacts(engine.graph, space),
    pendingJobs: async ({ jobs }) => (await jobs()).pending,
    failedJobs: async ({ jobs }) => (await jobs()).failed,
    problems: async ({ jobs }, _, { engine }) =>
      uniq(compact([diskProblem(engine), engine.scrubber.problem, ...(await jobs()).problems])),
    scrubOwedSince: async (_, __, { engine, caller }) =>
      (hasRight(caller, 'ANALYST') ? await engine.scrubber.owedSince() : null) ?? null,
    vectorStore: (_, __, { engine }) => engine.vectors.store.kind,
    embedder: (_, __, { engine }) => engine.vectors.embedder.name,
    languageModel: (_, __, { engine: { languageModel: model }, caller }) =>
      model ? { name: model.name, ...(hasRight(caller, 'ANALYST') && model.usage) } : null,
    bolt: (_, __, { engine, caller }) => (hasRight(caller, 'ANALYST') ? engine.analyst.address : null),
  },
};
