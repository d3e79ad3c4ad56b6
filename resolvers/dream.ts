import { sum, sumBy } from 'es-toolkit';
import { type Dream, progressOf, signatureOf } from '../src/domain/dream/dream.ts';
import { LATEST } from '../src/domain/moment.ts';
import { listDreams } from '../src/graph/dreams.ts';
import { cancelDream, startDream } from '../src/memory/dreams/dreams.ts';
import { watchDreams } from '../src/memory/dreams/watch.ts';
import { checkWindow } from '../src/memory/lists.ts';
import type { Context } from './context.ts';
import type { Resolvers } from './generated.ts';
import { loadMemories } from './nodes.ts';

const toTheMillisecond = (seconds: number): number => Number(seconds.toFixed(3));

export const dreamResolvers: Resolvers = {
  Query: {
    dream: async (_, { id }, { engine, space }) => (await listDreams(engine.graph, space, { id }))[0] ?? null,
    dreams: (_, window, { engine, space }) => {
      checkWindow(window);
      return listDreams(engine.graph, space, window);
    },
  },
  Mutation: {
    startDream: (_, request, { engine, space }) => startDream(engine, space, request),
    cancelDream: (_, { id }, { engine, space }) => cancelDream(engine, space, id),
  },
  Subscription: {
    dreamProgress: {
      subscribe: (_, { id }, { engine, space }) => watchDreams(engine, space, id ?? undefined),
      resolve: (dream: Dream, _: unknown, { rows }: Context) => {
        rows.renew();
        return dream;
      },
    },
  },
  Dream: {
    progress: progressOf,
    passes: ({ id, passes }) => passes.map((pass) => ({ ...pass, dreamId: id })),
    seconds: ({ passes }) => toTheMillisecond(sumBy(passes, ({ seconds }) => seconds)),
    tokens: ({ passes }) => sumBy(passes, ({ tokens }) => tokens),
  },
  DreamPass: {
    changes: ({ changed }) => sum(Object.values(changed)),
    details: ({ changed }) => Object.entries(changed).map(([what, count]) => ({ what, count })),
    seconds: ({ seconds }) => toTheMillisecond(seconds),
    memories: async ({ dreamId, name }, window, context) =>
      loadMemories(context, await context.loaders.writtenBy(window).load(signatureOf(dreamId, name)), LATEST),
  },
};
