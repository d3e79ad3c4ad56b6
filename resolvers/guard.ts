import { MapperKind, mapSchema } from '@graphql-tools/utils';
import type { GraphQLFieldResolver, GraphQLSchema } from 'graphql';
import { checkOpens, checkRight, type Need } from '../src/domain/caller.ts';
import { ReverieError } from '../src/domain/errors.ts';
import type { Context } from './context.ts';
import { withWholeIds } from './short-ids.ts';
import { wellFormed } from './well-formed.ts';

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** The fields that belong to no one space. Any other needs the request's space, with WRITE rights if it is a mutation. */
const SERVER_WIDE: Record<string, Need> = {
  caller: 'READ',
  spaces: 'READ',
  cypher: 'ANALYST',
  keys: 'OPERATOR',
  createKey: 'OPERATOR',
  revokeKey: 'OPERATOR',
  rebuildVectors: 'OPERATOR',
  doctor: 'OPERATOR',
  scrub: 'OPERATOR',
};
/** These also answer while their space is being erased or restored. */
const WHILE_CLOSED = ['status', 'jobs', 'retryJobs', 'eraseSpace'];

/** Every way into the data is a root field, so a new one is guarded without a thought. */
export function guarded(schema: GraphQLSchema): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.ROOT_FIELD]: (field, name, typeName) => {
      const way = typeName === 'Subscription' ? 'subscribe' : 'resolve';
      return { ...field, [way]: guard(name, typeName === 'Mutation' ? 'WRITE' : 'READ', field[way] as Resolver) };
    },
  });
}

function guard(field: string, need: Need, resolve: Resolver): Resolver {
  return async (parent, input, context, info) => {
    const { engine, space, caller } = context;
    const stopTimer = engine.metrics.startRequest(field);
    let outcome = 'OK';
    try {
      checkRight(caller, SERVER_WIDE[field] ?? need, field);
      if (!SERVER_WIDE[field]) checkOpens(caller, space);
      if (!SERVER_WIDE[field] && !WHILE_CLOSED.includes(field)) await engine.admission.checkOpen(space);
      const given = wellFormed(SERVER_WIDE[field] ? input : await withWholeIds(input, context, info));
      const run = async (): Promise<unknown> => resolve(parent, given, context, info);
      return await (need === 'WRITE' && !SERVER_WIDE[field] ? engine.admission.inTurn(space, run) : run());
    } catch (error) {
      outcome = error instanceof ReverieError ? error.code : 'FAULT';
      throw error;
    } finally {
      engine.log.debug({ field, space, keyId: caller.keyId, outcome, seconds: stopTimer(outcome) }, 'A request ended.');
    }
  };
}
