import { collectSubFields } from '@graphql-tools/utils';
import { assertObjectType, type GraphQLResolveInfo, getNamedType } from 'graphql';
import { checkOpens, checkRight } from '../src/domain/caller.ts';
import { type From, furtherSpaces } from '../src/recall/hits/several-spaces.ts';
import { recall } from '../src/recall/recall.ts';
import { readEachIn } from './further-spaces.ts';
import type { Resolvers } from './generated.ts';

import { quoteView, replacementView } from './views.ts';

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

const spaceOf = ({ answer }: From<object>): string => answer.question.space;

export const recallResolvers: Resolvers = {
  Query: {
    recall: async (_, { input }, { engine, space, caller, author }, info) => {
      if (input.track) checkRight(caller, 'WRITE', 'track');
      const further = furtherSpaces(space, input.spaces);
      for (const other of further) checkOpens(caller, other);
      await Promise.all(further.map((other) => engine.admission.checkOpen(other)));
      return engine.traffic.serve('read', space, () =>
        recall(engine, author, further, input, (field) => selects(info, field)),
      );
    },
  },
  Recall: {
    hits: ({ hits, knownAt }, _, context, info) => {
      readEachIn(context, info, hits.map(spaceOf));
      return hits.map((hit) => ({ ...hit, memory: { ...hit.memory, document: hit.document, knownAt } }));
    },
    facts: ({ facts }, _, context, info) => {
      readEachIn(context, info, facts.map(spaceOf));
      return facts;
    },
  },
  Hit: {
    space: spaceOf,
    outdated: async ({ memory: { id, knownAt }, answer }, _, { rows }) =>
      rows.spend((await answer.outdated()).get(id) ?? []).map(({ replacement, latest, ...mark }) => ({
        ...mark,
        replacement: replacement && replacementView(replacement, knownAt),
        latest: latest && quoteView(latest, knownAt),
      })),
    conflicts: async ({ memory: { id, knownAt }, answer }, _, { rows }) =>
      rows
        .spend(
          (await answer.conflicts()).filter(({ earlier, later }) => earlier.memory.id === id || later.memory.id === id),
        )
        .map((one) => replacementView(one, knownAt)),
  },
};
