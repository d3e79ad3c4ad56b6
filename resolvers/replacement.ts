import { LATEST } from '../src/domain/moment.ts';
import { changes } from '../src/memory/replacements/changes.ts';
import { addReplacement, review } from '../src/memory/replacements/review.ts';
import { history } from '../src/recall/history.ts';
import type { Resolvers } from './generated.ts';
import { quoteView, replacementView } from './views.ts';

export const replacementResolvers: Resolvers = {
  Query: {
    history: async (_, input, { engine, space, rows }) => {
      const { knownAt, statements, lowConfidence } = await engine.traffic.serve('read', space, () =>
        history(engine, space, input),
      );
      return {
        lowConfidence,
        statements: rows.spend(statements).map(({ replacement, ...quoted }) => ({
          ...quoteView(quoted, knownAt),
          current: !replacement,
          replacement: replacement && replacementView(replacement, knownAt),
        })),
      };
    },
    changes: async (_, input, { engine, space, rows }) => {
      const { knownAt, found } = await changes(engine, space, input);
      return rows.spend(found).map((one) => replacementView(one, knownAt));
    },
  },
  Memory: {
    replacements: async ({ id, knownAt }, _, { loaders, rows }) =>
      rows.spend((await loaders.replacements(knownAt).load(id)) ?? []).map((one) => replacementView(one, knownAt)),
  },
  Mutation: {
    confirmReplacement: async (_, { id }, { engine, author }) =>
      replacementView(await review(engine, author, id, 'CONFIRMED'), LATEST),
    rejectReplacement: async (_, { id }, { engine, author }) =>
      replacementView(await review(engine, author, id, 'REJECTED'), LATEST),
    addReplacement: async (_, input, { engine, author }) =>
      replacementView(await addReplacement(engine, author, input), LATEST),
  },
};
