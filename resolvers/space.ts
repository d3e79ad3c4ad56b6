import { checkOpens } from '../src/domain/caller.ts';
import { settingsOf } from '../src/graph/space-settings.ts';
import { listSpaces } from '../src/graph/whole-spaces.ts';
import { eraseSpace } from '../src/memory/erase/whole-space.ts';
import { checkWindow } from '../src/memory/lists.ts';
import { configureSpace } from '../src/memory/spaces/configure.ts';
import { renameSpace } from '../src/memory/spaces/rename.ts';
import type { Resolvers } from './generated.ts';

export const spaceResolvers: Resolvers = {
  Query: {
    spaces: (_, listing, { engine, caller }) => {
      checkWindow(listing);
      return listSpaces(engine.graph, caller, listing);
    },
    settings: (_, __, { engine, space }) => settingsOf(engine.graph, space),
  },
  Mutation: {
    configure: (_, input, { engine, author }) => configureSpace(engine, author, input),
    renameSpace: (_, { to }, { engine, author, caller }) => {
      checkOpens(caller, to);
      return renameSpace(engine, author, to);
    },
    eraseSpace: (_, { name }, { engine, author }) => eraseSpace(engine, author, name),
  },
  Space: {
    documents: ({ name }, _, { loaders }) => loaders.documentCounts.load(name),
  },
};
