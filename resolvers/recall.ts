import { collectSubFields } from '@graphql-tools/utils';
import { assertObjectType, type GraphQLResolveInfo, getNamedType } from 'graphql';
import { checkRight } from '../src/domain/caller.ts';
import { recall } from '../src/memory/recall/recall.ts';
import type { Resolvers } from './generated.ts';

function selects(
  { schema, fragments, variableValues, returnType, fieldNodes }: GraphQLResolveInfo,
  field: string,
): boolean {
  const { fields } = collectSubFields(
    schema,
    fragments,
    { coerced: variableValues, sources: {} },
    assertObjectType(getNamedType(returnType)),
    [...fieldNodes],
  );
  return [...fields.values()].flat().some(({ name }) => name.value === field);
}

export const recallResolvers: Resolvers = {
  Query: {
    recall: (_, { input }, { engine, space, caller, author }, info) => {
      if (input.track) checkRight(caller, 'WRITE', 'track');
      return engine.traffic.serve('read', space, () => recall(engine, author, input, (field) => selects(info, field)));
    },
  },
  Recall: {
    hits: ({ hits, knownAt, outdated }) =>
      hits.map((hit) => ({ ...hit, memory: { ...hit.memory, knownAt }, outdatedIn: outdated })),
  },
  Hit: {
    outdated: async ({ memory, outdatedIn }, _, { rows }) => rows.spend((await outdatedIn()).get(memory.id) ?? []),
  },
};
