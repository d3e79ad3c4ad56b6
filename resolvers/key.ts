import { listKeys } from '../src/graph/keys.ts';
import { createKey, revokeKey } from '../src/memory/keys.ts';
import { checkWindow } from '../src/memory/lists.ts';
import type { Resolvers } from './generated.ts';

export const keyResolvers: Resolvers = {
  Query: {
    caller: (_, __, { caller }) => caller,
    keys: (_, listing, { engine }) => {
      checkWindow(listing);
      return listKeys(engine.graph, listing);
    },
  },
  Mutation: {
    createKey: (_, input, { engine }) => createKey(engine, input),
    revokeKey: (_, { id }, { engine }) => revokeKey(engine, id),
  },
};
