import { runCypher } from '../src/memory/cypher.ts';
import type { Resolvers } from './generated.ts';

export const cypherResolvers: Resolvers = {
  Query: {
    cypher: (_, request, { engine, space }) => runCypher(engine, space, request),
  },
};
